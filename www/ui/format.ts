const numbers = new Intl.NumberFormat("en");
const languages = new Intl.DisplayNames("en", { type: "language" });

export const formatNumber = (value: number): string => numbers.format(value);

/** "1 word", "1,200 words". */
export const formatCount = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export function languageName(code: string): string {
  try {
    return languages.of(code) ?? code;
  } catch {
    // A user's model may name a language by any code.
    return code;
  }
}

const EXCERPT_LENGTH = 90;

/** A passage on one line, without its middle if it is long. */
export function excerpt(text: string, { start, end }: { start: number; end: number }): string {
  const half = EXCERPT_LENGTH / 2;
  const parts =
    end - start <= EXCERPT_LENGTH
      ? [text.slice(start, end)]
      : [
          text.slice(start, start + half).replace(/\s+\S{0,20}$/, ""),
          text.slice(end - half, end).replace(/^\S{0,20}\s+/, ""),
        ];
  return parts.join(" … ").replace(/\s+/g, " ").trim();
}
