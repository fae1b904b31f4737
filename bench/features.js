// Every feature through every interface that has it, on a small and a large input.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/lib.js";
import { jsonLines, scratch, textsOfSize, write } from "./inputs.js";
import * as onPage from "./page.js";
import { cli, figure, timeCall, timeCommand } from "./timing.js";

/** @typedef {import("./inputs.js").Writer} Writer */
/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string[]} [args] For the command line.
 * @property {() => Promise<number>} [node]
 * @property {(page: import("./browser.js").Page) => Promise<number>} [page]
 */

const library = pathToFileURL(join(root, "pkg/index.js")).href;
/** @type {import("../js/index.ts").Verifier} */
const verifier = await (await import(library)).loadVerifier();

/**
 * @param {string} name
 * @param {{ known: string[], questioned: string, reference?: string[], evidence?: boolean }} input
 * @returns {Job}
 */
function caseJob(name, input) {
  const files = {
    known: write(`${name}/known.txt`, input.known.join("\n\n")),
    questioned: write(`${name}/questioned.txt`, input.questioned),
    reference: (input.reference ?? []).map((text, index) => write(`${name}/${index}.txt`, text)),
  };
  const flags = Object.entries(files).flatMap(([side, paths]) =>
    paths.length ? [`--${side}`, paths].flat() : [],
  );
  return {
    name,
    args: ["verify", "--json", ...flags, ...(input.evidence ? ["--evidence"] : [])],
    node: () => timeCall(() => assert.notEqual(verifier.verify(input).verdict, "refused")),
    page: (page) => onPage.compare(page, files, input.evidence ? "evidence" : "verdict"),
  };
}

/**
 * @param {Writer[]} writers
 * @returns {Job}
 */
function classJob(writers) {
  const folder = `class of ${writers.length}`;
  /** @type {import("../js/index.ts").ClassFile[]} */
  const files = writers.flatMap(({ known, questioned }, index) => [
    { name: `Student ${index}/essay1.txt`, student: String(index), role: "earlier", text: known },
    { name: `Student ${index}/essay2.txt`, student: String(index), role: "checked", text: questioned },
  ]);
  for (const { name, text } of files) write(join(folder, name), text);
  const path = join(scratch, folder);
  return {
    name: `A ${folder}`,
    args: ["class", path, "--json"],
    node: () => timeCall(() => verifier.checkClass({ files })),
    page: (page) => onPage.runJob(page, { tab: "A class", path, button: "Check the class" }),
  };
}

/** @param {Writer[]} writers */
export const accountsOf = (writers) =>
  writers.map(({ known }, index) => ({ name: `u${index}`, posts: [known] }));

/**
 * @param {Writer[]} writers
 * @returns {Job}
 */
function pairsJob(writers) {
  const accounts = accountsOf(writers);
  const posts = accounts.map(({ name, posts }) => ({ author: name, text: posts[0] }));
  const path = write(`${writers.length} accounts.jsonl`, jsonLines(posts));
  return {
    name: `All pairs of ${writers.length} accounts`,
    args: ["accounts", path, "--json"],
    node: () => timeCall(() => verifier.compareAccounts({ accounts })),
    page: (page) => onPage.runJob(page, { tab: "Accounts", path, button: "Compare all pairs" }),
  };
}

/**
 * @param {string} name
 * @param {string} path
 * @returns {Job}
 */
const readingJob = (name, path) => ({ name: `Reading ${name}`, page: (page) => onPage.read(page, path) });

/**
 * @param {string} text
 * @returns {Job[]}
 */
function readingJobs(text) {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const html = `<!doctype html><meta charset="utf-8"><p>${escaped.replaceAll("\n\n", "<p>")}`;
  const essay = (/** @type {string} */ format) => join(root, `tests/fixtures/documents/essay.${format}`);
  return [
    ...["txt", "md", "html", "docx", "odt", "pdf", "eml"].map((format) =>
      readingJob(`a 4 KB .${format}`, essay(format)),
    ),
    readingJob("a 500 KB .txt", write("long.txt", text)),
    readingJob("a 500 KB .html", write("long.html", html)),
  ];
}

/**
 * @param {string} corpora
 * @returns {Job[]}
 */
function trainingJobs(corpora) {
  const files = readdirSync(join(corpora, "train"));
  return ["paper", "style"].map((method) => {
    const italian = files
      .filter((file) => file.startsWith("it-"))
      .map((file) => join(corpora, "train", file));
    const args = ["train", ...italian, "--method", method, "--out", join(scratch, `${method}.model`)];
    return { name: `Training \`${method}\` for Italian`, args };
  });
}

/**
 * @param {string} corpora
 * @param {Writer[]} writers
 * @returns {Job[]}
 */
function jobs(corpora, writers) {
  const [small, large] = [textsOfSize(writers, 5000), textsOfSize(writers, 500_000)];
  const others = (/** @type {number} */ count) => writers.slice(50, 50 + count).map(({ known }) => known);
  const script = `(await import("${library}")).verify(${JSON.stringify(small)})`;
  return [
    {
      ...caseJob("Start-up to a first verdict", small),
      node: async () => (await timeCommand([process.execPath, write("start.mjs", script)])).wall,
      page: onPage.start,
    },
    caseJob("A verdict, 5 KB a side", small),
    caseJob("A verdict, 500 KB a side", large),
    caseJob("With evidence, 5 KB a side", { ...small, evidence: true }),
    caseJob("With evidence, 500 KB a side", { ...large, evidence: true }),
    ...[5, 40].map((count) =>
      caseJob(`With ${count} reference texts`, { ...small, reference: others(count) }),
    ),
    ...[10, 60].map((count) => classJob(writers.slice(0, count))),
    ...[20, 200].map((count) => pairsJob(writers.slice(0, count))),
    ...readingJobs(large.questioned),
    ...trainingJobs(corpora),
  ];
}

/**
 * Rows of a table, with its header first.
 * @param {import("./run.js").Setup} setup
 */
export async function* features({ corpora, writers, browser }) {
  yield ["Milliseconds", "Command line", "Package, in Node", "Page, in Chromium"];
  for (const { name, args, node, page } of jobs(corpora, writers)) {
    const times = [
      args && (await timeCommand([cli, ...args])).wall,
      await node?.(),
      page && (await browser.withPage(page)),
    ];
    yield [name, ...times.map((time) => (time === undefined ? "" : figure(time)))];
  }
}
