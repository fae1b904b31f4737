// The benchmark's inputs, drawn from the test corpora and written to a scratch folder.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";

/** @typedef {{ known: string[], questioned: string, same: boolean, known_author: string }} Problem */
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
 * @param {string} name
 * @returns {Problem[]}
 */
export function readSet(corpora, name) {
  const lines = gunzipSync(readFileSync(join(corpora, "test", `${name}.jsonl.gz`))).toString();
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
    const problems = readSet(corpora, name).filter(({ same }) => same);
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
