import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, expect, test } from "@playwright/test";
import { findChromium } from "../../scripts/setup.js";
import { startHost } from "./host.ts";
import { known, questioned, root } from "./texts.ts";

const dist = join(root, "dist");

test("the page can be typed in before the engine arrives, on under 100 KB of script", async ({ page }) => {
  let deliver = () => {};
  const held = new Promise((resolve) => {
    deliver = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  const scripts = [];
  page.on("response", (response) => /^http.*\.js$/.test(response.url()) && scripts.push(response.body()));
  await page.goto("./");

  await page.getByLabel("Known text").fill(known);
  await page.getByLabel("Questioned text").fill(questioned);
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("progressbar", { name: "Loading the engine" })).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);

  deliver();
  await expect(page.getByRole("status").locator("[data-support]")).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Loading the engine" })).toBeHidden();
});

test("a failed download of the engine is reported and can be tried again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.unroute("**/*.wasm");
  await page.getByRole("button", { name: "Try an example" }).click();
  await expect(page.getByRole("status").locator("[data-support]")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a request from inside the engine's worker to another origin is blocked", async ({ page, baseURL }) => {
  const outside = await startHost(dist);
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto("./")]);
  const reaches = (url) =>
    worker.evaluate((url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false), url);
  expect(worker.url()).toMatch(/^blob:/);
  expect([await reaches(baseURL), await reaches(outside.url)]).toEqual([true, false]);
  expect(outside.requests).toEqual([]);
  outside.stop();
});

test("the first verdict takes at most 2.5 MB gzipped, and all the packs 7 MB", async ({ page }) => {
  await page.route("**/*.model", () => {});
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  await page.goto("./");
  await page.getByRole("button", { name: "Try an example" }).click();
  await expect(page.getByRole("status").locator("[data-support]")).toBeVisible();
  const size = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  const first = size(await Promise.all(bodies));
  expect(first).toBeGreaterThan(500_000);
  expect(first).toBeLessThanOrEqual(2_500_000);
  const packs = readdirSync(join(root, "models")).filter((name) => name.endsWith(".model"));
  expect(size(packs.map((name) => readFileSync(join(root, "models", name))))).toBeLessThanOrEqual(7_000_000);
});

test("no built file names a folder of the machine that built it", () => {
  const files = ["dist", "pkg"]
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const names = (file) =>
    [`${root}/`, `${homedir()}/.`].some((folder) => readFileSync(file).includes(folder));
  expect(files.length).toBeGreaterThan(5);
  expect(files.filter(names)).toEqual([]);
});

test("the site can be installed", async ({ baseURL }) => {
  // Chromium installs nothing from a private window, which is what Playwright's usual pages are.
  const context = await chromium.launchPersistentContext("", { executablePath: findChromium() });
  const page = await context.newPage();
  await page.goto(baseURL);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).url).toContain("manifest");
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test.describe("an update", () => {
  test.use({ serviceWorkers: "allow" });

  test("is taken only whole, and only after the user's work is closed", async ({ context }, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync(dist, folder, { recursive: true });
    const host = await startHost(folder);
    const page = await context.newPage();
    await page.goto(host.url);
    await expect(page.getByRole("contentinfo")).toContainText("works offline");
    await page.getByLabel("Known text").fill(known);

    const old = readFileSync(join(folder, "index.html"), "utf8");
    const next = old.replace("<title>", "<title>Next ");
    const hash = (algorithm, encoding) =>
      [old, next].map((html) => createHash(algorithm).update(html).digest(encoding));
    const worker = readFileSync(join(folder, "sw.js"), "utf8");
    writeFileSync(
      join(folder, "sw.js"),
      worker.replace(...hash("md5", "hex")).replace(...hash("sha256", "base64")),
    );
    const update = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((resolve) =>
          installing.addEventListener("statechange", () => resolve(installing.state)),
        );
      });

    expect(await update(), "the host has the new list of files and the old page").toBe("redundant");
    writeFileSync(join(folder, "index.html"), next);
    expect(await update()).toBe("installed");
    await expect(page.getByRole("contentinfo")).toContainText("A new version");
    await expect(page.getByLabel("Known text")).toHaveValue(known);

    const titleOfNewTab = async () => {
      const tab = await context.newPage();
      await tab.goto(host.url);
      return tab.title().finally(() => tab.close());
    };
    expect(await titleOfNewTab()).toMatch(/^Samehand/);

    // Each tab of the site holds the update back, so it is awaited from a page outside the site's folder.
    const outside = await context.newPage();
    await outside.route("**/outside", (route) => route.fulfill({ contentType: "text/html", body: "<p>" }));
    await outside.goto(new URL("/outside", host.url).href);
    const waiting = await outside.evaluateHandle(
      async (url) => (await navigator.serviceWorker.getRegistration(url)).waiting,
      host.url,
    );
    await page.close();
    await expect
      .poll(() => waiting.evaluate((worker) => worker.state), { timeout: 60_000 })
      .toBe("activated");
    expect(await titleOfNewTab()).toMatch(/^Next/);
    host.stop();
  });
});
