import type { Case, Exclusion, ExclusionReason, Group, NamedCase, Source, Span } from "../../js/index.ts";
import type { About } from "../readers/collection.ts";

export type Role = Source["role"];

export interface Range {
  start: number;
  end: number;
}

/** One text of a case. Its passages travel with it, so that removing another text cannot misplace them. */
export interface Entry {
  id: number;
  text: string;
  /** Where the text came from, such as a file's name. Pasted text has none. */
  name?: string;
  /** The SHA-256 of the file that the text was read from. */
  fileSha256?: string;
  /** What that file says of itself, and what its reader left out. */
  about?: About;
  /** Whether the user has changed a named text. */
  edited?: boolean;
  /** Passages that the user excluded. */
  exclude: Range[];
  /** Passages that a group of writers has in common. */
  common: Range[];
  /** Passages that the user put back, after the engine left them out. */
  keep: Range[];
}

/** What the examiner adds to a report. `same` and `different` reword the propositions. */
export type Particulars = Partial<
  Record<"number" | "examiner" | "date" | "notes" | "same" | "different", string>
>;

/** A case as the user puts it together. `questioned` holds one entry. */
export interface Draft extends Record<Role, Entry[]> {
  language?: string;
  topicBlind: boolean;
  /** Kinds of passage that the user put back. */
  keep?: ExclusionReason[];
  /** The class or table that the case is a row of. */
  group?: Group;
  particulars?: Particulars;
}

/** One text of a case as the engine was given it. */
export interface Input extends Entry {
  source: Source;
  label: string;
}

const ROLES: Role[] = ["questioned", "known", "reference"];
const ROLE_LABELS: Record<Role, string> = {
  known: "Known text",
  questioned: "Questioned text",
  reference: "Reference text",
};

let entries = 0;

export function newEntry(fields: Partial<Entry> = {}): Entry {
  return { id: entries++, text: "", exclude: [], common: [], keep: [], ...fields };
}

export function emptyDraft(): Draft {
  return { known: [newEntry()], questioned: [newEntry()], reference: [], topicBlind: false };
}

export const labelOf = (role: Role, index: number): string =>
  index === 0 && role !== "reference" ? ROLE_LABELS[role] : `${ROLE_LABELS[role]} ${index + 1}`;

export const hasText = (draft: Draft): boolean => ROLES.some((role) => draft[role].some(({ text }) => text));

const sourceOf = (role: Role, index: number): Source => (role === "questioned" ? { role } : { role, index });

export const sourceKey = (source: Source): string =>
  source.role === "questioned" ? source.role : `${source.role} ${source.index}`;

/** Without its spare, empty boxes, so that the page and the engine number the texts alike. */
export function tidied(draft: Draft): Draft {
  const filled = (role: Role) => draft[role].filter(({ text }) => text.trim());
  const known = filled("known");
  return { ...draft, known: known.length ? known : draft.known.slice(0, 1), reference: filled("reference") };
}

/** With ids of this visit's own, since those in a saved file may be in use. */
export function renumbered(draft: Draft): Draft {
  const own = (role: Role) => draft[role].map((entry) => ({ ...entry, id: entries++ }));
  return { ...draft, known: own("known"), questioned: own("questioned"), reference: own("reference") };
}

/** Whether a result of one draft is also the other's. */
export function isSameCase(one: Draft, other: Draft): boolean {
  const facts = (draft: Draft) => [
    draft.group,
    draft.language ?? "",
    draft.topicBlind,
    [...(draft.keep ?? [])].sort().join(),
    ...inputsOf(tidied(draft)).flatMap(({ label, text, name, fileSha256, exclude, common, keep }) => [
      text,
      JSON.stringify([label, name, fileSha256, exclude, common, keep]),
    ]),
  ];
  const [ours, theirs] = [facts(one), facts(other)];
  return ours.length === theirs.length && ours.every((fact, at) => fact === theirs[at]);
}

/** The ranges with one more. Those that it overlaps become part of it. */
export function including(ranges: Range[], { start, end }: Range): Range[] {
  const overlaps = (range: Range) => range.start < end && start < range.end;
  const whole = ranges
    .filter(overlaps)
    .reduce(
      (all, range) => ({ start: Math.min(all.start, range.start), end: Math.max(all.end, range.end) }),
      { start, end },
    );
  return [...ranges.filter((range) => !overlaps(range)), whole].sort((a, b) => a.start - b.start);
}

export function inputsOf(draft: Draft): Input[] {
  return ROLES.flatMap((role) =>
    draft[role].map((entry, index) => ({
      ...entry,
      source: sourceOf(role, index),
      label: draft[role].length > 1 ? `${ROLE_LABELS[role]} ${index + 1}` : ROLE_LABELS[role],
    })),
  );
}

export function inputAt(inputs: Input[], source: Source): Input {
  const first = inputs.findIndex((input) => input.source.role === source.role);
  const input = inputs[first + (source.role === "questioned" ? 0 : source.index)];
  if (!input) throw new RangeError(`the case has no ${sourceKey(source)} text`);
  return input;
}

export function toCase(draft: Draft): Case {
  const inputs = inputsOf(draft);
  const texts = (role: Role) => inputs.filter(({ source }) => source.role === role).map(({ text }) => text);
  const spans = (kind: "exclude" | "common" | "keep") =>
    inputs.flatMap((input) => input[kind].map((range) => ({ source: input.source, ...range })));
  return {
    known: texts("known"),
    questioned: texts("questioned")[0] ?? "",
    reference: texts("reference"),
    group: draft.group,
    language: draft.language,
    topicBlind: draft.topicBlind,
    exclude: spans("exclude"),
    common: spans("common"),
    keep: [...(draft.keep ?? []), ...spans("keep")],
  };
}

export function fromNamedCase(named: NamedCase): Draft {
  const { known, questioned, reference = [], exclude = [], common = [], language, topicBlind } = named.case;
  const entriesOf = (role: Role, texts: string[], names: string[]) =>
    texts.map((text, index) => {
      const key = sourceKey(sourceOf(role, index));
      const own = (spans: Span[]) =>
        spans.filter(({ source }) => sourceKey(source) === key).map(({ start, end }) => ({ start, end }));
      return newEntry({ text, name: names[index], exclude: own(exclude), common: own(common) });
    });
  return {
    known: known.length ? entriesOf("known", known, named.known) : [newEntry()],
    questioned: entriesOf("questioned", [questioned], [named.questioned]),
    reference: entriesOf("reference", reference, named.reference),
    group: named.case.group ?? undefined,
    language: language ?? undefined,
    topicBlind: topicBlind ?? false,
  };
}

/** The draft with `change` made to the entry that has this id. */
export function withEntry(draft: Draft, id: number, change: (entry: Entry) => Entry): Draft {
  const changed = (role: Role) => draft[role].map((entry) => (entry.id === id ? change(entry) : entry));
  return {
    ...draft,
    known: changed("known"),
    questioned: changed("questioned"),
    reference: changed("reference"),
  };
}

/** The draft with a passage that was left out put back. */
export function withPassage(draft: Draft, { span: { source, start, end }, reason }: Exclusion): Draft {
  const isElsewhere = (range: Range) => range.end <= start || range.start >= end;
  return withEntry(draft, inputAt(inputsOf(draft), source).id, (entry) =>
    reason === "user"
      ? { ...entry, exclude: entry.exclude.filter(isElsewhere) }
      : { ...entry, keep: including(entry.keep, { start, end }) },
  );
}
