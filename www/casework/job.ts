import { proxy } from "comlink";
import { useMemo, useRef, useState } from "preact/hooks";
import type { NamedCase, OnProgress } from "../../js/index.ts";
import { Cancelled, type RemoteVerifier, type UserModel, useEngine, userModel } from "../engine/client.ts";
import { messageOf } from "../ui/Messages.tsx";
import type { Reopening } from "./reopened.ts";
import { isSame } from "./same.ts";

/** A finished job, with the input that its rows refer to. */
export interface Finished<Input, Output> {
  input: Input;
  output: Output;
  model: UserModel | undefined;
  isReopened?: boolean;
}

export interface Job<Input, Output> {
  /** The share that is done, while it runs. */
  running: number | undefined;
  errors: string[];
  /** Why a row could not be opened. */
  rowErrors: string[];
  finished: Finished<Input, Output> | undefined;
  /** Whether the input or the model has changed since it finished. */
  stale: boolean;
  start(options?: { isReopened: boolean }): void;
  cancel(): void;
  /** Shows the result that reopened work gave for `input`, or none. */
  restore(from?: { input: Input; reopening: Reopening }): void;
  /** Fetches the case behind a row, unless the result is out of date. */
  open(caseOf: (verifier: RemoteVerifier, input: Input) => Promise<NamedCase>): void;
}

/** A long job in a worker of its own. */
export function useJob<Input, Output>(
  input: Input,
  work: (verifier: RemoteVerifier, input: Input, onProgress: OnProgress) => Promise<Output>,
  onOpened?: (named: NamedCase) => void,
): Job<Input, Output> {
  const engine = useEngine();
  const [running, setRunning] = useState<number>();
  const [errors, setErrors] = useState<string[]>([]);
  const [rowErrors, setRowErrors] = useState<string[]>([]);
  const [finished, setFinished] = useState<Finished<Input, Output>>();
  // Progress comes by a channel of its own, and may arrive after its run has ended.
  const current = useRef<object | undefined>(undefined);
  const fail = (show: typeof setErrors) => (error: unknown) =>
    error instanceof Cancelled || show([messageOf(error)]);
  const isChanged = useMemo(() => !isSame(finished?.input, input), [finished, input]);
  const stale = !!finished && (isChanged || finished.model !== userModel.value);

  async function start(options?: { isReopened: boolean }) {
    engine.cancel();
    const run = {};
    const model = userModel.peek();
    current.current = run;
    setRunning(0);
    setErrors([]);
    setRowErrors([]);
    const onProgress = proxy<OnProgress>(({ done, total }) => {
      if (current.current === run) setRunning(done / total);
    });
    await engine
      .run((verifier) => work(verifier, input, onProgress))
      .then((output) => setFinished({ input, output, model, ...options }), fail(setErrors));
    if (current.current !== run) return;
    current.current = undefined;
    setRunning(undefined);
  }

  return {
    running,
    errors,
    rowErrors,
    finished,
    stale,
    start,
    cancel: () => engine.cancel(),
    restore(from) {
      engine.cancel();
      setErrors([]);
      const { report, csv, model } = from?.reopening ?? {};
      setFinished(
        from && report
          ? { input: from.input, output: { report, csv } as Output, model, isReopened: true }
          : undefined,
      );
    },
    open(caseOf) {
      if (!finished || stale) return;
      setRowErrors([]);
      engine.run((verifier) => caseOf(verifier, finished.input)).then(onOpened, fail(setRowErrors));
    },
  };
}
