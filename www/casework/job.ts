import { proxy } from "comlink";
import { useRef, useState } from "preact/hooks";
import type { NamedCase, OnProgress } from "../../js/index.ts";
import { Cancelled, type RemoteVerifier, type UserModel, useEngine, userModel } from "../engine/client.ts";
import { messageOf } from "../ui/Messages.tsx";

/** A finished job, with the input that its rows refer to. */
export interface Finished<Input, Output> {
  input: Input;
  output: Output;
  model: UserModel | undefined;
}

export interface Job<Input, Output> {
  /** The share that is done, while it runs. */
  running: number | undefined;
  errors: string[];
  finished: Finished<Input, Output> | undefined;
  /** Whether the input or the model has changed since it finished. */
  stale: boolean;
  start(): void;
  cancel(): void;
  /** Fetches the case behind a row of the finished job. */
  open(caseOf: (verifier: RemoteVerifier, input: Input) => Promise<NamedCase>): void;
}

/** A long job in a worker of its own. `input` must be a new object when, and only when, it changes. */
export function useJob<Input, Output>(
  input: Input,
  work: (verifier: RemoteVerifier, input: Input, onProgress: OnProgress) => Promise<Output>,
  onOpened?: (named: NamedCase) => void,
): Job<Input, Output> {
  const engine = useEngine();
  const [running, setRunning] = useState<number>();
  const [errors, setErrors] = useState<string[]>([]);
  const [finished, setFinished] = useState<Finished<Input, Output>>();
  // Progress comes by a channel of its own, and may arrive after its run has ended.
  const current = useRef<object | undefined>(undefined);
  const fail = (error: unknown) => error instanceof Cancelled || setErrors([messageOf(error)]);

  async function start() {
    engine.cancel();
    const run = {};
    const model = userModel.peek();
    current.current = run;
    setRunning(0);
    setErrors([]);
    const onProgress = proxy<OnProgress>(({ done, total }) => {
      if (current.current === run) setRunning(done / total);
    });
    await engine
      .run((verifier) => work(verifier, input, onProgress))
      .then((output) => setFinished({ input, output, model }), fail);
    if (current.current !== run) return;
    current.current = undefined;
    setRunning(undefined);
  }

  return {
    running,
    errors,
    finished,
    stale: !!finished && (finished.input !== input || finished.model !== userModel.value),
    start,
    cancel: () => engine.cancel(),
    open: (caseOf) =>
      finished && engine.run((verifier) => caseOf(verifier, finished.input)).then(onOpened, fail),
  };
}
