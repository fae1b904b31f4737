import { createPortal } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Draft, Particulars } from "../case/draft.ts";
import type { Result } from "../case/result.ts";
import { EvidenceView } from "./EvidenceView.tsx";
import { Odds } from "./Odds.tsx";
import { Record } from "./Record.tsx";
import { SecondOpinion } from "./SecondOpinion.tsx";
import { StabilityView } from "./StabilityView.tsx";
import { ValidationPlot } from "./ValidationPlot.tsx";

interface FindingsProps {
  result: Result;
  particulars: Particulars;
  /** Absent once the result is stale, since its spans may no longer fit the texts. */
  onRecompare: ((draft: Draft) => void) | undefined;
}

/** All that stands under a verdict. It is built outside the document, and can wait there until it is asked for. */
export function Findings({
  isShown,
  result,
  particulars,
  onRecompare,
}: FindingsProps & { isShown: boolean }) {
  const place = useRef<HTMLDivElement>(null);
  const built = useMemo(
    () => Object.assign(document.createElement("div"), { className: "stack findings" }),
    [],
  );
  useLayoutEffect(() => void (isShown && place.current?.append(built)), [isShown]);
  const sections = useMemo(
    () =>
      createPortal(<Sections result={result} particulars={particulars} onRecompare={onRecompare} />, built),
    [result.report, particulars.same, particulars.different, onRecompare],
  );
  return (
    <div ref={place} hidden={!isShown}>
      {sections}
    </div>
  );
}

function Sections({ result, particulars, onRecompare }: FindingsProps) {
  const { evidence, validation, log10Lr, reading, stability, paper } = result.report;
  if (!validation || !reading || log10Lr === null) return null;
  return (
    <>
      <div class="card columns">
        <ValidationPlot
          validation={validation}
          log10Lr={log10Lr}
          reading={reading}
          falseAlarms={evidence?.falseAlarms}
        />
        {evidence && <Odds evidence={evidence} particulars={particulars} />}
      </div>
      {evidence && (
        <EvidenceView
          result={result}
          evidence={evidence}
          meanings={reading.meanings}
          onRecompare={onRecompare}
        />
      )}
      {stability && <StabilityView stability={stability} />}
      {stability && <SecondOpinion opinion={paper} />}
      {evidence && <Record result={result} evidence={evidence} />}
    </>
  );
}
