// npm run check-install [-- CHECK...]: judges a Word file from outside the checkout, by each way of installing from npm.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { chosenFrom, findProgram, main, npm, output, root, run, runNpmTool } from "./lib.js";
import { findChromium, setUpBrowsers, setUpBuild, setUpTool } from "./setup.js";
import { judgeWordFile } from "./word-file.js";

const scratch = mkdtempSync(join(tmpdir(), "samehand-install-"));
const example = (/** @type {string} */ name) =>
  readFileSync(join(root, `www/case/example/${name}.txt`), "utf8");
const input = JSON.stringify({
  known: [example("allotment"), example("ferry")],
  questioned: example("clock"),
});
const program = (from = "samehand") =>
  `import { verify } from "${from}";\nconst report = await verify(${input});\n`;
const pageWith = (/** @type {string} */ script) =>
  `<!doctype html><meta charset="utf-8"><output role="status"></output><script type="module">${script}
  document.querySelector("output").textContent = report.headline + " " + report.log10Lr;</script>`;
const VERDICT = /[a-z].* -?\d+(\.\d+)?$/;

/**
 * @param {string} way
 * @param {string} result
 */
function passed(way, result) {
  console.log(`ok  ${way}: ${result}`);
}

/**
 * A new project with Samehand installed from `source`.
 * @param {string} name
 * @param {string} source
 */
function install(name, source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module", "private": true }');
  npm(["install", source], { cwd });
  return cwd;
}

/** @param {string} cwd */
function verdictInNode(cwd) {
  const script = `import { readFileSync } from "node:fs";
    import { readDocument, verify } from "samehand";
    const read = async (path) => (await readDocument(readFileSync(path), path)).text;
    const [known, questioned] = await Promise.all(process.argv.slice(2).map(read));
    console.log(JSON.stringify(await verify({ known: [known], questioned })));`;
  writeFileSync(join(cwd, "verdict.js"), script);
  const judge = (/** @type {string[]} */ ...files) =>
    output(process.execPath, ["verdict.js", ...files], { cwd });
  return judgeWordFile(judge);
}

/**
 * @param {string | undefined} address
 * @param {string} [button]
 */
async function verdictAt(address, button) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(String(address));
    if (button) await page.getByRole("button", { name: button }).click();
    return await page.getByRole("status").filter({ hasText: /\d/ }).innerText();
  } finally {
    await browser.close();
  }
}

/** @param {string} cwd */
function checkTypes(cwd) {
  const typed = `${program()}export const ratio: number | null = report.log10Lr;
    // @ts-expect-error: the known texts are a list
    await verify({ known: "", questioned: "" });`;
  writeFileSync(join(cwd, "typed.ts"), typed);
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [] };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
  runNpmTool("tsc", ["-p", cwd]);
  passed("types", "strict tsc accepts a right call and rejects a wrong one");
}

/** @param {string} cwd */
async function checkPages(cwd) {
  const local = { host: "127.0.0.1", port: 0 };
  /** @type {import("vite").InlineConfig} */
  const app = { root: cwd, configFile: false, logLevel: "warn", server: local, preview: local };
  writeFileSync(join(cwd, "index.html"), pageWith(program()));
  await build(app);
  cpSync(join(cwd, "node_modules/samehand/pkg"), join(cwd, "dist/samehand"), { recursive: true });
  writeFileSync(join(cwd, "dist/plain.html"), pageWith(program("./samehand/index.js")));

  const [built, developing] = [await preview(app), await (await createServer(app)).listen()];
  const pages = {
    "Vite build": built.resolvedUrls?.local[0],
    "Vite dev server": developing.resolvedUrls?.local[0],
    "plain module script": `${built.resolvedUrls?.local[0]}plain.html`,
  };
  for (const [way, address] of Object.entries(pages)) {
    const verdict = await verdictAt(address);
    assert.match(verdict, VERDICT);
    passed(way, verdict);
  }
  await Promise.all([built.close(), developing.close()]);
}

/** @param {string} cwd */
async function checkNpx(cwd) {
  // In a process group of its own, so that stopping npx stops the server too.
  const server = spawn("npx", ["--no", "--", "samehand", "--port", "0"], { cwd, detached: true });
  try {
    const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    const verdict = await verdictAt(/http\S+/.exec(String(line))?.[0], "Try an example");
    passed("npx samehand", verdict.split("\n")[0] ?? "");
  } finally {
    if (server.pid) process.kill(-server.pid);
  }
}

/** @type {Record<string, () => unknown>} */
const CHECKS = {
  async tarball() {
    npm(["pack", "--loglevel=warn", "--pack-destination", scratch]);
    const tarball = join(scratch, String(readdirSync(scratch).find((name) => name.endsWith(".tgz"))));
    const path = process.env.PATH ?? "";
    const withoutRust = path.split(delimiter).filter((folder) => !existsSync(join(folder, "cargo")));
    process.env.PATH = withoutRust.join(delimiter);
    assert.equal(findProgram("cargo", "rustc"), undefined);
    const cwd = install("from-tarball", tarball);
    passed("Node", verdictInNode(cwd));
    checkTypes(cwd);
    await checkPages(cwd);
    await checkNpx(cwd);
    process.env.PATH = path;
  },
  git() {
    const url = `git+${pathToFileURL(root)}#${output("git", ["rev-parse", "HEAD"])}`;
    passed("git URL", verdictInNode(install("from-git", url)));
  },
  workflow() {
    const actionlint = setUpTool("actionlint");
    if (!actionlint) throw new Error("Install actionlint or micromamba, and run this again.");
    run(actionlint, []);
    passed("workflow", "actionlint finds nothing");
  },
};

process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
await main(async () => {
  const names = chosenFrom(CHECKS);
  setUpBuild();
  setUpBrowsers();
  for (const name of names) await CHECKS[name]?.();
});
