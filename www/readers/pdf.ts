import { getDocument, type PDFPageProxy, PDFWorker, Util } from "pdfjs-dist/legacy/build/pdf.mjs";
// Inlined, so that it starts from a blob URL and inherits the page's content security policy.
import InlineWorker from "pdfjs-dist/legacy/build/pdf.worker.mjs?worker&inline";
import type { Reader } from "./formats.ts";
import { toText } from "./paragraphs.ts";
import { type Page, type Piece, toParagraphs } from "./pdf-layout.ts";
import { CAUSES, Unreadable } from "./unreadable.ts";

/** What comes out of a font that does not say which letters its shapes are. */
const NOT_LETTERS = /[\p{Co}\uFFFD]|[^\P{Cc}\s]/gu;
const MOST_NOT_LETTERS = 0.02;
/** A scanner's stamp or a page number is not the page's text. */
const FEWEST_LETTERS_A_PAGE = 30;

/** One worker serves every file, since starting it takes longer than reading an essay. */
let worker: PDFWorker | undefined;

export const read: Reader = async (file) => {
  worker ??= PDFWorker.create({ port: new InlineWorker(), verbosity: 0 });
  const task = getDocument({
    data: await file.arrayBuffer(),
    worker,
    verbosity: 0,
    // A damaged file must be refused, not read in part.
    stopAtErrors: true,
    isEvalSupported: false,
    useWorkerFetch: false,
    useWasm: false,
    useSystemFonts: false,
    disableFontFace: true,
  });
  try {
    const pdf = await task.promise;
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++)
      pages.push(await readPage(await pdf.getPage(number)));
    const text = toText(toParagraphs(pages));
    if (text.length < FEWEST_LETTERS_A_PAGE * pages.length) throw new Unreadable(CAUSES.scan);
    const notLetters = text.match(NOT_LETTERS)?.length ?? 0;
    if (notLetters > MOST_NOT_LETTERS * text.length) throw new Unreadable(CAUSES.garbled);
    return text;
  } catch (error) {
    throw error instanceof Error && error.name === "PasswordException"
      ? new Unreadable(CAUSES.password)
      : error;
  } finally {
    await task.destroy();
  }
};

async function readPage(page: PDFPageProxy): Promise<Page> {
  const viewport = page.getViewport({ scale: 1 });
  const { items, styles } = await page.getTextContent({ includeMarkedContent: true });
  const pieces: Piece[] = [];
  // A tagged PDF says which text is page furniture.
  const tags: unknown[] = [];
  for (const item of items) {
    if (!("str" in item)) {
      if (item.type === "endMarkedContent") tags.pop();
      else tags.push("tag" in item && item.tag);
      continue;
    }
    const [across = 0, slant = 0, , height = 0, left = 0, y = 0] = Util.transform(
      viewport.transform,
      item.transform,
    );
    // Watermarks and stamps in the margin run aslant or upward.
    const isLevel = Math.abs(slant) < Math.abs(across) / 10;
    if (!item.str || !isLevel || tags.includes("Artifact")) continue;
    const monospace = styles[item.fontName]?.fontFamily === "monospace";
    pieces.push({ text: item.str, left, right: left + item.width, y, size: Math.abs(height), monospace });
  }
  return { height: viewport.height, pieces };
}
