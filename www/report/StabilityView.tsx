import type { Stability } from "../../js/index.ts";

export function StabilityView({ stability: { interval, variations } }: { stability: Stability }) {
  return (
    <section class="card stack tight keep-together">
      <h3>How firm the ratio is</h3>
      <p>{interval.statement}</p>
      <table class="variations">
        <thead>
          <tr>
            <th scope="col">The case</th>
            <th scope="col" class="number">
              Ratio
            </th>
            <th scope="col">Result</th>
          </tr>
        </thead>
        <tbody>
          {variations.map(({ change, ratio, label }) => (
            <tr key={change}>
              <th scope="row">{change}</th>
              <td class="number">{ratio}</td>
              <td>{label}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
