import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { useEffect, useMemo } from "preact/hooks";
import type { Verifier } from "../../js/verifier.ts";
import { fetchPacks, waitForPacks, wasmBytes } from "./download.ts";
import { InWorker } from "./session.ts";
import type { Load } from "./worker.ts";
// Inlined, so that it starts from a blob URL and inherits the page's content security policy.
import EngineWorker from "./worker.ts?worker&inline";

export { Cancelled } from "./session.ts";

const SAMPLE_LENGTH = 6_000;

export type RemoteVerifier = Remote<Verifier>;

export interface UserModel {
  name: string;
  bytes: Uint8Array;
  languages: string[];
}

/** The model that the user loaded in place of the built-in one. Every engine follows it. */
export const userModel = signal<UserModel | undefined>(undefined);

/** A verifier in a worker of its own, which is started again when the model changes. */
export class Engine extends InWorker<RemoteVerifier> {
  readonly #model: () => UserModel | undefined;
  #lastModel: UserModel | undefined;

  constructor(model = () => userModel.peek()) {
    super(() => {
      const [worker, bytes] = [new EngineWorker(), model()?.bytes];
      return {
        worker,
        api: wasmBytes().then((wasm) => wrap<Load>(worker)(wasm, bytes, proxy(waitForPacks))),
      };
    });
    this.#model = model;
  }

  protected override prepare(): void {
    if (this.#lastModel !== this.#model()) this.close();
    this.#lastModel = this.#model();
    // After a failed download, each run tries again.
    fetchPacks();
  }

  /** Starts the worker, and compares two halves of a text, which unpacks its language and compiles the code. */
  async warmUp(text: string | undefined): Promise<void> {
    const sample = text?.slice(0, SAMPLE_LENGTH);
    if (!sample) return;
    const half = sample.length >> 1;
    const trial = { known: [sample.slice(0, half)], questioned: sample.slice(half), evidence: true };
    await this.runAhead((verifier) => verifier.verify(trial));
  }
}

/** For quick calls that need no model of the user's, such as counting words. Nobody cancels it. */
export const sharedEngine = new Engine(() => undefined);

/** An engine for one view's long work, which it may cancel. */
export function useEngine(): Engine {
  const engine = useMemo(() => new Engine(), []);
  useEffect(() => () => engine.close(), [engine]);
  return engine;
}
