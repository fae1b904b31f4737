import "./report.css";
import "./print.css";
import type { Comparison } from "../case/comparison.ts";
import type { Draft } from "../case/draft.ts";
import { Notices } from "../ui/Messages.tsx";
import { SecondOpinion } from "./SecondOpinion.tsx";
import { ValidationPlot } from "./ValidationPlot.tsx";
import { StrengthScale, WhatWasCompared } from "./Verdict.tsx";

interface ResultViewProps {
  comparison: Comparison;
  /** Whether the texts, settings or model have changed since. */
  stale: boolean;
  onRecompare: (change: (draft: Draft) => Draft) => void;
}

export function ResultView({ comparison, stale }: ResultViewProps) {
  const { result } = comparison;
  const report = result?.report;
  const refused = report?.verdict === "refused";
  return (
    <div class={stale ? "stack result stale" : "stack result"}>
      {/* Always there, since a screen reader announces only changes to a status that it already knows. */}
      <div role="status">
        {stale && <p class="stale-note">Out of date: the texts or settings have changed. Compare again.</p>}
        {report && (
          <div
            class="card stack tight verdict"
            data-verdict={report.verdict}
            data-support={report.strength?.support}
          >
            <h2>{report.headline}</h2>
            {report.strength && <p>{report.strength.statement}</p>}
            {report.strength && <StrengthScale verdict={report.verdict} strength={report.strength} />}
            <Notices notices={report.notices} />
            {!refused && <WhatWasCompared report={report} />}
          </div>
        )}
      </div>
      {report?.validation && report.log10Lr !== null && (
        <ValidationPlot validation={report.validation} log10Lr={report.log10Lr} />
      )}
      {result && !refused && (
        <SecondOpinion result={result} busy={!!comparison.stage} onNeeded={comparison.addSecondOpinion} />
      )}
    </div>
  );
}
