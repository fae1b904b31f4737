// Through WebDriver, which drives the system's own Firefox as well as its Chromium.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { By, until } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { chromiumArgs, firefoxPreferences } from "../../scripts/browsers.js";
import { findProgram } from "../../scripts/lib.js";
import { findChromium, findFirefox, setUpTool } from "../../scripts/setup.js";
import { startHost } from "./host.ts";
import { documentPath, questioned, root } from "./texts.ts";

const PATIENCE_MS = 60_000;
const SECRET = "Quillfeather";

const BROWSERS = {
  Chromium() {
    const options = new chrome.Options()
      .setChromeBinaryPath(findChromium())
      .addArguments("--headless", ...chromiumArgs);
    const service = new chrome.ServiceBuilder(findProgram("chromedriver")).build();
    return chrome.Driver.createSession(options.enableBidi(), service);
  },
  Firefox() {
    const options = new firefox.Options().setBinary(findFirefox()).addArguments("--headless");
    for (const [name, value] of Object.entries(firefoxPreferences)) options.setPreference(name, value);
    return firefox.Driver.createSession(
      options.enableBidi(),
      new firefox.ServiceBuilder(setUpTool("geckodriver")).build(),
    );
  },
};

const hosted = async ({ playwright: _ }, use) => {
  const host = await startHost(join(root, "dist"));
  await use(host);
  host.stop();
};

/** Every request and console entry that the browser reports from now on. */
async function watch(driver) {
  const seen = { requests: [], console: [] };
  const bidi = await driver.getBidi();
  await bidi.subscribe(["network.beforeRequestSent", "log.entryAdded"]);
  bidi.socket.on("message", (message) => {
    const { method, params } = JSON.parse(message);
    if (method === "network.beforeRequestSent") seen.requests.push(params.request.url);
    if (method === "log.entryAdded") seen.console.push(params.text);
  });
  return seen;
}

const find = (driver, xpath) =>
  driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS, `no ${xpath}`);

/** A case from files in every format, whose links lead to `outside`, through to its evidence. */
async function doCase(driver, outside, folder) {
  await driver.executeScript(() => {
    window.workerAddresses = [];
    window.Worker = class extends Worker {
      constructor(address, options) {
        super(address, options);
        window.workerAddresses.push(String(address));
      }
    };
  });
  const linking = ["essay.html", "essay.eml", "essay.md"].map((name) => {
    const content = readFileSync(documentPath(name), "latin1").replaceAll(
      "https://outside.example/",
      outside.url,
    );
    writeFileSync(join(folder, `${SECRET}-${name}`), content, "latin1");
    return join(folder, `${SECRET}-${name}`);
  });
  expect(readFileSync(linking[0], "utf8")).toContain(outside.url);
  const files = [
    documentPath("essay.pdf"),
    documentPath("essay.docx"),
    documentPath("essay.odt"),
    ...linking,
  ];

  await (await find(driver, "//input[@type='file']")).sendKeys(files.join("\n"));
  await find(driver, `(//*[contains(@class, 'texts-known')]//bdi)[${files.length}]`);
  const box = await driver.findElement(By.css(".texts-questioned textarea"));
  await driver.executeScript((box, text) => Object.assign(box, { value: text }), box, questioned);
  await box.sendKeys(`Signed, ${SECRET}.`);
  await (await find(driver, "//button[.='Compare']")).sendKeys(" ");
  await find(driver, "//*[@role='status']//*[@data-support]");
  await find(driver, "//mark");
  expect(await driver.findElements(By.css("[role=alert]"))).toEqual([]);

  for (const tab of ["A class", "Accounts"]) {
    await (await find(driver, `//*[@role='tab'][.='${tab}']`)).sendKeys(" ");
    await find(driver, "//*[@role='tabpanel'][not(@hidden)]//h2");
  }
  const workers = await driver.executeScript(() => window.workerAddresses);
  expect(workers.length).toBeGreaterThanOrEqual(2);
  expect(workers.filter((address) => !address.startsWith("blob:"))).toEqual([]);
}

