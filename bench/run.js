// npm run bench -- CORPORA [options]: prints the tables of docs/speed.md, which explains the options.
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { main, run } from "../scripts/lib.js";
import { setUpBuild } from "../scripts/setup.js";
import { buildAll } from "../scripts/steps.js";

/**
 * @typedef {object} Setup
 * @property {string} corpora A folder with `test` and `train` in it.
 * @property {string[]} sets The problem sets to time against the peer.
 * @property {string} python A Python that has scikit-learn.
 * @property {string} peer A shell command that takes a problem file, and prints CPU milliseconds a problem.
 * @property {import("./inputs.js").Writer[]} writers
 * @property {import("./browser.js").Browser} browser
 */

const USAGE =
  "Usage: npm run bench -- CORPORA [--only targets|features] [--sets A,B] [--python PATH] [--peer COMMAND] [--no-build]";

/** @param {AsyncIterable<string[]>} rows */
async function printTable(rows) {
  let isHeader = true;
  for await (const row of rows) {
    console.log(
      isHeader ? `\n| ${row.join(" | ")} |\n${"|---".repeat(row.length)}|` : `| ${row.join(" | ")} |`,
    );
    isHeader = false;
  }
}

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
  if (!folder || ![undefined, "targets", "features"].includes(only)) throw new Error(USAGE);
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
    targets: (await import("./targets.js")).targets,
    features: (await import("./features.js")).features,
  };

  const [writers, browser] = [englishWriters(corpora), await startBrowser()];
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}; Node ${process.versions.node}; Chromium ${browser.version}`,
  );
  for (const [name, table] of Object.entries(tables)) {
    if (!only || only === name)
      await printTable(table({ corpora, sets: sets.split(","), python, peer, writers, browser }));
  }
  await browser.close();
});
