// npm run bench -- CORPORA [options]: prints the tables of docs/speed.md, which explains the options.
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { main, run } from "../scripts/lib.js";
import { setUpBuild } from "../scripts/setup.js";
import { buildAll } from "../scripts/steps.js";

/**
 * @typedef {object} Setup
 * @property {string} corpora A folder with `test`, `train` and `reference` in it.
 * @property {string[]} sets The problem sets to time against the peer.
 * @property {string} peer A shell command that takes a problem file, and prints CPU milliseconds a problem.
 * @property {import("./inputs.js").Writer[]} writers
 * @property {import("./browser.js").Browser} browser
 */

const USAGE =
  "Usage: npm run bench -- CORPORA [--only NAME,...] [--sets A,B] [--python PATH] [--peer COMMAND] [--no-build]";

const printRow = (/** @type {string[]} */ cells) => console.log(`| ${cells.join(" | ")} |`);

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: "string" },
      sets: { type: "string", default: "en-blogs,es-congreso,pl-sejm" },
      python: { type: "string", default: "python3" },
      peer: { type: "string" },
      "no-build": { type: "boolean" },
    },
  });
  const { only, sets, python, peer = `"${python}" bench/peer.py` } = values;
  const [folder] = positionals;
  if (!folder) throw new Error(USAGE);
  const corpora = resolve(process.env.INIT_CWD ?? ".", folder);

  if (!values["no-build"]) {
    setUpBuild();
    run("cargo", ["build", "--locked", "--release", "--features", "train"]);
    buildAll(false);
  }
  // These load what was just installed and built.
  const { startBrowser } = await import("./browser.js");
  const { englishWriters } = await import("./inputs.js");
  const tables = {
    ratios: (await import("./ratios.js")).RATIOS,
    features: (await import("./features.js")).FEATURES,
  };
  const names = Object.entries(tables).flatMap(([table, { rows }]) => [table, ...Object.keys(rows)]);
  const wanted = only?.split(",") ?? names;
  if (!wanted.every((name) => names.includes(name))) throw new Error(`--only takes: ${names.join(", ")}`);

  const [writers, browser] = [englishWriters(corpora), await startBrowser()];
  const setup = { corpora, sets: sets.split(","), peer, writers, browser };
  console.log(
    `Measured on ${cpus().length} × ${cpus()[0]?.model}, with Node ${process.versions.node} and Chromium ${browser.version}.`,
  );
  for (const [table, { header, rows }] of Object.entries(tables)) {
    const chosen = Object.entries(rows).filter(([name]) => wanted.includes(table) || wanted.includes(name));
    if (!chosen.length) continue;
    console.log();
    printRow(header);
    console.log(`${"|---".repeat(header.length)}|`);
    for (const [, measure] of chosen) for await (const row of measure(setup)) printRow(row);
  }
  await browser.close();
});
