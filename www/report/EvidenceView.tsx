import { useState } from "preact/hooks";
import type { Evidence, Span, Ways } from "../../js/index.ts";
import { type Draft, including, inputAt, withEntry } from "../case/draft.ts";
import type { Result } from "../case/result.ts";
import { Habits } from "./Habits.tsx";
import { LeftOut } from "./LeftOut.tsx";
import { MarkedTexts } from "./MarkedTexts.tsx";
import { Fits, Passages } from "./Passages.tsx";

interface EvidenceViewProps {
  result: Result;
  evidence: Evidence;
  meanings: Ways;
  onRecompare: ((draft: Draft) => void) | undefined;
}

export function EvidenceView({ result, evidence, meanings, onRecompare }: EvidenceViewProps) {
  const { inputs, draft } = result;
  const [sought, setSought] = useState<Span>();
  // A copy, so that asking for the same span again scrolls to it again.
  const show = (span: Span) => setSought({ ...span });

  const exclude =
    onRecompare &&
    (({ source, start, end }: Span) => {
      const { id } = inputAt(inputs, source);
      onRecompare(
        withEntry(draft, id, (entry) => ({ ...entry, exclude: including(entry.exclude, { start, end }) })),
      );
    });

  return (
    <>
      <Habits evidence={evidence} meanings={meanings} inputs={inputs} onShow={show} />
      <div class="card columns">
        <Passages plot={evidence.passages} partWritten={evidence.partWritten} inputs={inputs} onShow={show} />
        <Fits fits={evidence.fits} inputs={inputs} />
      </div>
      <MarkedTexts
        result={result}
        evidence={evidence}
        meanings={meanings}
        sought={sought}
        onExclude={exclude}
      />
      <LeftOut result={result} onShow={show} onRecompare={onRecompare} />
    </>
  );
}
