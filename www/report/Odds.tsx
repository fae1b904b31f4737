import type { Evidence } from "../../js/index.ts";
import type { Particulars } from "../case/draft.ts";

export function Odds({
  evidence: { propositions, odds },
  particulars,
}: {
  evidence: Evidence;
  particulars: Particulars;
}) {
  const same = particulars.same?.trim() || propositions.same;
  const different = particulars.different?.trim() || propositions.different;
  return (
    <section class="stack tight keep-together">
      <h3>What it does to the odds</h3>
      <p>The ratio weighs two propositions:</p>
      <ol class="notices">
        <li>{same}</li>
        <li>{different}</li>
      </ol>
      {(same !== propositions.same || different !== propositions.different) && (
        <p class="hint">
          That is the examiner’s wording. The ratio holds only as far as it means the same as these:{" "}
          <q>{propositions.same}</q> <q>{propositions.different}</q>
        </p>
      )}
      <table>
        <thead>
          <tr>
            <th scope="col">If other evidence puts the first at</th>
            <th scope="col">this result makes it</th>
          </tr>
        </thead>
        <tbody>
          {odds.map(({ prior, posterior }) => (
            <tr key={prior}>
              <th scope="row">{prior}</th>
              <td>{posterior}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
