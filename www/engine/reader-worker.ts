import { expose, proxy } from "comlink";
import { Reader } from "../../js/reader.ts";
import init from "../../js/wasm/reader.js";

async function load(wasm: Uint8Array<ArrayBuffer>) {
  await init({ module_or_path: wasm });
  return proxy(new Reader());
}

export type Load = typeof load;

expose(load);
