import { SamehandError } from "./error.ts";
import type { Failure } from "./wasm/samehand.js";

const CRASHED = "The engine stopped, perhaps for lack of memory. Try again, or use less text.";

/** One WebAssembly module's instance. After a trap its memory cannot be trusted, so a fresh one takes its place. */
export class Instance {
  /** Counts the instances. What was made in an earlier one is gone. */
  generation = 0;
  readonly #replace: () => void;
  #trap: Error | undefined;
  /** A progress callback may call again, and an instance cannot be replaced under a call that is still in it. */
  #openCalls = 0;

  constructor(replace: () => void) {
    this.#replace = replace;
  }

  /** Calls into the module, which throws its failures as plain data. Whatever else is thrown broke off a call. */
  call<T>(work: () => T, message = CRASHED): T {
    this.#recover();
    this.#openCalls++;
    try {
      const result = this.#trap ? undefined : work();
      if (!this.#trap) return result as T;
    } catch (thrown) {
      if (thrown instanceof SamehandError) throw thrown;
      if (isFailure(thrown)) throw new SamehandError(thrown);
      this.#trap = thrown instanceof Error ? thrown : new Error(String(thrown));
    } finally {
      this.#openCalls--;
    }
    const cause = this.#trap;
    this.#recover();
    throw new SamehandError({ code: "crashed", message }, { cause });
  }

  #recover(): void {
    if (!this.#trap || this.#openCalls > 0) return;
    try {
      this.#replace();
    } catch {
      // There may be room at the next call.
      return;
    }
    this.#trap = undefined;
    this.generation++;
  }
}

const isFailure = (thrown: unknown): thrown is Failure =>
  typeof thrown === "object" &&
  thrown !== null &&
  Object.getPrototypeOf(thrown) === Object.prototype &&
  "code" in thrown;
