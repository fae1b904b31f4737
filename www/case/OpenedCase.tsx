import { useEffect, useRef, useState } from "preact/hooks";
import type { OpenedRow } from "../casework/rows.ts";
import { SaveAndOpen } from "../casework/Saving.tsx";
import { saveableCase } from "../casework/SingleCase.tsx";
import { CaseView } from "./CaseView.tsx";
import { type Draft, isSameCase } from "./draft.ts";

/** A row of a table as a full case. Going back returns the focus to where it was. */
export function OpenedCase({ row, onBack }: { row: OpenedRow; onBack: () => void }) {
  const [given, setGiven] = useState(row.draft);
  const [draft, setDraft] = useState(row.draft);
  const opener = useRef(document.activeElement);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
    return () => void requestAnimationFrame(() => (opener.current as HTMLElement | null)?.focus());
  }, []);

  function onChange(changed: Draft) {
    setDraft(changed);
    row.keep(changed);
  }

  function discard() {
    if (confirm("Discard your changes to this case's texts and settings?"))
      setGiven({ ...row.plain, particulars: draft.particulars });
  }

  return (
    <div class="stack">
      <div class="row spread screen-only">
        <button type="button" onClick={onBack}>
          Back to the results
        </button>
        <SaveAndOpen current={() => saveableCase(draft, row.title)} />
      </div>
      <h2 class="case-title" ref={heading} tabIndex={-1}>
        {row.title}
      </h2>
      {!isSameCase(draft, row.plain) && (
        <p class="banner screen-only">
          Your changes are kept with this case. Its row in the table does not include them.
          <button type="button" onClick={discard}>
            Discard my changes
          </button>
        </p>
      )}
      <CaseView key={given} given={given} onChange={onChange} />
    </div>
  );
}
