// The second table of docs/speed.md: every feature through every interface, on a small and a large input.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/lib.js";
import {
  accountsOf,
  pieces,
  scratch,
  textsOfSize,
  write,
  writeCase,
  writeClass,
  writeTable,
} from "./inputs.js";
import * as onPage from "./page.js";
import { cli, figure, timeCall, timeCommand } from "./timing.js";

/** @typedef {import("./run.js").Setup} Setup */
/** @typedef {import("./inputs.js").Writer} Writer */
/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string[]} args For the command line.
 * @property {() => Promise<number>} [node]
 * @property {(page: import("./browser.js").Page) => Promise<number>} [page]
 */

const library = pathToFileURL(join(root, "pkg/index.js")).href;
/** @type {typeof import("../js/index.ts")} */
const { loadReader, loadVerifier } = await import(library);
const [verifier, reader] = [await loadVerifier(), await loadReader()];

/**
 * @param {string} name
 * @param {import("./inputs.js").Texts & { evidence?: boolean }} input
 * @returns {Job}
 */
function caseJob(name, input) {
  const { files, args } = writeCase(name, input);
  return {
    name,
    args: [...args, "--json", ...(input.evidence ? ["--evidence"] : [])],
    node: () => timeCall(() => assert.notEqual(verifier.verify(input).verdict, "refused")),
    page: (page) => onPage.compare(page, files, input.evidence ? "evidence" : "verdict"),
  };
}

/**
 * @param {Setup} setup
 * @returns {Job[]}
 */
function cases({ corpora, writers }) {
  const [small, large] = [textsOfSize(writers, 5000), textsOfSize(writers, 500_000)];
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
      caseJob(`With ${count} reference texts`, { ...small, reference: pieces(corpora, count) }),
    ),
  ];
}

/**
 * @param {Setup} setup
 * @returns {Job[]}
 */
const classes = ({ writers }) =>
  [10, 100].map((size) => {
    const { files, path } = writeClass(writers.slice(0, size));
    return {
      name: `A class of ${size}`,
      args: ["class", path, "--json"],
      node: () => timeCall(() => verifier.checkClass({ files })),
      page: (page) => onPage.runJob(page, { tab: "A class", path, button: "Check the class" }),
    };
  });

/**
 * @param {Setup} setup
 * @returns {Job[]}
 */
const tables = ({ corpora }) =>
  [20, 1000].flatMap((size) => {
    const [questioned = "", ...texts] = pieces(corpora, size + 1);
    const [accounts, path] = [accountsOf(texts), writeTable(texts)];
    return [
      {
        name: `All pairs of ${figure(size)} accounts`,
        args: ["accounts", path, "--json"],
        node: () => timeCall(() => verifier.compareAccounts({ accounts })),
        page: (page) => onPage.runJob(page, { ...onPage.ALL_PAIRS, path }),
      },
      {
        name: `One text against ${figure(size)} accounts`,
        args: ["accounts", path, "--questioned", write(`${size}.txt`, questioned), "--json"],
        node: () => timeCall(() => verifier.rankCandidates({ candidates: { accounts }, questioned })),
        page: (page) => onPage.rankAccounts(page, path, questioned),
      },
    ];
  });

/**
 * @param {Setup} setup
 * @returns {Job[]}
 */
const shortlists = ({ writers }) =>
  [2, 10].map((size) => {
    const named = (/** @type {string} */ name, /** @type {string} */ text) => ({
      name: write(name, text),
      text,
    });
    const candidates = writers.slice(0, size).map(({ known }, at) => ({
      name: `Writer ${at}`,
      texts: [named(`Writer ${at}.txt`, known)],
    }));
    const questioned = named("disputed.txt", writers[0]?.questioned ?? "");
    const paths = candidates.flatMap(({ texts }) => texts.map(({ name }) => name));
    return {
      name: `${size} candidates`,
      args: ["candidates", "--candidate", ...paths, "--questioned", questioned.name, "--json"],
      node: () => timeCall(() => verifier.compareCandidates({ candidates, questioned: [questioned] })),
      page: (page) => onPage.compareCandidates(page, paths, questioned.name),
    };
  });

