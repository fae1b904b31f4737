// Chromium, with the built site and the package served on loopback.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { chromiumArgs } from "../scripts/browsers.js";
import { root } from "../scripts/lib.js";
import { findChromium } from "../scripts/setup.js";
import { least } from "./timing.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof startBrowser>>} Browser */
/** @typedef {"verify" | "checkClass" | "compareAccounts"} Method */

export const PATIENCE_MS = 600_000;

export async function startBrowser() {
  const [site, library] = [sirv(join(root, "dist")), sirv(join(root, "pkg"))];
  const server = createServer((request, response) =>
    site(request, response, () => library(request, response)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });

  /**
   * Runs `work` on a blank page with an empty cache.
   * @template Result
   * @param {(page: Page) => Promise<Result>} work
   */
  async function withPage(work) {
    const page = await browser.newPage({ baseURL: `http://127.0.0.1:${port}`, serviceWorkers: "block" });
    page.setDefaultTimeout(PATIENCE_MS);
    return work(page).finally(() => page.close());
  }

  /**
   * The CPU milliseconds that the package takes for all of `inputs`, once the engine has warmed up on them.
   * @param {Method} method
   * @param {unknown[]} inputs
   */
  const timePackage = (method, inputs) =>
    withPage(async (page) => {
      await page.goto("/index.js");
      const pass = await page.evaluateHandle(
        async ({ method, json }) => {
          const verifier = await (await import(location.href)).loadVerifier();
          const inputs = JSON.parse(json);
          return () => {
            for (const input of inputs) verifier[method](input);
          };
        },
        { method, json: JSON.stringify(inputs) },
      );
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Performance.enable");
      const clock = async () => {
        const { metrics } = await devTools.send("Performance.getMetrics");
        return 1000 * Number(metrics.find(({ name }) => name === "ThreadTime")?.value);
      };
      const run = async () => {
        const start = await clock();
        await pass.evaluate((verifyAll) => verifyAll());
        return { cpu: (await clock()) - start };
      };
      await run();
      return (await least(run)).cpu;
    });

  /** The most memory that an open tab's process has held, its workers included. Only Linux tells. */
  async function peakMegabytes() {
    const devTools = await browser.newBrowserCDPSession();
    const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
    const kibibytes = processInfo
      .filter(({ type }) => type === "renderer" && process.platform === "linux")
      .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
    return kibibytes.length ? (Math.max(...kibibytes) * 1024) / 1e6 : Number.NaN;
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { withPage, timePackage, peakMegabytes, close, version: browser.version() };
}
