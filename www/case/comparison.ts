import { useRef, useState } from "preact/hooks";
import type { Case, Report } from "../../js/index.ts";
import { Cancelled, useEngine, userModel } from "../engine/client.ts";
import { messageOf } from "../ui/Messages.tsx";
import { type Draft, toCase } from "./draft.ts";
import { useRehearsal } from "./rehearsal.ts";
import { isResultOf, type Result, resultOf } from "./result.ts";

export type Stage = "verdict" | "evidence" | "checks";

export interface Comparison {
  result: Result | undefined;
  /** Whether the texts, settings or model have changed since the result. */
  stale: boolean;
  /** A result that was worked out ahead, and has not been asked for. */
  rehearsed: Result | undefined;
  /** What the engine is working out. */
  stage: Stage | undefined;
  error: string | undefined;
  compare: (draft: Draft) => void;
  /** Works out what a cancelled or failed comparison still lacks. */
  complete: () => void;
  cancel: () => void;
  clear: () => void;
}

/** Runs the comparisons of a view, which now holds `current`. Only the latest may change what is shown. */
export function useComparison(current: Draft): Comparison {
  const engine = useEngine();
  const [result, setResult] = useState<Result>();
  const [stages, setStages] = useState<Stage[]>([]);
  const [error, setError] = useState<string>();
  const latest = useRef(0);
  const stale = !!result && !isResultOf(result, current);
  const [rehearsed, forgetRehearsal] = useRehearsal(engine, current, (!result || stale) && !stages.length);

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
    forgetRehearsal();
    if (rehearsed && isResultOf(rehearsed, draft)) return setResult({ ...rehearsed, date: new Date() });
    const model = userModel.peek();
    const report = await ask("verdict", toCase(draft));
    if (!report) return;
    const result = resultOf(draft, model, report);
    setResult(result);
    if (report.verdict !== "refused") await complete(result);
  }

  return {
    result,
    stale,
    rehearsed,
    stage: stages[0],
    error,
    compare,
    complete: () => result && complete(result),
    cancel,
    clear() {
      cancel();
      forgetRehearsal();
      setResult(undefined);
    },
  };
}
