import type { Validation } from "../../js/index.ts";
import { formatNumber, formatPercent, formatRatio } from "../ui/format.ts";
import { Hatching, percent, scale } from "./plot.tsx";

const HEIGHT = 190;
const TOP = 24;
const BOTTOM = HEIGHT - 24;
const MIDDLE = (TOP + BOTTOM) / 2;

interface ValidationPlotProps {
  validation: Validation;
  log10Lr: number;
  ratio: number | undefined;
}

/** Same-author cases rise from the middle line, and different-author cases hang from it. */
export function ValidationPlot({ validation, log10Lr, ratio }: ValidationPlotProps) {
  const bins = validation.bins.filter(({ same, different }) => same + different > 0);
  const reach = Math.max(1, Math.abs(log10Lr), ...bins.flatMap(({ from, to }) => [-from, to]));
  const x = scale([-reach, reach], [6, 94]);
  const height = scale(
    [0, Math.max(...bins.flatMap((bin) => [bin.same, bin.different]))],
    [0, MIDDLE - TOP - 4],
  );
  const decades = Math.floor(reach);
  const ticks = Array.from({ length: 2 * decades + 1 }, (_, index) => index - decades);
  const here = percent(x(log10Lr));

  return (
    <section class="stack tight keep-together">
      <h3>Among cases with a known answer</h3>
      <svg
        class="plot"
        height={HEIGHT}
        role="img"
        aria-label={`The ratios of cases with a known answer, with this case at ${formatRatio(log10Lr, ratio)}`}
      >
        <Hatching>
          {(hatched) =>
            bins.map(({ from, to, same, different }) => {
              const across = { x: percent(x(from)), width: percent(x(to) - x(from)) };
              return (
                <g key={from} class="bars">
                  <rect {...across} class="fill-same" y={MIDDLE - height(same)} height={height(same)} />
                  <rect {...across} fill={hatched} y={MIDDLE} height={height(different)} />
                </g>
              );
            })
          }
        </Hatching>
        <line class="axis" x1="0" x2="100%" y1={MIDDLE} y2={MIDDLE} />
        {ticks.map((tick) => (
          <text key={tick} x={percent(x(tick))} y={HEIGHT - 6} text-anchor="middle">
            {formatRatio(tick)}
          </text>
        ))}
        <line class="marker" x1={here} x2={here} y1={TOP - 4} y2={BOTTOM} />
        <text
          class="marker-label"
          x={here}
          y="13"
          text-anchor={x(log10Lr) > 85 ? "end" : x(log10Lr) < 15 ? "start" : "middle"}
        >
          This case: {formatRatio(log10Lr, ratio)}
        </text>
      </svg>
      <p class="row hint plot-key">
        <span class="same">Above the line: one author</span>
        <span class="different">Below, hatched: different authors</span>
      </p>
      <p>
        A ratio at least this far to the {log10Lr < 0 ? "left" : "right"} was reached by{" "}
        <strong>{formatPercent(validation.sameAsStrong)}</strong> of {formatNumber(validation.sameCases)}{" "}
        same-author cases and <strong>{formatPercent(validation.differentAsStrong)}</strong> of{" "}
        {formatNumber(validation.differentCases)} different-author cases.
      </p>
      <p class="hint">{validation.description}</p>
    </section>
  );
}
