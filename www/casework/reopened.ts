import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { ReopenedWork, Work } from "../../js/index.ts";
import type { UserModel } from "../engine/client.ts";

type KeysOf<Each> = Each extends unknown ? keyof Each : never;

export type Kind = KeysOf<Work>;

/** Saved work that the engine has done again, with the file that it came from and the model that was used. */
export interface Reopening extends ReopenedWork {
  name: string;
  model: UserModel | undefined;
}

/** What was opened last, until the tab for its kind has taken it. */
export const waiting = signal<Reopening | undefined>(undefined);

export const kindOf = (work: Work): Kind => Object.keys(work)[0] as Kind;

/** What the page saved beside the work. Another program may have saved anything there. */
export const notesOf = <Notes>({ notes }: Reopening): Partial<Notes> =>
  (notes as { page?: Partial<Notes> } | null)?.page ?? {};

/** Hands a view the saved work of its kinds, and gives the last that it took. */
export function useReopening(
  kinds: Kind[],
  hasWork: boolean,
  take: (reopening: Reopening) => void,
): Reopening | undefined {
  const [taken, setTaken] = useState<Reopening>();
  const next = waiting.value;
  useEffect(() => {
    if (!next || !kinds.includes(kindOf(next.work))) return;
    waiting.value = undefined;
    if (hasWork && !confirm(`Replace what is in this tab with ${next.name}?`)) return;
    take(next);
    setTaken(next);
  }, [next]);
  return hasWork ? taken : undefined;
}
