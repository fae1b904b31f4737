/** A paragraph as a reader found it. */
export interface Paragraph {
  text: string;
  /** What its markup or style calls it. */
  kind?: "quotation" | "code";
  /** How far all its lines stand from the left margin, in points. Lists and hanging lines have none. */
  indent?: number;
  monospace?: boolean;
}

/** Style guides indent a block quotation by half an inch, and a narrow tab stop is a quarter. */
const QUOTATION_INDENT = { least: 17, most: 110 };
/** A shorter indented line is a heading, an address or a signature. */
const QUOTATION_LETTERS = 80;

/** The value that most of the text has. */
export function usual<T extends { text: string }, V>(parts: readonly T[], of: (part: T) => V): V | undefined {
  const weights = new Map<V, number>();
  for (const part of parts) weights.set(of(part), (weights.get(of(part)) ?? 0) + part.text.length);
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The paragraphs as plain text, without code, and with `> ` before quoted lines, which the engine leaves out. */
export function toText(paragraphs: readonly Paragraph[]): string {
  const filled = paragraphs.filter(({ text }) => text.trim());
  const unmarked = filled.filter(({ kind }) => !kind);
  const margin = usual(unmarked, ({ indent }) => Math.round(indent ?? 0)) ?? 0;
  const isTypescript = usual(unmarked, ({ monospace }) => !!monospace);
  const isQuoted = ({ text, kind, indent = 0 }: Paragraph): boolean => {
    const isInset = indent - margin >= QUOTATION_INDENT.least && indent - margin <= QUOTATION_INDENT.most;
    return kind === "quotation" || (isInset && text.length >= QUOTATION_LETTERS);
  };
  const prose = filled.filter(({ kind, monospace }) => kind !== "code" && (isTypescript || !monospace));
  // A document that is all "code" is plain text that some program wrapped so.
  return (prose.length ? prose : filled)
    .map((paragraph) => paragraph.text.trim().replace(/^/gm, isQuoted(paragraph) ? "> " : ""))
    .join("\n\n");
}

/** What a word processor's style name, which is stored in English, says of a paragraph. */
export function kindOfStyle(name: string): Paragraph["kind"] {
  if (/quot(e|ation)|block ?text/i.test(name)) return "quotation";
  return /\bcode\b|sourcecode|preformatted|verbatim|listing/i.test(name) ? "code" : undefined;
}

export const isMonospace = (font = ""): boolean => /courier|consolas|menlo|monaco|mono(?!type)/i.test(font);

const POINTS: Record<string, number> = { pt: 1, px: 0.75, pc: 12, em: 12, in: 72, cm: 28.35, mm: 2.835 };

/** A length such as "1.27cm", in points. */
export function toPoints(length = ""): number {
  const [, number = "0", unit = ""] = /^\s*(-?[\d.]+)([a-z]*)/.exec(length) ?? [];
  return Number(number) * (POINTS[unit] ?? 0);
}