/**
 * @param {Setup} setup
 * @returns {Job[]}
 */
const reopening = ({ writers }) =>
  [10, 100].map((size) => {
    const saved = verifier.save({ class: { files: writeClass(writers.slice(0, size)).files } });
    const path = write(`saved ${size}.json`, saved);
    return {
      name: `Reopening a class of ${size}`,
      args: ["reopen", path, "--json"],
      node: () => timeCall(() => verifier.reopen(saved)),
      page: (page) => onPage.reopen(page, path),
    };
  });

/**
 * @param {Setup} setup
 * @returns {Job[]}
 */
function reading({ writers }) {
  const text = textsOfSize(writers, 500_000).questioned;
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const html = `<!doctype html><meta charset="utf-8"><p>${escaped.replaceAll("\n\n", "<p>")}`;
  const essays = ["txt", "html", "docx", "odt", "rtf", "pdf", "eml"].map((ending) => ({
    name: `an essay as .${ending}`,
    path: join(root, `tests/fixtures/documents/essay.${ending}`),
  }));
  const long = [
    { name: "500 KB as .txt", path: write("long.txt", text) },
    { name: "500 KB as .html", path: write("long.html", html) },
  ];
  return [...essays, ...long].map(({ name, path }) => ({
    name: `Reading ${name}`,
    args: ["read", path],
    node: () => timeCall(() => reader.read(readFileSync(path), path)),
    page: (page) => onPage.read(page, path),
  }));
}

/**
 * @param {Setup} setup
 * @returns {Job[]}
 */
function research({ corpora, writers }) {
  const baselines = /** @type {const} */ (["paper", "profile", "robust", "delta", "impostors"]).map(
    (method) => {
      const others = method === "delta" || method === "impostors" ? 40 : 0;
      const input = { ...textsOfSize(writers, 5000), reference: pieces(corpora, others), method };
      return {
        name: `A verdict by \`${method}\`${others ? `, with ${others} reference texts` : ""}`,
        args: [...writeCase(method, input).args, "--method", method],
        node: () => timeCall(() => assert.notEqual(verifier.verify(input).verdict, "refused")),
      };
    },
  );
  const collections = [20, 400].flatMap((size) => {
    const texts = pieces(corpora, size).map((text, at) => ({
      name: write(`${size} texts/${at}.txt`, text),
      text,
    }));
    const args = ["features", join(scratch, `${size} texts`)];
    return [
      {
        name: `Features of ${size} texts`,
        args,
        node: () => timeCall(() => verifier.countFeatures({ texts })),
      },
      {
        name: `Distances of ${size} texts`,
        args: [...args, "--distances"],
        node: () => timeCall(() => verifier.measureDistances({ texts })),
      },
    ];
  });
  return [...baselines, ...collections];
}

/**
 * @param {Setup} setup
 * @returns {Job[]}
 */
function training({ corpora }) {
  const folder = join(corpora, "train");
  const italian = readdirSync(folder).flatMap((file) => (file.startsWith("it-") ? join(folder, file) : []));
  return ["paper", "style"].map((method) => ({
    name: `Training \`${method}\` for Italian`,
    args: ["train", ...italian, "--method", method, "--out", join(scratch, `${method}.model`)],
  }));
}

/** @param {(setup: Setup) => Job[]} jobs */
const timed = (jobs) =>
  async function* (/** @type {Setup} */ setup) {
    for (const { name, args, node, page } of jobs(setup)) {
      const times = [
        (await timeCommand([cli, ...args])).wall,
        await node?.(),
        page && (await setup.browser.withPage(page)),
      ];
      yield [name, ...times.map((time) => (time === undefined ? "" : figure(time)))];
    }
  };

const JOBS = { cases, classes, tables, shortlists, reopening, reading, research, training };

export const FEATURES = {
  header: ["Milliseconds", "Command line", "Package, in Node", "Page, in Chromium"],
  rows: Object.fromEntries(Object.entries(JOBS).map(([name, jobs]) => [name, timed(jobs)])),
};
