import { SamehandError } from "./error.ts";
import { Verifier } from "./verifier.ts";
import init, { type Case, type Report } from "./wasm/samehand.js";

export type { OnProgress } from "./verifier.ts";
export type * from "./wasm/samehand.js";
export type { Verifier };
export { SamehandError };

export interface LoadOptions {
  /** A file from `samehand train`, in place of the built-in model. */
  model?: Uint8Array;
  /** The engine's wasm file or its address, for a bundler that does not carry it along. The first load counts. */
  wasm?: URL | string | BufferSource;
}

let engine: Promise<unknown> | undefined;
let builtIn: Verifier | undefined;

async function loadEngine(source: LoadOptions["wasm"]): Promise<void> {
  const wasm = source ?? new URL("./wasm/samehand_bg.wasm", import.meta.url);
  // Node fetches no files. Asking for its module in this way keeps bundlers from looking for it.
  const files =
    wasm instanceof URL && wasm.protocol === "file:" && globalThis.process?.getBuiltinModule?.("fs");
  await init({ module_or_path: files ? await files.promises.readFile(wasm) : wasm });
}

/** A verifier with the built-in model or your own. The engine is loaded once. */
export async function loadVerifier({ model, wasm }: LoadOptions = {}): Promise<Verifier> {
  engine ??= loadEngine(wasm).catch((cause: unknown) => {
    engine = undefined;
    throw new SamehandError({ code: "no-engine", message: `The engine could not be loaded: ${cause}` });
  });
  await engine;
  return new Verifier(model);
}

/** Did the writer of the known texts write the questioned one? Uses the built-in model. */
export async function verify(input: Case): Promise<Report> {
  builtIn ??= await loadVerifier();
  return builtIn.verify(input);
}
