import type { Failure } from "./wasm/samehand.js";

/** Input that the engine cannot use. Texts that it will not judge are no error: their verdict is `refused`. */
export class SamehandError extends Error {
  override readonly name = "SamehandError";
  /** A stable name in kebab case, such as `invalid-input` or `bad-model`. */
  readonly code: string;

  constructor({ code, message }: Failure) {
    super(message);
    this.code = code;
  }
}

/** Calls into the engine, which throws its failures as plain data. */
export function withTypedErrors<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new SamehandError(thrown as Failure);
  }
}

/** Anything else would reach the engine as a run of zeros. */
export function checkBytes(bytes: Uint8Array, what: string): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return bytes;
  throw new SamehandError({ code: "invalid-input", message: `The ${what} must be a Uint8Array.` });
}
