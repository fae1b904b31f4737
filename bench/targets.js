// The speed targets. Each is a ratio of two things that are timed in the same run.
import { truncateSync } from "node:fs";
import { output } from "../scripts/lib.js";
import { accountsOf } from "./features.js";
import { jsonLines, readSet, textsOfSize, write } from "./inputs.js";
import { scriptBeforeTyping } from "./page.js";
import { cli, figure, least, timeCommand } from "./timing.js";

/** @typedef {import("./run.js").Setup} Setup */

const ROUNDS = 5;

/**
 * @param {string} name
 * @param {[number, number]} times The two sides of the ratio.
 * @param {{ most?: number, least?: number, unit?: string }} target
 */
function ratio(name, [over, under], { most = Infinity, least = 0, unit = "ms" }) {
  const value = over / under;
  const target = least ? `at least ${figure(least)}` : `at most ${figure(most)}`;
  return [
    name,
    `${figure(over)} / ${figure(under)} ${unit} = ${figure(value)}`,
    target,
    met(value >= least && value <= most),
  ];
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} most
 * @param {string} unit
 */
const below = (name, value, most, unit) => [
  name,
  `${figure(value)} ${unit}`,
  `under ${figure(most)} ${unit}`,
  met(value < most),
];

const met = (/** @type {boolean} */ yes) => (yes ? "yes" : "NO");

/**
 * @param {string} path
 * @param {number} threads
 */
const batch = (path, threads) => timeCommand([cli, "batch", path, "--threads", String(threads)]);

/** @param {{ known: string[], questioned: string }} texts */
const verify = ({ known, questioned }) =>
  timeCommand([
    cli,
    "verify",
    "--known",
    write("known.txt", known.join("")),
    "--questioned",
    write("questioned.txt", questioned),
  ]);

/**
 * @param {Setup} setup
 * @param {string} name
 */
async function* againstPeer({ corpora, peer, browser }, name) {
  const problems = readSet(corpora, name);
  const path = write(`${name}.jsonl`, jsonLines(problems));
  const first = write("first.jsonl", jsonLines(problems.slice(0, 1)));
  const cases = problems.map(({ known, questioned }) => ({ known, questioned }));
  const round = async () => ({
    theirs: Number(output("sh", ["-c", `${peer} "$0"`, path])),
    startUp: (await batch(first, 1)).cpu,
    all: (await batch(path, 1)).cpu,
    wasm: (await browser.timePackage("verify", cases)) / cases.length,
  });
  // A shared machine's speed drifts over seconds, so the sides take turns.
  const { theirs, startUp, all, wasm } = await least(round, ROUNDS, Infinity);
  // The peer's figure leaves out its start-up, so ours does too.
  const native = (all - startUp) / (problems.length - 1);
  yield ratio(`${name}: native against the peer`, [native, theirs], { most: 1 / 6 });
  yield ratio(`${name}: Chromium against the peer`, [wasm, theirs], { most: 1 / 5 });
  yield ratio(`${name}: Chromium against native`, [wasm, native], { most: 1.5 });
}

/** @param {Setup} setup */
async function* scaling({ corpora, sets: [set = ""], writers }) {
  const lines = jsonLines(readSet(corpora, set));
  const [once, tenTimes] = [write("once.jsonl", lines), write("ten times.jsonl", lines.repeat(10))];
  const [few, many] = [await batch(once, 1), await batch(tenTimes, 1)];
  yield ratio("`batch` on one core against two", [many.wall, (await batch(tenTimes, 2)).wall], {
    least: 1.7,
  });
  yield ratio("Ten times the problems: time", [many.cpu, few.cpu], { most: 12 });
  yield ratio("Ten times the problems: memory", [many.megabytes, few.megabytes], { most: 12, unit: "MB" });

  const short = await verify(textsOfSize(writers, 1e5));
  const long = await verify(textsOfSize(writers, 1e6));
  const longest = await verify(textsOfSize(writers, 1e7));
  yield ratio("1 MB a side against 100 KB: time", [long.cpu, short.cpu], { most: 12 });
  yield ratio("10 MB a side against 1 MB: time", [longest.cpu, long.cpu], { most: 12 });
  yield ratio("10 MB a side against 1 MB: memory", [longest.megabytes, long.megabytes], {
    most: 12,
    unit: "MB",
  });
  yield below("10 MB a side: memory", longest.megabytes, 1000, "MB");

  const huge = write("huge.txt", "");
  truncateSync(huge, 200e6);
  const refusal = await timeCommand([cli, "verify", "--known", huge, "--questioned", huge], /the limit is/);
  yield below("Refusing a 200 MB text", refusal.wall, 2000, "ms");
}

/**
 * Rows of a table, with its header first.
 * @param {Setup} setup
 */
export async function* targets(setup) {
  const { sets, writers, python, browser } = setup;
  yield ["Measure", "Result", "Target", "Met"];
  for (const name of sets) yield* againstPeer(setup, name);
  yield* scaling(setup);

  const accounts = writers.slice(0, 200);
  const pairs = await browser.timePackage("compareAccounts", [{ accounts: accountsOf(accounts) }]);
  const singles = accounts.map(({ known, questioned }) => ({ known: [known], questioned }));
  const verdicts = await browser.timePackage("verify", singles);
  yield ratio("Chromium: all pairs of 200 accounts against 200 verdicts", [pairs, verdicts], { most: 3 });

  const ours = await verify(textsOfSize(writers, 5000));
  const theirs = await timeCommand([python, "-c", "import sklearn.feature_extraction.text"]);
  yield ratio("A first verdict against importing scikit-learn", [ours.wall, theirs.wall], { most: 1 / 20 });
  yield below("Gzipped script before typing", await browser.withPage(scriptBeforeTyping), 100, "KB");
}
