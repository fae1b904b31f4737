import { useRef, useState } from "preact/hooks";
import type { Case, Report } from "../../js/index.ts";
import { Cancelled, type UserModel, useEngine, userModel } from "../engine/client.ts";
import { messageOf } from "../ui/Messages.tsx";
import { type Draft, type Input, inputsOf, toCase } from "./draft.ts";

/** A report, with exactly what it was made from. */
export interface Result {
  draft: Draft;
  inputs: Input[];
  model: UserModel | undefined;
  report: Report;
  date: Date;
}

export type Stage = "verdict" | "evidence" | "checks";

export interface Comparison {
  result: Result | undefined;
  /** What the engine is working out. */
  stage: Stage | undefined;
  error: string | undefined;
  compare: (draft: Draft) => void;
  /** Works out what a cancelled or failed comparison still lacks. */
  complete: () => void;
  cancel: () => void;
  clear: () => void;
}

/** Runs a view's comparisons. Only the latest may change what is shown. */
export function useComparison(): Comparison {
  const engine = useEngine();
  const [result, setResult] = useState<Result>();
  const [stages, setStages] = useState<Stage[]>([]);
  const [error, setError] = useState<string>();
  const latest = useRef(0);

  function cancel() {
    latest.current++;
    engine.cancel();
    setStages([]);
    setError(undefined);
  }

  /** The report, unless it failed or a newer comparison has begun. */
  async function ask(stage: Stage, input: Case): Promise<Report | undefined> {
    const turn = latest.current;
    setError(undefined);
    setStages((running) => [...running, stage]);
    const report = await engine
      .run((verifier) => verifier.verify(input))
      .catch((error: unknown) => {
        if (turn === latest.current && !(error instanceof Cancelled)) setError(messageOf(error));
        return undefined;
      });
    if (turn !== latest.current) return undefined;
    setStages((running) => running.filter((other) => other !== stage));
    return report;
  }

  /** The verdict is shown first, since on long texts the rest takes longer. */
  async function complete({ draft, model, report }: Result) {
    // One report must not mix two models' results.
    if (model !== userModel.peek()) return;
    const show = (report: Report) => setResult((shown) => shown && { ...shown, report });
    const traced = report.evidence ? report : await ask("evidence", { ...toCase(draft), evidence: true });
    if (!traced) return;
    show(traced);
    const checked = await ask("checks", { ...toCase(draft), secondOpinion: true, stability: true });
    if (checked) show({ ...traced, paper: checked.paper, stability: checked.stability });
  }

  async function compare(draft: Draft) {
    cancel();
    const model = userModel.peek();
    const report = await ask("verdict", toCase(draft));
    if (!report) return;
    const result = { draft, inputs: inputsOf(draft), model, report, date: new Date() };
    setResult(result);
    if (report.verdict !== "refused") await complete(result);
  }

  return {
    result,
    stage: stages[0],
    error,
    compare,
    complete: () => result && complete(result),
    cancel,
    clear() {
      cancel();
      setResult(undefined);
    },
  };
}
