// A PDF holds only letters and their places. This finds its lines, its page furniture and its paragraphs.
import { type Paragraph, usual } from "./paragraphs.ts";

/** A run of text, or a whole line. Lengths are in points, and `y` is the baseline from the top. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  monospace: boolean;
  /** Whether a line starts as a footnote does. */
  numbered?: boolean;
}

export interface Page {
  height: number;
  pieces: Piece[];
}

/** A line, and how far it stands from the two edges of its column. */
interface Line extends Piece {
  indent: number;
  room: number;
}

/** Notes and their marks are set smaller than this share of the body's type. */
const SMALL_TYPE = 0.9;
/** The shares of a page's height, at its head and foot, where repeated and lone lines are furniture. */
const EDGE = { repeated: 0.15, lone: 0.09 };
/** A gap of so many usual line spacings parts paragraphs. */
const WIDE_GAP = 1.3;
/** Lines that start farther apart than this are in different columns. */
const COLUMN_POINTS = 120;
/** Lines that start nearer together than this are flush. */
const FLUSH_POINTS = 6;

const PAGE_NUMBER = /^[-–—\s]*(\p{L}+\.? )?\d{1,4}( ?(\/|\p{L}{1,3}) ?\d{1,4})?[-–—\s]*$/u;
const SENTENCE_END = /[.!?:…]["'’”»)]*$/;
const BULLET = /^[•◦▪‣●○■\p{Co}]\s*/u;
const LIST_NUMBER = /^(\d{1,2}|[a-z])[.)]\s/;

export function toParagraphs(pages: readonly Page[]): Paragraph[] {
  const lined = pages.map(({ height, pieces }) => ({ height, pieces: toLines(pieces) }));
  const steps = lined.flatMap(({ pieces }) =>
    pieces.map((line, at) => ({ ...line, step: Math.round((pieces[at + 1]?.y ?? line.y) - line.y) })),
  );
  const spacing =
    usual(
      steps.filter(({ step }) => step > 0),
      ({ step }) => step,
    ) ?? 0;
  const size = usual(steps, (line) => Math.round(line.size)) ?? 0;
  const lines = withoutFurniture(lined, spacing).flatMap((page) => measured(withoutFootnotes(page, size)));

  const paragraphs: Line[][] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    if (open && continues(open, line, spacing)) open.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs.map(toParagraph);
}

function toLines(pieces: readonly Piece[]): Piece[] {
  const lines: Piece[][] = [];
  for (const piece of pieces) {
    const first = lines.at(-1)?.[0];
    if (first && Math.abs(piece.y - first.y) < Math.max(piece.size, first.size) / 2)
      lines.at(-1)?.push(piece);
    else if (piece.text.trim()) lines.push([piece]);
  }
  return lines.map((line) => {
    const size = usual(line, (piece) => piece.size) ?? 0;
    const y = usual(line, (piece) => piece.y) ?? 0;
    const isNoteMark = (piece: Piece) =>
      piece.size < size * SMALL_TYPE && piece.y < y && /^[\d*†]+$/.test(piece.text);
    const spaced = line.map((piece, at) => {
      const gap = piece.left - (line[at - 1]?.right ?? piece.left);
      return isNoteMark(piece) ? "" : Math.abs(gap) > size / 2 ? ` ${piece.text}` : piece.text;
    });
    return {
      text: spaced.join("").replace(/ +/g, " ").trim(),
      left: line[0]?.left ?? 0,
      right: line.at(-1)?.right ?? 0,
      y,
      size,
      monospace: !!usual(line, (piece) => piece.monospace),
      numbered: /^[\d*†]/.test(line[0]?.text ?? ""),
    };
  });
}

