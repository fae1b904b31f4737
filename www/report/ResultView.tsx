import "./report.css";
import "./evidence.css";
import "./print.css";
import type { Report } from "../../js/index.ts";
import type { Comparison, Result } from "../case/comparison.ts";
import type { Draft } from "../case/draft.ts";
import { Notices } from "../ui/Messages.tsx";
import { saveFile } from "../ui/save.ts";
import { AboutFiles } from "./AboutFiles.tsx";
import { EvidenceView } from "./EvidenceView.tsx";
import { LeftOut } from "./LeftOut.tsx";
import { Odds } from "./Odds.tsx";
import { Record } from "./Record.tsx";
import { SecondOpinion } from "./SecondOpinion.tsx";
import { ValidationPlot } from "./ValidationPlot.tsx";
import { StrengthScale, WhatWasCompared } from "./Verdict.tsx";

/** The notices that say that reference texts would help. */
const WANT_REFERENCES = ["strange-genre", "few-references", "unlike-references"];

interface ResultViewProps {
  comparison: Comparison;
  /** Whether the texts, settings or model have changed since. */
  stale: boolean;
  onRecompare: (draft: Draft) => void;
  onAddReferences: () => void;
}

/** A result on the screen, and the same as a report in print. */
export function ResultView({ comparison, stale, onRecompare, onAddReferences }: ResultViewProps) {
  const { result, stage } = comparison;
  const judged = result?.report.verdict === "refused" ? undefined : result;
  const { evidence, validation, log10Lr, strength } = judged?.report ?? {};
  return (
    <div class={stale ? "stack result stale" : "stack result"}>
      {result && (
        <header class="print-only">
          <h1>Authorship report</h1>
          <p class="hint">
            Made with Samehand on {result.date.toLocaleDateString("en-GB", { dateStyle: "long" })}
          </p>
          {result.draft.questioned[0]?.name && (
            <p>
              Questioned text: <bdi>{result.draft.questioned[0].name}</bdi>
            </p>
          )}
        </header>
      )}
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
            <Exports result={judged} ready={!!evidence && !stale && stage !== "verdict"} />
            {!judged.draft.group &&
              judged.report.notices.some(({ code }) => WANT_REFERENCES.includes(code)) && (
                <button type="button" onClick={onAddReferences}>
                  Add reference texts
                </button>
              )}
            {!evidence && !stage && !stale && (
              <button type="button" onClick={comparison.addEvidence}>
                Trace the evidence
              </button>
            )}
          </div>
          <div class="card columns">
            {validation && typeof log10Lr === "number" && (
              <ValidationPlot validation={validation} log10Lr={log10Lr} ratio={strength?.ratio} />
            )}
            {evidence && <Odds evidence={evidence} />}
          </div>
          {evidence && (
            <EvidenceView result={judged} evidence={evidence} onRecompare={stale ? undefined : onRecompare} />
          )}
          <SecondOpinion result={judged} busy={!!stage} onNeeded={comparison.addSecondOpinion} />
          {evidence && <Record result={judged} evidence={evidence} />}
        </>
      )}
    </div>
  );
}

function VerdictCard({ report }: { report: Report }) {
  const { verdict, headline, strength, notices } = report;
  return (
    <div class="card stack tight verdict" data-verdict={verdict} data-support={strength?.support}>
      <h2>{headline}</h2>
      {strength && <p>{strength.statement}</p>}
      {strength && <StrengthScale verdict={verdict} strength={strength} />}
      <Notices notices={notices} />
      {verdict !== "refused" && <WhatWasCompared report={report} />}
    </div>
  );
}

function Exports({ result: { report, inputs }, ready }: { result: Result; ready: boolean }) {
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
    const json = JSON.stringify(files.length ? { ...report, files } : report, null, 2);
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
