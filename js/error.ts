import type { Failure, FailureCode } from "./wasm/samehand.js";

/** Input that the engine cannot use. Texts that it will not judge are no error: their verdict is `refused`. */
export class SamehandError extends Error {
  override readonly name = "SamehandError";
  readonly code: FailureCode;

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
