import { useEffect, useRef, useState } from "preact/hooks";
import type { PairReport } from "../../js/index.ts";
import { FindingBadge, ratioOf } from "../casework/JobParts.tsx";
import { formatRatio } from "../ui/format.ts";

/** The log10 ratio at which a cell has its full colour. */
const FULL_COLOUR = 2;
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
  useEffect(() => {
    paint(same.current, matrix, 1);
    paint(different.current, matrix, -1);
  }, [matrix]);

  const within = (place: number) => Math.max(0, Math.min(size - 1, Math.floor(place)));
  const nameAt = (place: number) => accounts[order[place] as number]?.name;
  const value = valueAt(matrix, cell);
  const finding =
    value === undefined ? undefined : readings.findLast(({ log10Lr }) => (log10Lr ?? 0) <= value);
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
        <h4>All pairs at a glance</h4>
        <p class="hint">
          Rows and columns are the same accounts, with alike ones side by side: one person's accounts form a
          blue block on the diagonal, but so can strangers who write alike. Point at a square, tap it or use
          the arrow keys to see the pair.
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
            <bdi>{nameAt(cell.column)}</bdi>: <strong>ratio {ratioOf(finding)}</strong>{" "}
            <FindingBadge finding={finding} />{" "}
            <button type="button" class="link" disabled={stale} onClick={() => open(cell)}>
              See the evidence
            </button>
          </>
        )}
      </p>
      <p class="heat-legend hint">
        <span>{formatRatio(-FULL_COLOUR)}, different writers</span>
        <span>1</span>
        <span>{formatRatio(FULL_COLOUR)}, one writer</span>
      </p>
    </figure>
  );
}

/** Paints one direction's ratios as opacity, a pixel a pair, in the colour that the canvas has in CSS. */
function paint(canvas: HTMLCanvasElement | null, matrix: number[][], sign: number): void {
  const context = canvas?.getContext("2d");
  if (!canvas || !context) return;
  const size = matrix.length;
  const image = context.createImageData(size, size);
  const [red = 0, green = 0, blue = 0] = getComputedStyle(canvas).color.match(/\d+/g)?.map(Number) ?? [];
  for (let at = 0; at < size * size; at++) {
    // An account and itself have one writer, which gives a block its diagonal.
    const value = valueAt(matrix, { row: Math.floor(at / size), column: at % size }) ?? FULL_COLOUR / 2;
    image.data.set([red, green, blue, (255 * sign * value) / FULL_COLOUR], at * 4);
  }
  context.putImageData(image, 0, 0);
}
