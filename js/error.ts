import type { Failure } from "./wasm/samehand.js";

/** Input that the engine cannot use. Texts that it will not judge are no error: their verdict is `refused`. */
export class SamehandError extends Error {
  override readonly name = "SamehandError";
  /** A stable name in kebab case, such as `invalid-input` or `bad-model`. */
  readonly code: string;

  constructor({ code, message }: Failure, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Anything else would reach the engine as a run of zeros. */
export function checkBytes(bytes: Uint8Array, what: string): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  throw new SamehandError({ code: "invalid-input", message: `The ${what} must be a Uint8Array.` });
}

/** Options that the engine never sees, and so cannot check. */
export function checkOptions<T extends object>(options: T, known: (keyof T)[]): T {
  if (typeof options !== "object" || options === null || ArrayBuffer.isView(options))
    throw new SamehandError({ code: "invalid-input", message: "The options must be an object." });
  const unknown = Object.keys(options).find((name) => !known.includes(name as keyof T));
  if (unknown === undefined) return options;
  const message = `There is no option \`${unknown}\`. The options are: ${known.join(", ")}.`;
  throw new SamehandError({ code: "invalid-input", message });
}