/** Drops running heads, running feet and page numbers. */
function withoutFurniture(pages: readonly Page[], spacing: number): Piece[][] {
  const pattern = ({ text, y }: Piece) => `${Math.round(y / FLUSH_POINTS)} ${text.replace(/\d+/g, "0")}`;
  const uses = new Map<string, number>();
  for (const key of pages.flatMap(({ pieces }) => pieces.map(pattern)))
    uses.set(key, (uses.get(key) ?? 0) + 1);
  return pages.map(({ height, pieces }) =>
    pieces.filter((line) => {
      const edge = Math.min(line.y, height - line.y) / height;
      if (edge > EDGE.repeated) return true;
      if ((uses.get(pattern(line)) ?? 0) > 1) return false;
      const distances = pieces.map(({ y }) => Math.abs(y - line.y)).filter((distance) => distance > 1);
      const isLone = distances.every((distance) => distance > spacing * WIDE_GAP);
      const isLabel = edge < EDGE.lone && line.text.length < 60 && !SENTENCE_END.test(line.text);
      return !(isLone && (isLabel || PAGE_NUMBER.test(line.text)));
    }),
  );
}

/** Drops the small type at the foot of each column, from the first note on. */
function withoutFootnotes(lines: readonly Piece[], size: number): Piece[] {
  const kept: Piece[] = [];
  let notes: Piece[] = [];
  for (const line of lines) {
    if (line.size < size * SMALL_TYPE && kept.length && (notes.length || line.numbered)) {
      notes.push(line);
      continue;
    }
    // Small type with more text under it was no footnote.
    if (notes[0] && line.y > notes[0].y) kept.push(...notes);
    kept.push(line);
    notes = [];
  }
  return kept;
}

function measured(lines: readonly Piece[]): Line[] {
  const columns = new Map<number, { left: number; right: number }>();
  const columnAt = (start: number) => {
    const near = lines.filter(({ left }) => Math.abs(left - start) < COLUMN_POINTS);
    const rights = near.map(({ right }) => right).sort((a, b) => a - b);
    // Not the very widest, which may be a title over two columns.
    const right = rights[Math.floor(rights.length * 0.8)] ?? 0;
    return { left: usual(near, ({ left }) => Math.round(left)) ?? 0, right };
  };
  return lines.map((line) => {
    const start = Math.round(line.left);
    const column = columns.get(start) ?? columnAt(start);
    columns.set(start, column);
    return { ...line, indent: line.left - column.left, room: column.right - line.right };
  });
}

function continues(paragraph: readonly Line[], next: Line, spacing: number): boolean {
  const last = paragraph.at(-1) as Line;
  const shift = next.indent - last.indent;
  const letterWidth = (next.right - next.left) / next.text.length;
  const nextWord = ((next.text.split(" ")[0] ?? "").length + 2) * letterWidth * 1.25;
  // A block quotation may be set in from the right as well.
  const inset = Math.abs(shift) < FLUSH_POINTS ? Math.max(last.indent, 0) : 0;
  const isShort = last.room - inset > nextWord;
  return !(
    next.y - last.y > spacing * WIDE_GAP ||
    Math.abs(next.size - last.size) > 1 ||
    BULLET.test(next.text) ||
    (isShort && (SENTENCE_END.test(last.text) || !/^\p{Ll}/u.test(next.text))) ||
    (paragraph.length > 1 && Math.abs(shift) > FLUSH_POINTS && SENTENCE_END.test(last.text))
  );
}

function toParagraph(lines: readonly Line[]): Paragraph {
  const indents = lines.map(({ indent }) => indent);
  const least = indents.reduce((a, b) => Math.min(a, b));
  // Line ends stay, so that the engine can rejoin the words that they split.
  const text = lines.map((line) => line.text).join("\n");
  const isBlock = lines.length > 1 && indents.every((indent) => indent - least < FLUSH_POINTS);
  return {
    text: text.replace(BULLET, ""),
    indent: isBlock && !BULLET.test(text) && !LIST_NUMBER.test(text) ? least : 0,
    monospace: usual(lines, ({ monospace }) => monospace),
  };
}
