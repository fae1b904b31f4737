// The page, used as a person uses it. Each function gives the milliseconds from an action to its result.
import { PATIENCE_MS } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */
/** @typedef {Record<"known" | "questioned" | "reference", string[]>} CaseFiles */
/** @typedef {{ selector: string, text?: string }} Sign */

/** From the last paste or choice of a file to the click, in which a hand moves to the button. */
export const PAUSE_MS = 1000;

export const ALL_PAIRS = { tab: "Accounts", button: "Compare all pairs" };

/** @type {Record<"verdict" | "evidence" | "table" | "text", Sign>} */
const SIGNS = {
  verdict: { selector: "[role=status] [data-support]" },
  evidence: { selector: ".result:has([data-support]):has(.habits) .marked-text mark" },
  table: { selector: "button:enabled", text: "Export CSV" },
  text: { selector: ".texts-questioned .text-box-name", text: "." },
};

/**
 * Timed inside the page, from `event` to the frame that shows `sign`, so that the driver's delays are left out.
 * @param {Page} page
 * @param {"click" | "change"} event
 * @param {() => Promise<void>} action
 * @param {Sign} sign
 */
async function time(page, event, action, sign) {
  const clock = await page.evaluateHandle(
    ({ event, selector, text = "", patience }) => {
      const shown = () =>
        [...document.querySelectorAll(selector)].some((node) => node.textContent?.includes(text));
      /** @type {Promise<number>} */
      const elapsed = new Promise((resolve, reject) => {
        const poll = (/** @type {number} */ start) =>
          requestAnimationFrame(() =>
            shown() ? setTimeout(() => resolve(performance.now() - start)) : poll(start),
          );
        addEventListener(event, () => poll(performance.now()), { capture: true, once: true });
        setTimeout(() => reject(new Error(`The page never showed ${selector} ${text}`)), patience);
      });
      return { elapsed };
    },
    { event, ...sign, patience: PATIENCE_MS },
  );
  await action();
  return clock.evaluate(({ elapsed }) => elapsed);
}

/** @param {Page} page */
const idle = (page) => page.waitForFunction(() => !document.querySelector("progress"));

/** @param {Page} page */
async function open(page) {
  await page.goto("/", { waitUntil: "networkidle" });
  await idle(page);
}

/**
 * @param {Page} page
 * @param {string} button
 * @param {Sign} sign
 */
async function press(page, button, sign) {
  const target = page.getByRole("button", { name: button, exact: true });
  await target.waitFor();
  await idle(page);
  await page.waitForTimeout(PAUSE_MS);
  return time(page, "click", () => target.click(), sign);
}

/**
 * @param {Page} page
 * @param {string} side
 */
const fileInput = (page, side) => page.locator(`.texts-${side} input[type=file]`);

/**
 * @param {Page} page
 * @param {CaseFiles} files
 * @param {"verdict" | "evidence"} until
 */
export async function compare(page, files, until) {
  await open(page);
  for (const [side, paths] of Object.entries(files).filter(([, paths]) => paths.length)) {
    await fileInput(page, side).setInputFiles(paths);
    await page
      .locator(`.texts-${side} .number`, { hasText: /^[1-9]/ })
      .last()
      .waitFor({ state: "attached" });
  }
  return press(page, "Compare", SIGNS[until]);
}

/**
 * @param {Page} page
 * @param {string} path
 */
export async function read(page, path) {
  await open(page);
  return time(page, "change", () => fileInput(page, "questioned").setInputFiles(path), SIGNS.text);
}

/**
 * @param {Page} page
 * @param {import("./inputs.js").Texts} texts
 * @param {number} pause
 */
export async function pasteAndCompare(page, { known, questioned }, pause) {
  await open(page);
  await page.getByLabel("Known text").fill(known.join("\n\n"));
  await page.waitForTimeout(PAUSE_MS);
  async function pasteAndClick() {
    await page.getByLabel("Questioned text").fill(questioned);
    await page.waitForTimeout(pause);
    await page.getByRole("button", { name: "Compare" }).click();
  }
  return time(page, "click", pasteAndClick, SIGNS.evidence);
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function openTab(page, name) {
  await open(page);
  await page.getByRole("tab", { name }).click();
  const view = page.getByRole("tabpanel", { name });
  return { view, inputs: view.locator('input[type=file]:not([accept=".json"])') };
}

/**
 * @param {Page} page
 * @param {{ tab: string, path: string, button: string }} job
 */
export async function runJob(page, { tab, path, button }) {
  await (await openTab(page, tab)).inputs.first().setInputFiles(path);
  return press(page, button, SIGNS.table);
}

/** @param {Page} page */
export const headline = (page) => page.locator(".results h3").innerText();

/**
 * @param {Page} page
 * @param {string} path
 * @param {string} questioned
 */
export async function rankAccounts(page, path, questioned) {
  const { view, inputs } = await openTab(page, "Accounts");
  await inputs.first().setInputFiles(path);
  await view.getByLabel("Which account wrote a text?").check();
  await view.getByLabel("Text of unknown origin").fill(questioned);
  return press(page, "Rank the accounts", SIGNS.table);
}

/**
 * @param {Page} page
 * @param {string[]} candidates
 * @param {string} questioned
 */
export async function compareCandidates(page, candidates, questioned) {
  const { view, inputs } = await openTab(page, "Candidates");
  for (const _ of candidates.slice(2)) await view.getByRole("button", { name: "Add a candidate" }).click();
  for (const [at, path] of [...candidates, questioned].entries()) await inputs.nth(at).setInputFiles(path);
  await view.locator(".text-box-name", { hasText: "." }).nth(candidates.length).waitFor();
  return press(page, "Compare the candidates", SIGNS.table);
}

/**
 * @param {Page} page
 * @param {string} path
 */
export async function reopen(page, path) {
  await open(page);
  return time(page, "change", () => page.locator('input[accept=".json"]').setInputFiles(path), SIGNS.table);
}

/**
 * From asking for the page to its example's verdict.
 * @param {Page} page
 */
export async function start(page) {
  await page.goto("/", { waitUntil: "commit" });
  await page.getByRole("button", { name: "Try an example" }).click();
  await page.locator(SIGNS.verdict.selector).waitFor();
  return page.evaluate(() => performance.now());
}
