import { proxy } from "comlink";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { NamedCase, OnProgress } from "../../js/index.ts";
import { Cancelled, type RemoteVerifier, type UserModel, useEngine, userModel } from "../engine/client.ts";
import { messageOf } from "../ui/Messages.tsx";
import { TYPING_PAUSE_MS } from "../ui/typing.ts";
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
  /** Whether the case behind a row is being fetched. */
  opening: boolean;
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

/** A long job in a worker of its own, which is warmed up on `sample` once there is one. */
export function useJob<Input, Output>(
  input: Input,
  sample: string | undefined,
  work: (verifier: RemoteVerifier, input: Input, onProgress: OnProgress) => Promise<Output>,
  onOpened?: (named: NamedCase) => void,
): Job<Input, Output> {
  const engine = useEngine();
  const [running, setRunning] = useState<number>();
  const [errors, setErrors] = useState<string[]>([]);
  const [opening, setOpening] = useState<object>();
  const [rowErrors, setRowErrors] = useState<string[]>([]);
  const [finished, setFinished] = useState<Finished<Input, Output>>();
  // Progress comes by a channel of its own, and may arrive after its run has ended.
  const current = useRef<object | undefined>(undefined);
  const fail = (show: typeof setErrors) => (error: unknown) =>
    error instanceof Cancelled || show([messageOf(error)]);
  const isChanged = useMemo(() => !isSame(finished?.input, input), [finished, input]);
  const stale = !!finished && (isChanged || finished.model !== userModel.value);

  useEffect(() => {
    const timer = setTimeout(() => engine.warmUp(sample), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sample]);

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
    opening: !!opening,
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
    async open(caseOf) {
      if (!finished || stale) return;
      const row = {};
      setRowErrors([]);
      setOpening(row);
      await engine.run((verifier) => caseOf(verifier, finished.input)).then(onOpened, fail(setRowErrors));
      setOpening((latest) => (latest === row ? undefined : latest));
    },
  };
}
