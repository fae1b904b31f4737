import { signal } from "@preact/signals";
import wasmUrl from "../../js/wasm/samehand_bg.wasm?url";

/** The size of the wasm file. Content-Length would give its compressed size. */
declare const WASM_BYTES: number;

/** The share of the engine that has arrived. */
export const downloaded = signal(0);
export const downloadFailed = signal(false);

let download: Promise<Uint8Array<ArrayBuffer>> | undefined;

/** The engine's code and model, fetched once. After a failure, the next call tries again. */
export function wasmBytes(): Promise<Uint8Array<ArrayBuffer>> {
  download ??= read().then(
    (bytes) => {
      downloaded.value = 1;
      return bytes;
    },
    (cause: unknown) => {
      download = undefined;
      downloadFailed.value = true;
      throw new Error("The engine could not be downloaded. Check your connection and try again.", { cause });
    },
  );
  return download;
}

async function read(): Promise<Uint8Array<ArrayBuffer>> {
  downloadFailed.value = false;
  // The single-file page carries the engine within it, and may fetch nothing.
  const inlined = document.getElementById("inlined-engine")?.textContent;
  if (inlined) return fromBase64(inlined);

  const response = await fetch(wasmUrl);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const bytes = new Uint8Array(WASM_BYTES);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, length);
    length += chunk.value.length;
    downloaded.value = length / WASM_BYTES;
  }
  if (length !== WASM_BYTES) throw new Error(`${length} of ${WASM_BYTES} bytes arrived`);
  return bytes;
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
