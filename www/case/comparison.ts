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

export type Stage = "verdict" | "evidence" | "opinion";

export interface Comparison {
  result: Result | undefined;
  /** What the engine is working out. */
  stage: Stage | undefined;
  error: string | undefined;
  compare: (draft: Draft) => void;
  addEvidence: () => void;
  addSecondOpinion: () => void;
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

  async function extend({ draft, model }: Pick<Result, "draft" | "model">, stage: "evidence" | "opinion") {
    // One report must not mix two models' results.
    if (model !== userModel.peek()) return;
    const extra = stage === "evidence" ? { evidence: true } : { secondOpinion: true };
    const fuller = await ask(stage, { ...toCase(draft), ...extra });
    if (fuller) setResult((shown) => shown && { ...shown, report: { ...shown.report, ...fuller } });
  }

  async function compare(draft: Draft) {
    cancel();
    const model = userModel.peek();
    const report = await ask("verdict", toCase(draft));
    if (!report) return;
    setResult({ draft, inputs: inputsOf(draft), model, report, date: new Date() });
    // The verdict is shown first: on long texts the evidence takes longer.
    if (report.verdict !== "refused") await extend({ draft, model }, "evidence");
  }

  return {
    result,
    stage: stages[0],
    error,
    compare,
    addEvidence: () => result && extend(result, "evidence"),
    addSecondOpinion: () => result && !stages.includes("opinion") && extend(result, "opinion"),
    cancel,
    clear() {
      cancel();
      setResult(undefined);
    },
  };
}
