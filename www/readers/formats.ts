import { checkSize, LIMITS } from "./limits.ts";
import { CAUSES, Unreadable } from "./unreadable.ts";

/** The engine's one way from plain bytes to text. */
export type Decode = (bytes: Blob) => Promise<string>;

/** From a file to the writer's prose. */
export type Reader = (file: Blob, decode: Decode) => Promise<string>;

/** Each library is loaded when the first file needs it. */
const READERS = new Map<string, () => Promise<{ read: Reader }>>([
  [".txt", async () => ({ read: (file, decode) => decode(file) })],
  [".md", () => import("./markdown.ts")],
  [".html", () => import("./html.ts")],
  [".docx", () => import("./docx.ts")],
  [".odt", () => import("./odt.ts")],
  [".pdf", () => import("./pdf.ts")],
  [".eml", () => import("./mail.ts")],
]);
const OTHER_ENDINGS = new Map([
  ["", ".txt"],
  [".text", ".txt"],
  [".markdown", ".md"],
  [".htm", ".html"],
]);

/** The endings that can be read, for a file picker. */
export const ACCEPTED = [...READERS.keys(), ...OTHER_ENDINGS.keys()].filter(Boolean).join(",");

export const endingOf = (name: string): string => /\.[^./\\]*$/.exec(name)?.[0].toLowerCase() ?? "";

/** The reader for a file, which is refused here if its name or size rules it out. */
export async function readerFor(name: string, size: number): Promise<Reader> {
  const ending = endingOf(name);
  const load = READERS.get(OTHER_ENDINGS.get(ending) ?? ending);
  if (ending === ".doc") throw new Unreadable(CAUSES.oldWord);
  if (!load) {
    throw new Unreadable(
      `is of a kind that cannot be read. Save it as one of ${[...READERS.keys()].join(" ")}.`,
    );
  }
  if (size === 0) throw new Unreadable(CAUSES.empty);
  checkSize("has", size, LIMITS.fileBytes);
  return (await loaded(load())).read;
}

/** A library that does not arrive is no fault of the file. */
export const loaded = <T>(library: Promise<T>): Promise<T> =>
  library.catch(() => {
    throw new Unreadable(
      "needs a reader that could not be downloaded. Check your connection, and try again.",
    );
  });
