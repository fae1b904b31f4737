// The benchmark's inputs, drawn from the corpora and written to a scratch folder.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";

/** @typedef {{ known: string[], questioned: string, same: boolean, known_author: string }} Problem */
/** @typedef {{ known: string[], questioned: string, reference?: string[] }} Texts */
/** @typedef {{ known: string, questioned: string }} Writer */

export const scratch = mkdtempSync(join(tmpdir(), "samehand-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/**
 * Writes a scratch file, and returns its path.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function write(name, content) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** @param {unknown[]} records */
export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/**
 * @param {string} corpora
 * @param {string} file
 */
export function readRecords(corpora, file) {
  const lines = gunzipSync(readFileSync(join(corpora, file))).toString();
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * Every English writer once, bloggers first.
 * @param {string} corpora
 * @returns {Writer[]}
 */
export function englishWriters(corpora) {
  const names = readdirSync(join(corpora, "test")).flatMap(
    (file) => /^en-.*(?=\.jsonl\.gz)/.exec(file) ?? [],
  );
  return [...new Set(["en-blogs", ...names])].flatMap((name) => {
    /** @type {Problem[]} */
    const problems = readRecords(corpora, `test/${name}.jsonl.gz`).filter(({ same }) => same);
    const byAuthor = new Map(problems.map((problem) => [problem.known_author, problem]));
    return [...byAuthor.values()].map(({ known, questioned }) => ({ known: known.join("\n\n"), questioned }));
  });
}

/**
 * A known and a questioned text of `size` characters each. The engine leaves out repeated passages, which
 * would flatter it, so text that is needed again comes back with its words in another order.
 * @param {Writer[]} writers
 * @param {number} size
 */
export function textsOfSize(writers, size) {
  const grow = (/** @type {string[]} */ texts) => {
    let text = texts.join("\n\n");
    const words = text.split(" ");
    for (let stride = 2; text.length < size; stride++) {
      for (let start = 0; start < stride; start++)
        text += words.filter((_, at) => at % stride === start).join(" ");
    }
    return text.slice(0, size).toWellFormed();
  };
  return {
    known: [grow(writers.map(({ known }) => known))],
    questioned: grow(writers.map(({ questioned }) => questioned)),
  };
}

const PIECE = /\S[\s\S]{2499}\S*/g;
/** @type {string[] | undefined} */
let allPieces;

/**
 * Stretches of English of 2,500 characters, each by one writer, drawn evenly from all of `train`.
 * @param {string} corpora
 * @param {number} count
 */
export function pieces(corpora, count) {
  const files = readdirSync(join(corpora, "train")).filter((file) => /^en-.*\.jsonl\.gz$/.test(file));
  allPieces ??= files.flatMap((file) => {
    const byAuthor = new Map();
    for (const { author, text = "" } of readRecords(corpora, `train/${file}`))
      byAuthor.set(author, `${byAuthor.get(author) ?? ""}${text}\n\n`);
    return [...byAuthor.values()].flatMap((text) => text.match(PIECE) ?? []);
  });
  const all = allPieces;
  if (all.length < count)
    throw new Error(`The corpora have English for ${all.length} accounts, not ${count}.`);
  return Array.from({ length: count }, (_, at) => String(all[Math.floor((at * all.length) / count)]));
}

/** @param {string[]} texts */
export const accountsOf = (texts) => texts.map((text, at) => ({ name: `u${at}`, posts: [text] }));

/** @param {string[]} texts */
export const writeTable = (texts) =>
  write(`${texts.length} accounts.jsonl`, jsonLines(texts.map((text, at) => ({ author: `u${at}`, text }))));

/**
 * A case's files, and the command line's arguments for them.
 * @param {string} folder
 * @param {Texts} texts
 */
export function writeCase(folder, { known, questioned, reference = [] }) {
  const files = {
    known: [write(`${folder}/known.txt`, known.join("\n\n"))],
    questioned: [write(`${folder}/questioned.txt`, questioned)],
    reference: reference.map((text, at) => write(`${folder}/${at}.txt`, text)),
  };
  const flags = Object.entries(files).flatMap(([side, paths]) =>
    paths.length ? [`--${side}`, ...paths] : [],
  );
  return { files, args: ["verify", ...flags] };
}

/** @param {Writer[]} writers */
export function writeClass(writers) {
  const folder = `class of ${writers.length}`;
  /** @type {import("../js/index.ts").ClassFile[]} */
  const files = writers.flatMap(({ known, questioned }, at) => [
    { name: `Student ${at}/essay1.txt`, student: String(at), role: "earlier", text: known },
    { name: `Student ${at}/essay2.txt`, student: String(at), role: "checked", text: questioned },
  ]);
  for (const { name, text } of files) write(join(folder, name), text);
  return { files, path: join(scratch, folder) };
}
