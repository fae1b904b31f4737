import type { Milestone, Trust } from "../../js/index.ts";
import { FindingBadge } from "../casework/FindingBadge.tsx";
import type { ClassFiles, PlacedFile } from "./files.ts";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** What the teacher knows of who wrote a file. */
export function TrustSelect({ file, correct }: { file: PlacedFile; correct: ClassFiles["correct"] }) {
  const { source, name, trust, wasFlagged } = file;
  return (
    <select
      aria-label={`Who wrote ${name}`}
      value={trust === "flagged" ? "" : (trust ?? "")}
      onChange={({ currentTarget }) =>
        correct(source, { trust: (currentTarget.value as Trust) || undefined })
      }
    >
      <option value="">{wasFlagged ? "Flagged: in doubt" : "Assumed"}</option>
      <option value="accepted">Accepted as their own</option>
      <option value="supervised">Supervised</option>
    </select>
  );
}

/** A student's work, oldest first, and how each earlier piece compares with the rest. */
export function Timeline({ works }: { works: Milestone[] }) {
  return (
    <ol class="timeline">
      {works.map(({ file, name, modified, label, fit }) => (
        <li key={file}>
          <strong>{label}</strong>
          {modified !== null && !Number.isNaN(new Date(modified).getTime()) && `, ${dates.format(modified)}`}
          <br />
          <bdi>{name}</bdi>
          {fit && (
            <p>
              Against the other earlier work: <FindingBadge finding={fit} />
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
