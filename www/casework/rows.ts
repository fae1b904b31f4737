import { useEffect, useRef, useState } from "preact/hooks";
import type { NamedCase } from "../../js/index.ts";
import { type Draft, type Entry, fromNamedCase, isSameCase, type Role } from "../case/draft.ts";
import type { Origin } from "./SingleCase.tsx";
import { isSame } from "./same.ts";

/** What the user did in each opened row, by its title and questioned text: the case before, and after. */
export type RowWork = Record<string, { before: Draft; after: Draft }>;

export interface OpenedRow {
  title: string;
  /** The case as its row has it. */
  plain: Draft;
  /** That, with the work that was done in it before. */
  draft: Draft;
  keep(draft: Draft): void;
}

export interface Rows {
  opened: OpenedRow | undefined;
  open(named: NamedCase, originOf?: (entry: Entry) => Origin | undefined): void;
  close(): void;
  work(): RowWork;
  restore(work: RowWork | undefined): void;
}

const ROLES: Role[] = ["known", "questioned", "reference"];

function withEntries(draft: Draft, change: (entry: Entry, role: Role) => Entry): Draft {
  const [known = [], questioned = [], reference = []] = ROLES.map((role) =>
    draft[role].map((entry) => change(entry, role)),
  );
  return { ...draft, known, questioned, reference };
}

/** If the row's own texts or settings have changed since, the work stays with the texts that are still there. */
function resumed(plain: Draft, { before, after }: RowWork[string]): Draft {
  if (isSameCase({ ...plain, group: undefined }, before)) return { ...after, group: plain.group };
  return withEntries({ ...plain, keep: after.keep, particulars: after.particulars }, (entry, role) => {
    const old = after[role].find(({ text }) => text === entry.text);
    return old ? { ...entry, exclude: old.exclude, keep: old.keep } : entry;
  });
}

/** A table's opened row, which is a step in the browser's history, and the work done in all its rows. */
export function useRows(): Rows {
  const [opened, setOpened] = useState<OpenedRow>();
  const work = useRef<RowWork>({});
  // The history holds only this number, since a browser writes it to disk.
  const step = useRef<number | undefined>(undefined);
  const isCurrent = () => step.current !== undefined && history.state?.row === step.current;
  useEffect(() => {
    // Forward does not open the row again: the table may have changed by then.
    const follow = () => isCurrent() || setOpened(undefined);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function show(title: string, plain: Draft) {
    const key = JSON.stringify([title, plain.questioned[0]?.name]);
    const old = work.current[key];
    const keep = (draft: Draft) => {
      if (isSameCase(draft, plain) && isSame(draft.particulars ?? {}, {})) delete work.current[key];
      else
        work.current[key] = { before: { ...plain, group: undefined }, after: { ...draft, group: undefined } };
    };
    setOpened({ title, plain, draft: old ? resumed(plain, old) : plain, keep });
  }

  return {
    opened,
    open(named, originOf) {
      const plain = withEntries(fromNamedCase(named), (entry) => ({ ...entry, ...originOf?.(entry) }));
      if (!isCurrent()) {
        step.current = performance.timeOrigin + performance.now();
        history.pushState({ row: step.current }, "");
      }
      show(named.title, plain);
    },
    close: () => (isCurrent() ? history.back() : setOpened(undefined)),
    work: () => work.current,
    restore(saved) {
      work.current = saved ?? {};
      setOpened(undefined);
    },
  };
}