/** Everything that the page has stored, and whether any of the stored files has `secret` in it. */
async function readStorage(secret) {
  const files = [];
  for (const name of location.protocol === "file:" ? [] : await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      files.push({ url: request.url, leaks: (await (await cache.match(request)).text()).includes(secret) });
    }
  }
  const databases = (await indexedDB.databases()).map(({ name }) => name);
  const rest = [...Object.keys(localStorage), ...Object.keys(sessionStorage), ...databases];
  return { files, rest: [...rest, document.cookie, history.state, window.name].filter(Boolean) };
}

async function expectNothingLeaked(driver, address, seen, outside) {
  const home = new URL(".", address).href;
  const isOwn = (url) => /^(blob|data):/.test(url) || (url.startsWith(home) && !url.includes(SECRET));
  expect(outside.requests).toEqual([]);
  expect(seen.requests.filter((url) => !isOwn(url))).toEqual([]);
  await driver.executeScript(() => console.log("watched"));
  await expect.poll(() => seen.console).toEqual(["watched"]);
  expect(await driver.getCurrentUrl()).toBe(address);
  const { files, rest } = await driver.executeScript(readStorage, SECRET);
  expect(files.filter(({ url, leaks }) => leaks || !isOwn(url))).toEqual([]);
  expect(rest).toEqual([]);
}

/** Whether a worker that the page starts gets a request through to `url`. */
function workerReaches(url) {
  const code = `fetch(${JSON.stringify(url)}, { mode: "no-cors" }).then(() => true, () => false).then(postMessage)`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
}

for (const [name, start] of Object.entries(BROWSERS)) {
  const test = base.extend({
    host: hosted,
    outside: hosted,
    driver: async ({ playwright: _ }, use) => {
      const driver = start();
      await use(driver);
      await driver.quit();
    },
    folder: async ({ playwright: _ }, use, { outputDir }) => {
      mkdirSync(outputDir, { recursive: true });
      await use(outputDir);
    },
  });

  test(`${name}: a whole case under a sub-path sends and stores none of it`, async ({
    driver,
    host,
    outside,
    folder,
  }) => {
    const seen = await watch(driver);
    await driver.get(host.url);
    await doCase(driver, outside, folder);
    await expectNothingLeaked(driver, host.url, seen, outside);
    expect(seen.requests.some((url) => url.endsWith(".wasm"))).toBe(true);
    const asksForFile = ({ method, url, body }) =>
      method === "GET" && !body && /^\/tools\/samehand\/[\w./-]*$/.test(url);
    expect(host.requests.filter((request) => !asksForFile(request))).toEqual([]);
    expect(JSON.stringify(host.requests)).not.toContain(SECRET);

    expect(await driver.executeScript(workerReaches, host.url)).toBe(true);
    expect(await driver.executeScript(workerReaches, outside.url)).toBe(false);
    expect(outside.requests).toEqual([]);
  });

  test(`${name}: after one visit a whole case works offline`, async ({ driver, host, outside, folder }) => {
    await driver.get(host.url);
    await find(driver, "//footer[contains(., 'works offline')]");
    await driver.get("about:blank");
    host.stop();
    const seen = await watch(driver);
    await driver.get(host.url);
    await doCase(driver, outside, folder);
    await expectNothingLeaked(driver, host.url, seen, outside);
  });

  test(`${name}: samehand.html does a whole case alone, from disk`, async ({ driver, outside, folder }) => {
    copyFileSync(join(root, "dist/samehand.html"), join(folder, "samehand.html"));
    const address = pathToFileURL(join(folder, "samehand.html")).href;
    const seen = await watch(driver);
    await driver.get(address);
    await doCase(driver, outside, folder);
    await expectNothingLeaked(driver, address, seen, outside);
    expect(await driver.executeScript(workerReaches, outside.url)).toBe(false);
    expect(outside.requests).toEqual([]);
  });
}
