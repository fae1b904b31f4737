import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { useEffect, useMemo } from "preact/hooks";
import type { Verifier } from "../../js/verifier.ts";
import { wasmBytes } from "./download.ts";
import type { Load } from "./worker.ts";
// Inlined, so that it starts from a blob URL and inherits the page's content security policy.
import EngineWorker from "./worker.ts?worker&inline";

export type RemoteVerifier = Remote<Verifier>;

export interface UserModel {
  name: string;
  bytes: Uint8Array;
  languages: string[];
}

/** The model that the user loaded in place of the built-in one. Every engine follows it. */
export const userModel = signal<UserModel | undefined>(undefined);

/** What a pending run rejects with when it is cancelled. */
export class Cancelled extends Error {}

const CRASHED = "The engine stopped, perhaps for lack of memory. Your texts are still here: try again.";

interface Session {
  worker: Worker;
  model: UserModel | undefined;
  verifier: Promise<RemoteVerifier>;
}

/** A verifier in a worker of its own, started on first use and again after a crash or a cancel. */
export class Engine {
  #session: Session | undefined;
  readonly #pending = new Set<(reason: Error) => void>();
  readonly #model: () => UserModel | undefined;

  constructor(model = () => userModel.peek()) {
    this.#model = model;
  }

  /** Runs `task`. Rejects with a message for the user, or with `Cancelled`. */
  run<T>(task: (verifier: RemoteVerifier) => Promise<T>): Promise<T> {
    const session = this.#start();
    return new Promise<T>((resolve, reject) => {
      this.#pending.add(reject);
      session.verifier
        .then(task)
        .then(resolve, (error: Error) => {
          // After a trap the engine's memory cannot be trusted.
          const trapped = error.name === "RuntimeError" || error.name === "RangeError";
          if (trapped && session === this.#session) this.#stop(new Error(CRASHED));
          reject(error);
        })
        .finally(() => this.#pending.delete(reject));
    });
  }

  /** Stops whatever is running, at once. */
  cancel(): void {
    if (this.#pending.size > 0) this.close();
  }

  /** Stops the worker and frees its memory. */
  close(): void {
    this.#stop(new Cancelled());
  }

  #start(): Session {
    const model = this.#model();
    if (this.#session && this.#session.model === model) return this.#session;
    this.close();
    const worker = new EngineWorker();
    const verifier = wasmBytes().then((wasm) => wrap<Load>(worker)(wasm, model?.bytes));
    const session = { worker, model, verifier };
    const fail = (reason: Error) => session === this.#session && this.#stop(reason);
    verifier.catch(fail);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      fail(new Error(CRASHED));
    });
    this.#session = session;
    return session;
  }

  #stop(reason: Error): void {
    this.#session?.worker.terminate();
    this.#session = undefined;
    for (const reject of this.#pending) reject(reason);
    this.#pending.clear();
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
