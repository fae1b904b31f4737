import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

export const examplePath = (name) => join(root, `www/case/example/${name}.txt`);
export const documentPath = (name) => join(root, "tests/fixtures/documents", name);

/** The page's example, which is model-written. */
export const [known, moreKnown, questioned] = ["allotment", "ferry", "clock"].map((name) =>
  readFileSync(examplePath(name), "utf8"),
);

/** What the native command prints. */
export function samehand(...args) {
  const command = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug/samehand");
  return execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

/** The paths at which two JSON values differ, allowing numbers a millionth. */
export function differences(left, right, path = "") {
  if (typeof left === "number" && typeof right === "number") {
    return Math.abs(left - right) <= 1e-6 * Math.max(1, Math.abs(left)) ? [] : [`${path}: ${left}, ${right}`];
  }
  if (!(left instanceof Object && right instanceof Object))
    return left === right ? [] : [`${path}: ${left}, ${right}`];
  const keys = new Set([...Object.keys(left), ...Object.keys(right)]);
  return [...keys].flatMap((key) => differences(left[key], right[key], `${path}/${key}`));
}
