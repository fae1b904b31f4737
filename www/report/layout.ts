// Cuts texts into pages, and pages into runs that are each drawn one way.
import type { Exclusion, Mark, Span, Ways } from "../../js/index.ts";
import { type Input, type Range, sourceKey } from "../case/draft.ts";

/** The characters that are drawn at once. */
const PAGE_LENGTH = 60_000;

/** A text, or as much of it as goes on one page. */
export interface Piece extends Range {
  input: Input;
}

export function paginate(inputs: Input[]): Piece[][] {
  const pages: Piece[][] = [];
  let room = 0;
  for (const input of inputs) {
    for (let start = 0, end = 0; start < input.text.length; start = end) {
      end = pageEnd(input.text, start);
      if (end - start > room) {
        pages.push([]);
        room = PAGE_LENGTH;
      }
      pages.at(-1)?.push({ input, start, end });
      room -= end - start;
    }
  }
  return pages;
}

function pageEnd(text: string, start: number): number {
  if (text.length - start <= PAGE_LENGTH) return text.length;
  return start + (text.slice(start, start + PAGE_LENGTH).lastIndexOf(" ") + 1 || PAGE_LENGTH);
}

export const touches = (span: Span, { input, start, end }: Piece): boolean =>
  span.start < end && span.end > start && sourceKey(span.source) === sourceKey(input.source);

export interface Layers {
  meanings: Ways;
  marks: Mark[];
  exclusions: Exclusion[];
  departing: Span[];
  sought: Span | undefined;
}

export interface Run extends Range {
  mark: Mark | undefined;
  exclusion: Exclusion | undefined;
  departing: boolean;
  sought: boolean;
}

export function runsOf(piece: Piece, layers: Layers): Run[] {
  const edges = new Set([piece.start, piece.end]);
  /** Notes a layer's edges, and gives a look-up for rising offsets. */
  function layer<T extends { span: Span }>(all: T[]): (offset: number) => T | undefined {
    const items = all.filter(({ span }) => touches(span, piece)).sort((a, b) => b.span.start - a.span.start);
    for (const { span } of items)
      edges.add(Math.max(span.start, piece.start)).add(Math.min(span.end, piece.end));
    return (offset) => {
      while ((items.at(-1)?.span.end ?? Infinity) <= offset) items.pop();
      const next = items.at(-1);
      return next && next.span.start <= offset ? next : undefined;
    };
  }
  const markAt = layer(layers.marks);
  const exclusionAt = layer(layers.exclusions);
  const departingAt = layer(layers.departing.map((span) => ({ span })));
  const soughtAt = layer(layers.sought ? [{ span: layers.sought }] : []);

  const offsets = [...edges].sort((a, b) => a - b);
  return offsets.slice(0, -1).map((start, index) => ({
    start,
    end: offsets[index + 1] ?? piece.end,
    mark: markAt(start),
    exclusion: exclusionAt(start),
    departing: !!departingAt(start),
    sought: !!soughtAt(start),
  }));
}
