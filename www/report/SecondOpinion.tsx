import type { CategoryVote, Opinion } from "../../js/index.ts";
import { Fold } from "./Fold.tsx";
import { percent, scale } from "./plot.tsx";

/** The 2016 method's vote. */
export function SecondOpinion({ opinion }: { opinion: Opinion | null | undefined }) {
  return (
    <Fold title="Second opinion: an older, simpler method">
      {opinion ? <Votes opinion={opinion} /> : <p class="hint">That method does not know this language.</p>}
    </Fold>
  );
}

function Votes({ opinion }: { opinion: Opinion }) {
  return (
    <div class="stack tight">
      <p>
        <strong>{opinion.headline}</strong>
      </p>
      <p class="hint">
        The method of Halvani, Winter and Pflug (2016) takes a vote among kinds of feature. It gives no
        strength of evidence, and plays no part in the result above. It is not topic-blind, whatever the
        setting: it reads every word. {opinion.accuracy?.statement}
      </p>
      <table class="votes">
        <thead>
          <tr>
            <th scope="col">Feature</th>
            <th scope="col">Similarity (dot) against its threshold (line)</th>
            <th scope="col">Vote</th>
          </tr>
        </thead>
        <tbody>
          {opinion.categories.map((category) => (
            <tr key={category.id} class={category.inEnsemble ? undefined : "muted"}>
              <th scope="row">
                {category.name}
                <div class="hint">{category.description}</div>
              </th>
              <td>
                <Gauge {...category} />
              </td>
              <td>{category.label}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Gauge({ gauge, figures, vote }: CategoryVote) {
  const x = scale([0, 1], [3, 97]);
  return (
    <>
      <svg class="plot" height="16" aria-hidden="true">
        <line class="axis" x1="3%" x2="97%" y1="8" y2="8" />
        {gauge !== null && <circle class={`fill-${vote}`} cx={percent(x(gauge))} cy="8" r="5" />}
        <line class="marker" x1="50%" x2="50%" y1="0" y2="16" />
      </svg>
      <span class="hint">{figures}</span>
    </>
  );
}
