import { useState } from "preact/hooks";
import type { NamedCase } from "../../js/index.ts";
import { CaseView } from "../case/CaseView.tsx";
import {
  type Draft,
  type Entry,
  fromNamedCase,
  hasText,
  inputAt,
  inputsOf,
  type Role,
  tidied,
  toCase,
  withEntry,
} from "../case/draft.ts";
import { ALL_REASONS, canBeKept } from "../case/reasons.ts";
import { notesOf, useReopening } from "./reopened.ts";
import { ReopenedNote, SaveAndOpen, type Saveable } from "./Saving.tsx";

/** What a case itself does not say of a text. */
export type Origin = Pick<Entry, "name" | "fileSha256" | "about" | "edited">;

interface CaseNotes {
  origins: Record<Role, Origin[]>;
  particulars: Draft["particulars"];
}

export const originOf = ({ name, fileSha256, about, edited }: Entry): Origin => ({
  name,
  fileSha256,
  about,
  edited,
});

export function saveableCase(untidy: Draft, title = ""): Saveable {
  const draft = tidied(untidy);
  const names = (role: Role) => draft[role].map(({ name }) => name ?? "");
  const origins = (role: Role) => draft[role].map(originOf);
  const notes: CaseNotes = {
    origins: { known: origins("known"), questioned: origins("questioned"), reference: origins("reference") },
    particulars: draft.particulars,
  };
  const [known, [questioned = ""], reference] = [names("known"), names("questioned"), names("reference")];
  return { work: { case: { title, case: toCase(draft), known, questioned, reference } }, notes };
}

function draftOf(named: NamedCase, { origins, particulars }: Partial<CaseNotes>): Draft {
  const plain = fromNamedCase(named);
  const entries = (role: Role) =>
    plain[role].map((entry, at) => ({ ...entry, name: entry.name || undefined, ...origins?.[role]?.[at] }));
  let draft: Draft = {
    ...plain,
    known: entries("known"),
    questioned: entries("questioned"),
    reference: entries("reference"),
    particulars,
  };
  for (const kept of named.case.keep ?? []) {
    if (typeof kept === "string") {
      draft.keep = kept === "all" ? ALL_REASONS.filter(canBeKept) : [...new Set(draft.keep).add(kept)];
    } else {
      const { source, ...range } = kept;
      const { id } = inputAt(inputsOf(draft), source);
      draft = withEntry(draft, id, (entry) => ({ ...entry, keep: [...entry.keep, range] }));
    }
  }
  return draft;
}

/** The tab for one case, which can be saved and reopened. */
export function SingleCase() {
  const [given, setGiven] = useState<{ draft: Draft; title?: string }>();
  const [draft, setDraft] = useState<Draft>();
  const hasWork = !!draft && hasText(draft);
  const reopening = useReopening(["case"], hasWork, (saved) => {
    if (!("case" in saved.work)) return;
    const named = saved.work.case;
    setGiven({ draft: draftOf(named, notesOf(saved)), title: named.title });
    const { method = "style" } = named.case;
    if (method !== "style")
      saved.statement += ` That holds for the “${method}” method; this page shows the default one.`;
  });
  const row = draft?.group && given;
  return (
    <>
      <ReopenedNote reopening={reopening} />
      {row && (
        <div class="row spread">
          <h2 class="case-title">{row.title}</h2>
          <button
            type="button"
            class="link screen-only"
            onClick={() => confirm("Remove all the texts and the result?") && setGiven(undefined)}
          >
            Start a new case
          </button>
        </div>
      )}
      <CaseView
        key={given}
        given={given?.draft}
        onChange={setDraft}
        actions={<SaveAndOpen current={hasWork ? () => saveableCase(draft, row?.title) : undefined} />}
      />
    </>
  );
}
