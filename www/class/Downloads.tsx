import { useId } from "preact/hooks";
import type { Roster } from "../../js/index.ts";
import { formatCount } from "../ui/format.ts";
import type { ClassFiles } from "./files.ts";

/** What was dropped, each with a way to take it out again. */
export function Downloads({ files: { downloads, remove } }: { files: ClassFiles }) {
  if (downloads.length < 2) return null;
  return (
    <ul class="downloads" aria-label="Downloads">
      {downloads.map(({ number, name, files }) => (
        <li key={number}>
          <span>
            <bdi>{name}</bdi> <span class="muted">{formatCount(files, "file")}</span>
          </span>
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
