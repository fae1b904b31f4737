import { expose, proxy } from "comlink";
import { Verifier } from "../../js/verifier.ts";
import init from "../../js/wasm/samehand.js";

async function load(wasm: Uint8Array<ArrayBuffer>, model: Uint8Array | undefined) {
  await init({ module_or_path: wasm });
  return proxy(new Verifier(model));
}

export type Load = typeof load;

expose(load);
