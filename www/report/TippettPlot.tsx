import type { ComponentChildren } from "preact";
import type { Performance } from "../../js/index.ts";
import { formatNumber } from "../ui/format.ts";
import { percent, scale } from "./plot.tsx";

const HEIGHT = 200;
const TOP = 24;
const BOTTOM = HEIGHT - 24;
const KINDS = ["same", "different"] as const;

interface TippettPlotProps {
  performance: Performance;
  /** One case's place. */
  marker?: { log10Lr: number; label: string };
  children?: ComponentChildren;
}

/** The share of each kind of case that reaches each ratio. The further apart the curves, the better. */
export function TippettPlot({
  performance: { tippett, summary, description },
  marker,
  children,
}: TippettPlotProps) {
  const reach = Math.max(1, ...tippett.map(({ log10Lr }) => log10Lr));
  const x = scale([-reach, reach], [14, 96]);
  const y = scale([0, 1], [BOTTOM, TOP]);
  const across = (log10Lr: number) => percent(x(log10Lr));
  const decades = Math.floor(reach);
  const ticks = Array.from({ length: 2 * decades + 1 }, (_, index) => index - decades);
  return (
    <>
      <svg
        class="plot tippett"
        height={HEIGHT}
        role="img"
        aria-label={`Tippett plot of cases with a known answer${marker ? `, with this case at ${marker.label}` : ""}`}
      >
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <line class="grid" x1={across(-reach)} x2={across(reach)} y1={y(share)} y2={y(share)} />
            <text x={across(-reach)} dx="-6" y={y(share) + 4} text-anchor="end">
              {100 * share}%
            </text>
          </g>
        ))}
        {ticks.map((tick) => (
          <g key={tick}>
            <line class="grid" x1={across(tick)} x2={across(tick)} y1={TOP} y2={BOTTOM} />
            <text x={across(tick)} y={HEIGHT - 6} text-anchor="middle">
              {tick < 0 && "1/"}
              {formatNumber(10 ** Math.abs(tick))}
            </text>
          </g>
        ))}
        {KINDS.flatMap((kind) =>
          tippett.map((to, at) => {
            const from = tippett[at - 1] ?? to;
            const ends = {
              x1: across(from.log10Lr),
              y1: y(from[kind]),
              x2: across(to.log10Lr),
              y2: y(to[kind]),
            };
            return <line key={`${kind} ${to.log10Lr}`} class={`curve ${kind}`} {...ends} />;
          }),
        )}
        {marker && (
          <>
            <line
              class="marker"
              x1={across(marker.log10Lr)}
              x2={across(marker.log10Lr)}
              y1={TOP - 4}
              y2={BOTTOM}
            />
            <text
              class="marker-label"
              x={across(marker.log10Lr)}
              y="13"
              text-anchor={x(marker.log10Lr) > 80 ? "end" : x(marker.log10Lr) < 25 ? "start" : "middle"}
            >
              This case: {marker.label}
            </text>
          </>
        )}
      </svg>
      <p class="row hint plot-key">
        <span>Cases that reach each ratio:</span>
        <span class="same">solid, one author</span>
        <span class="different">dashed, different authors</span>
      </p>
      {children}
      <p class="hint">
        {description} {summary}
      </p>
    </>
  );
}
