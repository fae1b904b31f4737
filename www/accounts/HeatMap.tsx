import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Finding, PairReport, Support } from "../../js/index.ts";
import { FindingBadge } from "../casework/FindingBadge.tsx";

const OPACITIES: Record<Support, number> = {
  none: 0,
  weak: 0.3,
  moderate: 0.7,
  moderatelyStrong: 1,
  strong: 1,
};
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Cell {
  row: number;
  column: number;
}

interface HeatMapProps {
  report: PairReport;
  stale: boolean;
  onOpen: (first: number, second: number) => void;
}

const valueAt = (matrix: number[][], { row, column }: Cell): number | undefined =>
  matrix[Math.max(row, column)]?.[Math.min(row, column)];

const readingOf = (readings: Finding[], value: number | undefined): Finding | undefined =>
  value === undefined ? undefined : readings.findLast(({ log10Lr }) => (log10Lr ?? 0) <= value);

const opacityOf = (finding: Finding | undefined): number => OPACITIES[finding?.support ?? "none"];

/** Every pair's ratio. The engine has put alike accounts side by side, so one writer's form a block. */
export function HeatMap({
  report: { order, matrix, accounts, pairs, readings },
  stale,
  onOpen,
}: HeatMapProps) {
  const size = order.length;
  const [cell, setCell] = useState<Cell>({
    row: order.indexOf(pairs[0]?.first ?? 0),
    column: order.indexOf(pairs[0]?.second ?? 0),
  });
  const marker = useRef<HTMLSpanElement>(null);
  const isTouch = useRef(false);
  const same = useRef<HTMLCanvasElement>(null);
  const different = useRef<HTMLCanvasElement>(null);
  const steps = useMemo(
    () => readings.filter(({ label }, at) => label !== readings[at - 1]?.label),
    [readings],
  );
  useEffect(() => {
    paint(same.current, matrix, steps);
    paint(different.current, matrix, steps);
  }, [matrix]);

  const within = (place: number) => Math.max(0, Math.min(size - 1, Math.floor(place)));
  const nameAt = (place: number) => accounts[order[place] as number]?.name;
  const finding = readingOf(readings, valueAt(matrix, cell));
  const share = (places: number) => `${(100 * places) / size}%`;

  function cellAt(event: MouseEvent): Cell {
    const { left, top, width, height } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return {
      row: within(((event.clientY - top) / height) * size),
      column: within(((event.clientX - left) / width) * size),
    };
  }

  function onClick(event: MouseEvent) {
    // A click that a key made has no place.
    const chosen = event.detail ? cellAt(event) : cell;
    setCell(chosen);
    // A finger can't point first, so a tap only shows the pair.
    if (!(event.detail && isTouch.current)) open(chosen);
  }

  function open({ row, column }: Cell) {
    if (row !== column) onOpen(order[row] as number, order[column] as number);
  }

  function onKeyDown(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    setCell({ row: within(cell.row + move[0]), column: within(cell.column + move[1]) });
    requestAnimationFrame(() => marker.current?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  const names = (side: keyof Cell) => (
    <ol class={`heat-${side}s`} aria-hidden="true">
      {order.map((account, place) => (
        <li key={account} class={place === cell[side] ? "current" : undefined}>
          {nameAt(place)}
        </li>
      ))}
    </ol>
  );

  return (
    <figure class="heat-map stack tight">
      <figcaption>
        <h4>Pairs at a glance</h4>
        <p class="hint">
          Rows and columns are the same accounts, with alike ones side by side: one person's accounts form a
          blue block on the diagonal, but so can different people who write alike. Point at a square, tap it
          or use the arrow keys to see the pair.
        </p>
      </figcaption>
      <div class="heat-grid" style={{ "--size": size }}>
        <span class="corner" />
        {names("column")}
        {names("row")}
        <button
          type="button"
          aria-label="Heat map. The arrow keys move between pairs."
          onPointerDown={({ pointerType }) => {
            isTouch.current = pointerType === "touch";
          }}
          onPointerMove={(event) => event.pointerType === "touch" || setCell(cellAt(event))}
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          <canvas ref={same} class="same" width={size} height={size} />
          <canvas ref={different} class="different" width={size} height={size} />
          <span
            ref={marker}
            style={{ top: share(cell.row), left: share(cell.column), width: share(1), height: share(1) }}
          />
        </button>
      </div>
      <p class="heat-reading" aria-live="polite">
        <bdi>{nameAt(cell.row)}</bdi>
        {finding && (
          <>
            {" and "}
            <bdi>{nameAt(cell.column)}</bdi>: <strong>ratio {finding.writtenRatio}</strong>{" "}
            <FindingBadge finding={finding} />{" "}
            <button type="button" class="link" disabled={stale} onClick={() => open(cell)}>
              See the evidence
            </button>
          </>
        )}
      </p>
      <p class="heat-legend row hint">
        {steps.map((step) => (
          <span key={step.label}>
            <span class={step.verdict} style={{ "--opacity": opacityOf(step) }} /> {step.label}
          </span>
        ))}
      </p>
    </figure>
  );
}

/** Paints the pairs whose verdict is the canvas's class, a pixel a pair, in the colour that it has in CSS. */
function paint(canvas: HTMLCanvasElement | null, matrix: number[][], steps: Finding[]): void {
  const context = canvas?.getContext("2d");
  if (!canvas || !context) return;
  const [size, verdict] = [matrix.length, canvas.className];
  const image = context.createImageData(size, size);
  const colour = getComputedStyle(canvas).color.match(/\d+/g)?.map(Number) ?? [];
  const fill = (row: number, column: number, opacity: number) => {
    const at = 4 * (row * size + column);
    image.data.set(colour, at);
    image.data[at + 3] = 255 * opacity;
  };
  matrix.forEach((values, row) => {
    // An account and itself have one writer, which gives a block its diagonal.
    if (verdict === "same") fill(row, row, OPACITIES.moderate);
    values.forEach((value, column) => {
      const step = readingOf(steps, value);
      if (step?.verdict !== verdict) return;
      fill(row, column, opacityOf(step));
      fill(column, row, opacityOf(step));
    });
  });
  context.putImageData(image, 0, 0);
}
