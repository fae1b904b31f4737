import type { Omission } from "../../js/index.ts";
import type { Input } from "../case/draft.ts";

/** So many characters of what was left out of a file are shown. */
const MOST_SHOWN = 20_000;

/** What the compared files say of themselves, and what their readers left out. */
export function AboutFiles({ inputs }: { inputs: Input[] }) {
  const files = inputs.filter(({ source, about }) => source.role !== "reference" && about?.remarks.length);
  if (!files.length) return null;
  return (
    <section class="card stack tight" aria-label="About the files">
      <h3>About the files</h3>
      <p class="hint">
        None of this is evidence of style, or part of the ratio. Anyone can change the names in a file.
      </p>
      {files.map(({ id, label, name, about }) => (
        <div key={id}>
          <h4>
            {label}: <bdi>{name}</bdi>
          </h4>
          <ul class="notices">
            {about?.remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
          {!!about?.leftOut.length && <Omissions parts={about.leftOut} />}
        </div>
      ))}
    </section>
  );
}

function Omissions({ parts }: { parts: Omission[] }) {
  const all = parts.map(({ reason, text }) => `[${reason}] ${text}`).join("\n");
  return (
    <details class="screen-only">
      <summary>Show what was left out of the file</summary>
      <p class="omissions" dir="auto">
        {all.slice(0, MOST_SHOWN)}
        {all.length > MOST_SHOWN && "…"}
      </p>
    </details>
  );
}
