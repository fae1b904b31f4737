import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "..");

/**
 * Runs a program in the project's root, showing its output, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error, stdout } = spawnSync(program, args, {
    cwd: root,
    stdio: ["ignore", "inherit", "inherit"],
    maxBuffer: 1 << 28,
    ...options,
    env: { ...process.env, ...options.env },
  });
  if (status !== 0) throw new Error(`\`${[program, ...args].join(" ")}\` failed`, { cause: error });
  return String(stdout ?? "").trim();
}

/**
 * What a program prints; throws if it fails.
 * @type {typeof run}
 */
export const output = (program, args, options) =>
  run(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options });

/**
 * Whether `step` ends without throwing.
 * @param {() => unknown} step
 */
export function succeeds(step) {
  try {
    step();
    return true;
  } catch {
    return false;
  }
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => succeeds(() => accessSync(path, constants.X_OK)));
}

/**
 * Runs a program from one of the project's npm dependencies.
 * @param {string} name
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export const runNpmTool = (name, args, options) => npm(["exec", "--no", "--", name, ...args], options);

/**
 * Runs npm, which on Windows is no program that can be started by name.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  return script ? run(process.execPath, [script, ...args], options) : run("npm", args, options);
}

/**
 * Runs a script's work, and ends with its error's message in place of a stack trace.
 * @param {() => unknown} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(`\nsamehand: ${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}

/**
 * The steps named on the command line, or else all of them.
 * @param {Record<string, unknown>} steps
 */
export function chosenFrom(steps) {
  const [known, named] = [Object.keys(steps), process.argv.slice(2)];
  const unknown = named.find((name) => !known.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not one of: ${known.join(", ")}`);
  return named.length ? named : known;
}
