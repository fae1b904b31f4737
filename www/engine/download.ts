import { computed, signal } from "@preact/signals";
import engineUrl from "../../js/site/engine.wasm?url";
import readerUrl from "../../js/wasm/reader_bg.wasm?url";

const ADDRESSES = { engine: engineUrl, reader: readerUrl };
/** The single file's engine carries its packs. */
const PACKS: string[] =
  import.meta.env.MODE === "single-file"
    ? []
    : Object.values(
        import.meta.glob<string>("../../js/site/*.model", { query: "?url", import: "default", eager: true }),
      );

type Module = keyof typeof ADDRESSES;
export type Bytes = Uint8Array<ArrayBuffer>;

/** The sizes of the wasm files. Content-Length would give their compressed sizes. */
declare const WASM_BYTES: Record<Module, number>;

const engineShare = signal(0);
const packsArrived = signal(0);
const isWaitingForPacks = signal(false);

/** The share that has arrived of what is needed now: the engine, or the packs while a case waits for them. */
export const downloaded = computed(() =>
  isWaitingForPacks.value ? packsArrived.value / PACKS.length : engineShare.value,
);
export const isWhole = computed(() => engineShare.value === 1 && packsArrived.value === PACKS.length);
export const downloadFailed = signal(false);

/** The engine's code, with English and the calibration. */
export const wasmBytes = once("The engine", async () => {
  downloadFailed.value = false;
  try {
    const bytes = await read("engine", (share) => {
      engineShare.value = share;
    });
    engineShare.value = 1;
    fetchPacks();
    return bytes;
  } catch (error) {
    downloadFailed.value = true;
    throw error;
  }
});

const packs = PACKS.map((address) =>
  once("The languages other than English", async () => {
    const response = await fetch(address, { priority: "low" });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    packsArrived.value++;
    return bytes;
  }),
);
let allPacks: Promise<Bytes[]> = Promise.resolve([]);

/** Fetches every pack that is not here. It is called whatever the texts are, so the host learns no language. */
export function fetchPacks(): void {
  if (engineShare.peek() < 1) return;
  allPacks = Promise.all(packs.map((pack) => pack()));
  // Only a case that needs a pack reports its loss.
  allPacks.catch(() => {});
}

/** For a case that needs a pack. It makes no request of its own. */
export function waitForPacks(): Promise<Bytes[]> {
  isWaitingForPacks.value = true;
  return allPacks.finally(() => {
    isWaitingForPacks.value = false;
  });
}

/** The code that reads documents. It is one file for all formats, so that fetching it tells the host of none. */
export const readerBytes = once("The reader of documents", () => read("reader"));

/** Fetches once. After a failure, the next call tries again. */
function once(what: string, fetch: () => Promise<Bytes>): () => Promise<Bytes> {
  let download: Promise<Bytes> | undefined;
  return () => {
    download ??= fetch().catch((cause: unknown) => {
      download = undefined;
      throw new Error(`${what} could not be downloaded. Check your connection and try again.`, { cause });
    });
    return download;
  };
}

async function read(module: Module, onProgress?: (share: number) => void): Promise<Bytes> {
  // The single-file page carries its modules within it, and may fetch nothing.
  const inlined = document.getElementById(`inlined-${module}`)?.textContent;
  if (inlined) return fromBase64(inlined);

  const response = await fetch(ADDRESSES[module]);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const bytes = new Uint8Array(WASM_BYTES[module]);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, length);
    length += chunk.value.length;
    onProgress?.(length / bytes.length);
  }
  if (length !== bytes.length) throw new Error(`${length} of ${bytes.length} bytes arrived`);
  return bytes;
}

function fromBase64(base64: string): Bytes {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
