import "./case.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ResultView } from "../report/ResultView.tsx";
import { formatCount } from "../ui/format.ts";
import { LanguageSelect } from "../ui/LanguageSelect.tsx";
import { useLeaveWarning } from "../ui/leaving.ts";
import { Errors } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import { type Stage, useComparison } from "./comparison.ts";
import { type Draft, emptyDraft, hasText, type Role, renumbered, tidied } from "./draft.ts";
import { exampleDraft } from "./example.ts";
import { KeptKinds } from "./KeptKinds.tsx";
import { Overview } from "./Overview.tsx";
import { TextList } from "./TextList.tsx";

const STAGE_LABELS: Record<Stage, string> = {
  verdict: "Comparing",
  evidence: "Tracing the evidence",
  checks: "Checking the result",
};

interface CaseViewProps {
  given?: Draft;
  /** Called with the first draft, and after each change. */
  onChange?: (draft: Draft) => void;
  /** More buttons, such as for saving and opening. */
  actions?: ComponentChildren;
}

/** One case from its texts to its report. A case that is given is compared at once. */
export function CaseView({ given, onChange, actions }: CaseViewProps) {
  const [draft, setDraft] = useState(() => (given ? renumbered(given) : emptyDraft()));
  const [restarts, setRestarts] = useState(0);
  const isRow = !!given?.group;
  const comparison = useComparison(draft);
  const { result, stage, error } = comparison;
  const view = useRef<HTMLDivElement>(null);
  const showResult = useRef(false);
  useLeaveWarning(hasText(draft));

  function compare(untidy: Draft) {
    const next = tidied(untidy);
    setDraft(next);
    comparison.compare(next);
  }

  function compareAndShow(next: Draft) {
    showResult.current = true;
    compare(next);
  }

  useEffect(() => {
    if (hasText(draft)) compare(draft);
  }, []);
  useEffect(() => void onChange?.(draft), [draft]);
  useLayoutEffect(() => {
    if (!result || !showResult.current) return;
    showResult.current = false;
    const block = result.report.verdict === "refused" ? "nearest" : "start";
    view.current?.querySelector(".result")?.scrollIntoView({ block });
  }, [result]);

  const texts = (side: Role) => (
    <TextList
      key={`${side} ${restarts}`}
      side={side}
      entries={draft[side]}
      update={(change) => setDraft((current) => ({ ...current, [side]: change(current[side]) }))}
    />
  );

  const form = (
    <div class="stack screen-only">
      <div class="columns">
        {texts("known")}
        {texts("questioned")}
      </div>
      <details hidden={!!draft.group}>
        <summary>
          Reference texts{" "}
          <span class="hint">
            {draft.reference.length ? formatCount(draft.reference.length, "text") : "optional"}
          </span>
        </summary>
        <div class="stack tight">
          <p class="hint">
            Texts of the same kind by other writers, such as classmates or other members of a forum, one text
            a writer. Ten or more are best. They show what is ordinary in this kind of writing, so that it is
            not taken for one person’s style.
          </p>
          {texts("reference")}
        </div>
      </details>
      <KeptKinds kept={draft.keep ?? []} onChange={(keep) => setDraft({ ...draft, keep })} />
      <div class="row case-actions">
        <button type="button" class="primary" onClick={() => compareAndShow(draft)}>
          Compare
        </button>
        <LanguageSelect value={draft.language} onChange={(language) => setDraft({ ...draft, language })} />
        <label class="field">
          <input
            type="checkbox"
            role="switch"
            aria-checked={draft.topicBlind}
            checked={draft.topicBlind}
            onChange={({ currentTarget }) => setDraft({ ...draft, topicBlind: currentTarget.checked })}
          />
          <span>
            Topic-blind <span class="hint">(ignore content words)</span>
          </span>
        </label>
        {!isRow && (
          <span class="row case-start">
            {actions}
            {hasText(draft) ? (
              <button type="button" class="link" onClick={startAgain}>
                Start a new case
              </button>
            ) : (
              <button type="button" onClick={() => compareAndShow(exampleDraft())}>
                Try an example
              </button>
            )}
          </span>
        )}
      </div>
    </div>
  );

  function showReferences() {
    const button = view.current?.querySelector<HTMLElement>(".texts-reference > .row > button");
    for (const fold of view.current?.querySelectorAll("details") ?? []) {
      if (button && fold.contains(button)) fold.open = true;
    }
    button?.focus();
  }

  function startAgain() {
    if (!confirm("Remove all the texts and the result?")) return;
    comparison.clear();
    setRestarts(restarts + 1);
    setDraft(emptyDraft());
  }

  return (
    <div class="stack case" ref={view}>
      {isRow && actions && <div class="row screen-only">{actions}</div>}
      {isRow ? (
        <details class="screen-only">
          <summary>Texts and settings</summary>
          {form}
        </details>
      ) : (
        form
      )}
      {!result && <Overview />}
      {stage && (
        <div class="case-progress screen-only">
          <Progress label={STAGE_LABELS[stage]} onCancel={comparison.cancel} />
        </div>
      )}
      <Errors messages={error ? [error] : []} />
      <ResultView
        comparison={comparison}
        particulars={draft.particulars ?? {}}
        onParticulars={(particulars) => setDraft({ ...draft, particulars })}
        onRecompare={(next) => compareAndShow({ ...next, particulars: draft.particulars })}
        onAddReferences={showReferences}
      />
    </div>
  );
}
