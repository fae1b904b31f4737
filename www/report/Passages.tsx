import type { Fit, PassagePlot, Span } from "../../js/index.ts";
import { type Input, inputAt } from "../case/draft.ts";
import { excerpt, formatNumber } from "../ui/format.ts";
import { percent, scale } from "./plot.tsx";

const HEIGHT = 170;
/** Past this many passages, only the flagged ones get a dot. */
const MOST_DOTS = 80;
const MOST_LISTED = 20;

interface PassagesProps {
  plot: PassagePlot;
  partWritten: Span[];
  inputs: Input[];
  onShow: (span: Span) => void;
}

export function Passages({ plot, partWritten, inputs, onShow }: PassagesProps) {
  const quoted = (span: Span) => (
    <p key={span.start}>
      <button type="button" class="link" onClick={() => onShow(span)}>
        <q dir="auto">{excerpt(inputAt(inputs, span.source).text, span)}</q>
      </button>
    </p>
  );
  return (
    <section class="stack tight keep-together">
      <h3>Along the questioned text</h3>
      {partWritten.length > 0 && (
        <div class="misfit">
          <p>This part reads unlike the rest, and unlike the known writing:</p>
          {partWritten.map(quoted)}
        </div>
      )}
      {plot.points.length > 0 && <Line {...plot} />}
      <p>{plot.summary}</p>
      {plot.flagged.slice(0, MOST_LISTED).map(quoted)}
      {plot.flagged.length > MOST_LISTED && <p class="hint">The rest are marked in the text.</p>}
    </section>
  );
}

function Line({ points, threshold }: PassagePlot) {
  const values = points.map(({ value }) => value);
  const lowest = values.reduce((a, b) => Math.min(a, b), threshold - 0.5);
  const highest = values.reduce((a, b) => Math.max(a, b), threshold + 1);
  const [first, last] = [points[0]?.word ?? 0, points.at(-1)?.word ?? 0];
  const x = scale([0, first + last], [0, 100]);
  const y = scale([lowest, highest], [HEIGHT - 46, 26]);
  return (
    <svg class="plot" height={HEIGHT} role="img" aria-label="How like the known writing each passage is">
      <rect
        class="fill-different-wash"
        x="0"
        width="100%"
        y={y(threshold)}
        height={HEIGHT - 22 - y(threshold)}
      />
      <line class="axis dashed" x1="0" x2="100%" y1={y(threshold)} y2={y(threshold)} />
      <text x="0" y="12">
        ↑ More like the known writing
      </text>
      <text class="fill-different" x="6" y={HEIGHT - 28}>
        Departs from it
      </text>
      <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <polyline
          class="trace"
          points={points.map(({ word, value }) => `${x(word)},${y(value)}`).join(" ")}
        />
      </svg>
      {points
        .filter(({ flagged }) => flagged || points.length <= MOST_DOTS)
        .map(({ word, value, flagged }) => (
          <circle
            key={word}
            class={flagged ? "fill-different" : ""}
            cx={percent(x(word))}
            cy={y(value)}
            r={flagged ? 5 : 3}
          />
        ))}
      <text x="0" y={HEIGHT - 6}>
        Start
      </text>
      <text x="50%" y={HEIGHT - 6} text-anchor="middle">
        Word {formatNumber(Math.round((first + last) / 2))}
      </text>
      <text x="100%" y={HEIGHT - 6} text-anchor="end">
        End
      </text>
    </svg>
  );
}

/** With more known texts than this, only those that do not fit are listed. */
const MOST_FITS = 8;

export function Fits({ fits, inputs }: { fits: Fit[]; inputs: Input[] }) {
  if (!fits.length) return null;
  const listed = fits.filter(({ flagged }) => flagged || fits.length <= MOST_FITS);
  return (
    <section class="stack tight keep-together">
      <h3>Do the known texts agree?</h3>
      {listed.map(({ source, flagged, message }) => {
        const { id, name } = inputAt(inputs, source);
        return (
          <p key={id} class={flagged ? "misfit" : undefined}>
            {message} <bdi class="hint">{name}</bdi>
          </p>
        );
      })}
      {listed.length < fits.length && (
        <p>
          {formatNumber(listed.length)} of the {formatNumber(fits.length)} known texts stand apart from the
          rest.
        </p>
      )}
    </section>
  );
}
