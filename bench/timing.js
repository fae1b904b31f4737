// Clocks. Each figure is the least of a few runs, which is the run that the machine disturbed least.
import { join } from "node:path";
import { output, root } from "../scripts/lib.js";

/** No more runs begin after this long, so a slow job runs once. */
const PATIENCE_MS = 1000;

export const cli = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "release/samehand");

/**
 * @template {Record<string, number>} Figures
 * @param {() => Figures | Promise<Figures>} run
 * @param {number} [mostRuns]
 * @param {number} [patience]
 * @returns {Promise<Figures>}
 */
export async function least(run, mostRuns = 5, patience = PATIENCE_MS) {
  const deadline = performance.now() + patience;
  /** @type {Figures[]} */
  const runs = [];
  while (runs.length < mostRuns && performance.now() < deadline) runs.push(await run());
  const lowest = (/** @type {string} */ key) => [
    key,
    Math.min(...runs.map((figures) => Number(figures[key]))),
  ];
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map(lowest));
}

/**
 * For the page, where the luckiest visit is not what a user meets.
 * @param {number} runs
 * @param {() => Promise<number>} run
 */
export async function median(runs, run) {
  const times = [];
  while (times.length < runs) times.push(await run());
  return Number(times.sort((one, other) => one - other)[runs >> 1]);
}

/**
 * A command's wall and CPU milliseconds, and its peak memory.
 * @param {string[]} command
 * @returns {Promise<{ wall: number, cpu: number, megabytes: number }>}
 */
export const timeCommand = (command) =>
  least(() => {
    const { error, ...figures } = JSON.parse(output("python3", ["bench/measure.py", ...command]));
    if (error) throw new Error(`${command.join(" ")}: ${error}`);
    return figures;
  });

/**
 * A call's wall milliseconds. A short one needs many runs, since wasm is optimised only once it is hot.
 * @param {() => unknown} call
 */
export async function timeCall(call) {
  const { wall } = await least(async () => {
    const start = performance.now();
    await call();
    return { wall: performance.now() - start };
  }, 200);
  return wall;
}

/**
 * Three significant figures.
 * @param {number} value
 */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
