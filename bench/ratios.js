// The first table of docs/speed.md. Each row compares two things that are timed in the same run.
import { output } from "../scripts/lib.js";
import {
  accountsOf,
  jsonLines,
  pieces,
  readRecords,
  textsOfSize,
  write,
  writeCase,
  writeClass,
  writeTable,
} from "./inputs.js";
import * as onPage from "./page.js";
import { cli, figure, least, median, timeCommand } from "./timing.js";

/** @typedef {import("./run.js").Setup} Setup */
/** @typedef {import("./inputs.js").Problem} Problem */

const ROUNDS = 3;
const PAGE_VISITS = 5;

/**
 * @param {string} name
 * @param {number} over
 * @param {number} under
 */
const ratio = (name, over, under, unit = "ms", suffix = "") => [
  name,
  `${figure(over / under)}×${suffix}`,
  `${figure(over)} and ${figure(under)} ${unit}`,
];

/** @param {string[]} args */
const batch = (...args) => timeCommand([cli, "batch", ...args, "--threads", "1"]);

/**
 * @param {Setup} setup
 * @param {string} name
 */
function problemsOf({ corpora }, name) {
  /** @type {Problem[]} */
  const problems = readRecords(corpora, `test/${name}.jsonl.gz`);
  return { problems, path: write(`${name}.jsonl`, jsonLines(problems)) };
}

/**
 * CPU milliseconds a problem.
 * @param {Setup} setup
 * @param {string} name
 */
async function verdicts(setup, name) {
  const { problems, path } = problemsOf(setup, name);
  const first = write("first.jsonl", jsonLines(problems.slice(0, 1)));
  const cases = problems.map(({ known, questioned }) => ({ known, questioned }));
  const round = async () => ({
    peer: Number(output("sh", ["-c", `${setup.peer} "$0"`, path])),
    startUp: (await batch(first)).cpu,
    all: (await batch(path)).cpu,
    wasm: (await setup.browser.timePackage("verify", cases)) / cases.length,
  });
  // A shared machine's speed drifts over seconds, so the sides take turns.
  const { peer, startUp, all, wasm } = await least(round, ROUNDS, Infinity);
  // The peer's figure leaves out its start-up, so ours does too.
  return { peer, wasm, native: (all - startUp) / (problems.length - 1) };
}

/** @param {Setup} setup */
async function* peer(setup) {
  /** @type {Awaited<ReturnType<typeof verdicts>>[]} */
  const sets = [];
  for (const name of setup.sets) sets.push(await verdicts(setup, name));
  const mean = (/** @type {"peer" | "wasm" | "native"} */ side) =>
    sets.reduce((sum, set) => sum + set[side], 0) / sets.length;
  yield ratio("A verdict natively, against the TF-IDF peer", mean("peer"), mean("native"), "ms", " as fast");
  yield ratio("The same in Chromium", mean("peer"), mean("wasm"), "ms", " as fast");
}

/** @param {Setup} setup */
async function* evidence(setup) {
  const { path } = problemsOf(setup, "en-blogs");
  const [traced, plain] = [await batch(path, "--evidence"), await batch(path)];
  yield ratio("A batch with evidence, against one without", traced.cpu, plain.cpu);
}

/** @param {Setup} setup */
async function* references(setup) {
  const { path } = problemsOf(setup, "en-blogs");
  /** @type {{ author: string }[]} */
  const documents = readRecords(setup.corpora, "reference/en-blogs.jsonl.gz");
  const authors = [...new Set(documents.map(({ author }) => author))].slice(0, 40);
  const theirs = write(
    "en-others.jsonl",
    jsonLines(documents.filter(({ author }) => authors.includes(author))),
  );
  const [measured, plain] = [await batch(path, "--reference", theirs), await batch(path)];
  yield ratio(`A batch with ${authors.length} references, against one without`, measured.cpu, plain.cpu);
}

/** @param {Setup} setup */
async function* page({ browser, writers }) {
  const texts = textsOfSize(writers, 5000);
  const calls = Array(50).fill({ ...texts, evidence: true });
  const inPackage = (await browser.timePackage("verify", calls)) / calls.length;
  const visits = (/** @type {number} */ pause) =>
    median(PAGE_VISITS, () => browser.withPage((page) => onPage.pasteAndCompare(page, texts, pause)));
  const name = "The page, from a click to the verdict with evidence, against the package";
  yield ratio(name, await visits(onPage.PAUSE_MS), inPackage);
  yield ratio("The same, with no pause between the last paste and the click", await visits(0), inPackage);
}

/** @param {Setup} setup */
async function* pairs({ browser, corpora }) {
  const texts = pieces(corpora, 1000);
  const cases = texts.map((questioned, at) => ({ known: [String(texts.at(at - 1))], questioned }));
  const all = await browser.timePackage("compareAccounts", [{ accounts: accountsOf(texts) }]);
  const name = "All pairs of 1,000 accounts, against 1,000 verdicts, in Chromium";
  yield ratio(name, all, await browser.timePackage("verify", cases));
}

/** @param {Setup} setup */
async function* most({ browser, corpora }) {
  const path = writeTable(pieces(corpora, 10_000));
  yield await browser.withPage(async (page) => {
    const time = await onPage.runJob(page, { ...onPage.ALL_PAIRS, path });
    const [compared] = /Compared: [\d,]+ accounts/.exec(await onPage.headline(page)) ?? [];
    const memory = `${figure(await browser.peakMegabytes())} MB at most`;
    return [
      "All pairs of 10,000 accounts, on the page",
      `${figure(time / 1000)} s, ${memory}`,
      String(compared),
    ];
  });
}

/**
 * @param {string} name
 * @param {string[]} small
 * @param {string[]} large
 */
async function* tenTimes(name, small, large) {
  const [few, many] = [
    await timeCommand([cli, ...small, "--json"]),
    await timeCommand([cli, ...large, "--json"]),
  ];
  yield ratio(`Ten times ${name}: time`, many.cpu, few.cpu);
  yield ratio(`Ten times ${name}: memory`, many.megabytes, few.megabytes, "MB");
}

/** @param {Setup} setup */
async function* scaling({ corpora, writers }) {
  const ofClass = (/** @type {number} */ size) => ["class", writeClass(writers.slice(0, size)).path];
  yield* tenTimes("a class of 30", ofClass(30), ofClass(300));
  const ofTable = (/** @type {number} */ size) => ["accounts", writeTable(pieces(corpora, size))];
  yield* tenTimes("a table of 200 accounts", ofTable(200), ofTable(2000));
  const ofCase = (/** @type {number} */ size, others = 0) =>
    writeCase(`${size} and ${others}`, { ...textsOfSize(writers, size), reference: pieces(corpora, others) })
      .args;
  yield* tenTimes("40 references", ofCase(5000, 40), ofCase(5000, 400));
  yield* tenTimes("1 MB a side", ofCase(1e6), ofCase(1e7));
}

export const RATIOS = {
  header: ["Measure", "Result", "From"],
  rows: { peer, evidence, references, page, pairs, most, scaling },
};
