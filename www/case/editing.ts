// Keeps a text's passages in place while it is edited in a text box.
import type { Entry, Range } from "./draft.ts";

/** A text box holds every line end as one character, and a file may have two. */
export const asInBox = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The place in `text` of a place in its text box. */
export function offsetInText(text: string, offsetInBox: number): number {
  let offset = offsetInBox;
  for (const { index } of text.matchAll(/\r\n/g)) if (index < offset) offset++;
  return offset;
}

/** A selection by hand often misses a few characters at either end. */
const NEARLY_ALL = 0.9;

/** Whether what is typed or pasted next takes the place of the box's text. */
export const isAllSelected = ({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean =>
  selectionEnd - selectionStart >= NEARLY_ALL * value.length;

/** The entry with its text box's new value. Its passages move with the text around them. */
export function edited(entry: Entry, text: string, isReplaced: boolean): Entry {
  const before = asInBox(entry.text);
  if (text === before) return entry;
  const shortest = Math.min(before.length, text.length);
  let head = 0;
  while (head < shortest && before[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const { id, name, fileSha256, about } = entry;
  // Pasting over the whole text makes it another text, however alike the two begin or end.
  if (isReplaced || head + tail === 0) return { id, text, exclude: [], common: [], keep: [] };

  const move = (offset: number, ifReplaced: number) => {
    const inBox = asInBox(entry.text.slice(0, offset)).length;
    if (inBox <= head) return inBox;
    return inBox >= before.length - tail ? inBox + text.length - before.length : ifReplaced;
  };
  const moved = (ranges: Range[]) =>
    ranges
      .map(({ start, end }) => ({ start: move(start, text.length - tail), end: move(end, head) }))
      .filter((range) => range.start < range.end);

  return {
    id,
    text,
    name,
    fileSha256,
    about,
    edited: true,
    exclude: moved(entry.exclude),
    common: moved(entry.common),
    keep: moved(entry.keep),
  };
}
