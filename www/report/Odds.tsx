import type { Evidence } from "../../js/index.ts";

export function Odds({ evidence: { propositions, odds } }: { evidence: Evidence }) {
  return (
    <section class="stack tight keep-together">
      <h3>What it does to the odds</h3>
      <p>The ratio weighs two propositions:</p>
      <ol class="notices">
        <li>{propositions.same}</li>
        <li>{propositions.different}</li>
      </ol>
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
