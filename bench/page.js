// The page, used as a person uses it. Each function gives the milliseconds from an action to its result.
import { gzipSync } from "node:zlib";

/** @typedef {import("./browser.js").Page} Page */
/** @typedef {{ known: string, questioned: string, reference: string[] }} CaseFiles */
/** @typedef {{ selector: string, text?: string }} Sign */

/** @type {Record<"verdict" | "evidence" | "table" | "text", Sign>} */
const SIGNS = {
  verdict: { selector: "[role=status] [data-support]" },
  evidence: { selector: "button:enabled", text: "Save as JSON" },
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
    ({ event, selector, text = "" }) => {
      const shown = () =>
        [...document.querySelectorAll(selector)].some((node) => node.textContent?.includes(text));
      /** @type {Promise<number>} */
      const elapsed = new Promise((resolve, reject) => {
        const poll = (/** @type {number} */ start) =>
          requestAnimationFrame(() =>
            shown() ? setTimeout(() => resolve(performance.now() - start)) : poll(start),
          );
        addEventListener(event, () => poll(performance.now()), { capture: true, once: true });
        setTimeout(() => reject(new Error(`The page never showed ${selector} ${text}`)), 60_000);
      });
      return { elapsed };
    },
    { event, ...sign },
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
 * @param {{ tab: string, path: string, button: string }} job
 */
export async function runJob(page, { tab, path, button }) {
  await open(page);
  await page.getByRole("tab", { name: tab }).click();
  // The first input reopens saved work.
  const inputs = page.getByRole("tabpanel", { name: tab }).locator('input[type=file]:not([accept=".json"])');
  await inputs.first().setInputFiles(path);
  return press(page, button, SIGNS.table);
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

/**
 * The gzipped kilobytes of script that the page takes before it can be typed in, with the wasm held back.
 * @param {Page} page
 */
export async function scriptBeforeTyping(page) {
  /** @type {Promise<Buffer>[]} */
  const scripts = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await page.route("**/*.wasm", () => {});
  await page.goto("/");
  await page.getByLabel("Questioned text").fill("Typed");
  await page.getByLabel("Loading the engine").waitFor();
  return (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length / 1000, 0);
}
