import assert from "node:assert/strict";
import { join } from "node:path";
import { root } from "./lib.js";

/** The same essay's ratios from two formats differ by less than this, in log10. */
const TOLERANCE = 0.05;

const fixture = (/** @type {string} */ name) => join(root, "tests/fixtures/documents", name);

/**
 * Checks that an installed Samehand judges a Word file as it does the same essay in plain text. Gives the result.
 * @param {(known: string, questioned: string) => string} judge From two files' paths to a report as JSON.
 */
export function judgeWordFile(judge) {
  const [word, plain] = ["essay.docx", "essay.txt"].map((name) =>
    JSON.parse(judge(fixture("earlier.txt"), fixture(name))),
  );
  assert.equal(typeof word.log10Lr, "number");
  assert.ok(Math.abs(word.log10Lr - plain.log10Lr) < TOLERANCE, `${word.log10Lr} is not ${plain.log10Lr}`);
  return `essay.docx is ${word.verdict}, ${word.reading.ratio}`;
}
