import { signal } from "@preact/signals";
import readerUrl from "../../js/wasm/reader_bg.wasm?url";
import engineUrl from "../../js/wasm/samehand_bg.wasm?url";

const ADDRESSES = { engine: engineUrl, reader: readerUrl };

type Module = keyof typeof ADDRESSES;
export type Bytes = Uint8Array<ArrayBuffer>;

/** The sizes of the wasm files. Content-Length would give their compressed sizes. */
declare const WASM_BYTES: Record<Module, number>;

/** The share of the engine that has arrived. */
export const downloaded = signal(0);
export const downloadFailed = signal(false);

/** The engine's code and model. */
export const wasmBytes = once("The engine", async () => {
  downloadFailed.value = false;
  try {
    const bytes = await read("engine", (share) => {
      downloaded.value = share;
    });
    downloaded.value = 1;
    return bytes;
  } catch (error) {
    downloadFailed.value = true;
    throw error;
  }
});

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
