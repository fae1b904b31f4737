/** What a pending run rejects with when it is cancelled. */
export class Cancelled extends Error {}

const CRASHED = "The engine stopped, perhaps for lack of memory. Your texts are still here: try again.";

/** A worker, and the object in it that takes calls. */
export interface Session<Api> {
  worker: Worker;
  api: Promise<Api>;
}

/** An object in a worker of its own, started on first use and again after a crash or a cancel. */
export class InWorker<Api> {
  #session: Session<Api> | undefined;
  readonly #pending = new Set<(reason: Error) => void>();
  readonly #ahead = new Set<(reason: Error) => void>();
  readonly #open: () => Session<Api>;

  constructor(open: () => Session<Api>) {
    this.#open = open;
  }

  /** Runs `task`. Rejects with a message for the user, or with `Cancelled`. */
  run<T>(task: (api: Api) => Promise<T>): Promise<T> {
    return this.#send(task, this.#pending);
  }

  /** Runs a short task that nobody has asked for yet. It is no reason to cancel, and its failure is not reported. */
  runAhead<T>(task: (api: Api) => Promise<T>): Promise<T | undefined> {
    return this.#send(task, this.#ahead).catch(() => undefined);
  }

  /** Called before each task. */
  protected prepare(): void {}

  #send<T>(task: (api: Api) => Promise<T>, waiting: Set<(reason: Error) => void>): Promise<T> {
    this.prepare();
    const session = this.#session ?? this.#start();
    return new Promise<T>((resolve, reject) => {
      waiting.add(reject);
      session.api
        .then(task)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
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

  #start(): Session<Api> {
    const session = this.#open();
    const fail = (reason: Error) => session === this.#session && this.#stop(reason);
    session.api.catch(fail);
    session.worker.addEventListener("error", (event) => {
      event.preventDefault();
      fail(new Error(CRASHED));
    });
    this.#session = session;
    return session;
  }

  #stop(reason: Error): void {
    this.#session?.worker.terminate();
    this.#session = undefined;
    for (const reject of [...this.#pending, ...this.#ahead]) reject(reason);
    this.#pending.clear();
    this.#ahead.clear();
  }
}
