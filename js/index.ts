import { checkOptions, SamehandError } from "./error.ts";
import { Reader } from "./reader.ts";
import { Verifier } from "./verifier.ts";
import initReader, { type Document } from "./wasm/reader.js";
import initEngine, { type Case, type Report } from "./wasm/samehand.js";

export type { OnProgress } from "./verifier.ts";
export type { Import, ReadFile } from "./wasm/reader.js";
export type * from "./wasm/samehand.js";
export type { Reader, Verifier };
export { SamehandError };

export interface ReaderOptions {
  /** The module's wasm file or its address, for a bundler that does not carry it along. The first load counts. */
  wasm?: URL | string | BufferSource;
}

export interface LoadOptions extends ReaderOptions {
  /** A file from `samehand train`, in place of the built-in model. */
  model?: Uint8Array;
}

type Source = NonNullable<ReaderOptions["wasm"]>;

/** Loads a module once. After a failure, the next call tries again. */
function loader(what: string, init: (from: { module_or_path: Source }) => Promise<unknown>) {
  let loading: Promise<unknown> | undefined;
  const load = async (wasm: Source) => {
    // Node fetches no files. Asking for its module in this way keeps bundlers from looking for it.
    const files =
      wasm instanceof URL && wasm.protocol === "file:" && globalThis.process?.getBuiltinModule?.("fs");
    await init({ module_or_path: files ? await files.promises.readFile(wasm) : wasm });
  };
  return (wasm: Source): Promise<unknown> => {
    loading ??= load(wasm).catch((cause: unknown) => {
      loading = undefined;
      throw new SamehandError({ code: "no-engine", message: `The ${what} could not be loaded: ${cause}` });
    });
    return loading;
  };
}

const loadEngineModule = loader("engine", initEngine);
const loadReaderModule = loader("reader", initReader);
let builtIn: Verifier | undefined;

/** A verifier with the built-in model or your own. The engine is loaded once. */
export async function loadVerifier(options: LoadOptions = {}): Promise<Verifier> {
  const { model, wasm } = checkOptions(options, ["model", "wasm"]);
  await loadEngineModule(wasm ?? new URL("./wasm/samehand_bg.wasm", import.meta.url));
  return new Verifier(model);
}

/** A reader of documents, which is a module of its own and is loaded once. */
export async function loadReader(options: ReaderOptions = {}): Promise<Reader> {
  const { wasm } = checkOptions(options, ["wasm"]);
  await loadReaderModule(wasm ?? new URL("./wasm/reader_bg.wasm", import.meta.url));
  return new Reader();
}

/** Did the writer of the known texts write the questioned one? Uses the built-in model. */
export async function verify(input: Case): Promise<Report> {
  builtIn ??= await loadVerifier();
  return builtIn.verify(input);
}

/** A document's text, what was left out of it, and what the file says of itself. */
export async function readDocument(bytes: Uint8Array, name?: string): Promise<Document> {
  return (await loadReader()).read(bytes, name);
}
