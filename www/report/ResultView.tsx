import "./report.css";
import "./evidence.css";
import "./print.css";
import { useCallback, useRef } from "preact/hooks";
import type { Report } from "../../js/index.ts";
import type { Comparison } from "../case/comparison.ts";
import type { Draft, Particulars } from "../case/draft.ts";
import type { Result } from "../case/result.ts";
import { Notices } from "../ui/Messages.tsx";
import { saveFile } from "../ui/save.ts";
import { AboutFiles } from "./AboutFiles.tsx";
import { Findings } from "./Findings.tsx";
import { LeftOut } from "./LeftOut.tsx";
import { ParticularsForm, ReportHead } from "./Particulars.tsx";
import { StrengthScale, WhatWasCompared } from "./Verdict.tsx";

/** The notices that say that reference texts would help. */
const WANT_REFERENCES = ["strange-genre", "few-references", "unlike-references"];

interface ResultViewProps {
  comparison: Comparison;
  particulars: Particulars;
  onParticulars: (particulars: Particulars) => void;
  onRecompare: (draft: Draft) => void;
  onAddReferences: () => void;
}

/** A result on the screen, and the same as a report in print. */
export function ResultView({
  comparison,
  particulars,
  onParticulars,
  onRecompare,
  onAddReferences,
}: ResultViewProps) {
  const { result, stale, rehearsed, stage } = comparison;
  const judged = result?.report.verdict === "refused" ? undefined : result;
  const { evidence, stability } = judged?.report ?? {};
  // One function throughout, so that the findings are not drawn again for each key that is typed.
  const latest = useRef(onRecompare);
  latest.current = onRecompare;
  const recompare = useCallback((draft: Draft) => latest.current(draft), []);
  return (
    <div class={stale ? "stack result stale" : "stack result"}>
      {result && <ReportHead result={result} particulars={particulars} />}
      {/* Always there, since a screen reader announces only changes to a status that it already knows. */}
      <div role="status">
        {stale && <p class="stale-note">Out of date: the texts or settings have changed. Compare again.</p>}
        {result && <VerdictCard report={result.report} />}
      </div>
      {result && <AboutFiles inputs={result.inputs} />}
      {result && !judged && result.report.exclusions.length > 0 && (
        <LeftOut result={result} onRecompare={stale ? undefined : onRecompare} />
      )}
      {judged && (
        <>
          <div class="row screen-only">
            <Exports
              result={judged}
              particulars={particulars}
              ready={!!stability && !stale && stage !== "verdict"}
            />
            {!judged.draft.group &&
              judged.report.notices.some(({ code }) => WANT_REFERENCES.includes(code)) && (
                <button type="button" onClick={onAddReferences}>
                  Add reference texts
                </button>
              )}
            {!stability && !stage && !stale && (
              <button type="button" onClick={comparison.complete}>
                {evidence ? "Finish the report" : "Trace the evidence"}
              </button>
            )}
          </div>
          <ParticularsForm result={judged} particulars={particulars} onChange={onParticulars} />
        </>
      )}
      {[judged, rehearsed].map(
        (each) =>
          each?.report.reading && (
            <Findings
              key={each.inputs}
              isShown={each === judged}
              result={each}
              particulars={particulars}
              onRecompare={stale && each === judged ? undefined : recompare}
            />
          ),
      )}
    </div>
  );
}

function VerdictCard({ report }: { report: Report }) {
  const { verdict, headline, strength, reading, notices } = report;
  return (
    <div class="card stack tight verdict" data-verdict={verdict} data-support={strength?.support}>
      <h2>{headline}</h2>
      {strength && <p>{strength.statement}</p>}
      {reading && <StrengthScale {...reading} />}
      <Notices notices={notices} />
      {verdict !== "refused" && <WhatWasCompared report={report} />}
    </div>
  );
}

interface ExportsProps {
  result: Result;
  particulars: Particulars;
  ready: boolean;
}

function Exports({ result: { report, inputs }, particulars, ready }: ExportsProps) {
  function save() {
    // The engine sees only texts, so the page adds what they were read from.
    const files = inputs
      .filter(({ name }) => name)
      .map(({ source, name, fileSha256, edited, about }) => ({
        source,
        name,
        sha256: fileSha256,
        edited,
        ...about,
      }));
    const added = {
      ...(files.length > 0 && { files }),
      ...(Object.keys(particulars).length > 0 && { particulars }),
    };
    const json = JSON.stringify({ ...report, ...added }, null, 2);
    saveFile("samehand-report.json", json, "application/json");
  }
  return (
    <>
      <button type="button" disabled={!ready} onClick={() => print()}>
        Print or save as PDF
      </button>
      <button type="button" disabled={!ready} onClick={save}>
        Save as JSON
      </button>
    </>
  );
}
