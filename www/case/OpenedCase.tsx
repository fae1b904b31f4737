import { useEffect, useMemo, useRef } from "preact/hooks";
import type { NamedCase } from "../../js/index.ts";
import { CaseView } from "./CaseView.tsx";
import { fromNamedCase } from "./draft.ts";

/** A row of a table as a full case. Going back returns the focus to where it was. */
export function OpenedCase({ named, onBack }: { named: NamedCase; onBack: () => void }) {
  const draft = useMemo(() => fromNamedCase(named), [named]);
  const opener = useRef(document.activeElement);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
    return () => void requestAnimationFrame(() => (opener.current as HTMLElement | null)?.focus());
  }, []);
  return (
    <div class="stack">
      <div class="screen-only">
        <button type="button" onClick={onBack}>
          Back to the results
        </button>
      </div>
      <h2 class="case-title" ref={heading} tabIndex={-1}>
        {named.title}
      </h2>
      <CaseView key={draft} given={draft} />
    </div>
  );
}
