import { useId } from "preact/hooks";
import type { Roster } from "../../js/index.ts";
import { formatCount } from "../ui/format.ts";
import type { ClassFiles } from "./files.ts";

/** What was dropped, each with a way to mark it as supervised and to take it out again. */
export function Downloads({ files: { downloads, remove, placed, correct } }: { files: ClassFiles }) {
  if (downloads.length < 2) return null;
  const of = (number: number) => placed.filter(({ download }) => download === number);
  const supervise = (number: number, isSupervised: boolean) => {
    for (const { source } of of(number)) correct(source, { trust: isSupervised ? "supervised" : undefined });
  };
  return (
    <ul class="downloads" aria-label="Downloads">
      {downloads.map(({ number, name, files }) => (
        <li key={number}>
          <span>
            <bdi>{name}</bdi> <span class="muted">{formatCount(files, "file")}</span>
          </span>
          <label class="field">
            <input
              type="checkbox"
              aria-label={`Supervised: ${name}`}
              checked={of(number).every(({ trust }) => trust === "supervised")}
              onChange={({ currentTarget }) => supervise(number, currentTarget.checked)}
            />
            Supervised
          </label>
          <button type="button" class="link" aria-label={`Remove ${name}`} onClick={() => remove(number)}>
            Remove
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The assignments with their sizes and dates, of which one is checked. */
export function AssignmentChoice({ roster, onChoose }: { roster: Roster; onChoose: (name: string) => void }) {
  const group = useId();
  return (
    <fieldset class={roster.undecided ? "assignments undecided" : "assignments"}>
      <legend>Assignment to check</legend>
      <p class={roster.undecided ? undefined : "hint"} role="status">
        {roster.explanation}
      </p>
      {roster.assignments.map((name, at) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={name === roster.checked}
            onChange={() => onChoose(name)}
          />
          <span>
            <bdi>{name}</bdi> <span class="muted">{roster.descriptions[at]}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
