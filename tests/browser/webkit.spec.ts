// Safari's engine, through WebKitGTK's driver, on a screen of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { documentPath, root, samehand } from "./texts.ts";

const PATIENCE_MS = 60_000;

const test = base.extend({
  driver: async ({ playwright: _ }, use, { outputDir }) => {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [display] = await once(screen.stdout, "data");
    const port = await findFreePort();
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, XDG_CACHE_HOME: outputDir };
    const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    try {
      const address = `http://127.0.0.1:${port}`;
      await waitForServer(address, PATIENCE_MS);
      const driver = await new Builder()
        .usingServer(address)
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      await use(driver);
      await driver.quit();
    } finally {
      server.kill();
      screen.kill();
    }
  },
});

test.skip(process.platform !== "linux", "WebKitGTK's driver is made for Linux");

const PLACES = {
  "the site": (baseURL) => baseURL,
  "samehand.html": () => pathToFileURL(join(root, "dist/samehand.html")).href,
};

for (const [name, addressOf] of Object.entries(PLACES)) {
  test(`WebKit: ${name} judges a PDF and a Word file as the command line does`, async ({
    driver,
    baseURL,
  }) => {
    const find = (css) => driver.wait(until.elementLocated(By.css(css)), PATIENCE_MS, `no ${css}`);
    const files = { known: documentPath("essay.pdf"), questioned: documentPath("station/white.docx") };
    await driver.get(addressOf(baseURL));
    for (const [side, path] of Object.entries(files)) {
      await (await find(`.texts-${side} input[type=file]`)).sendKeys(path);
      await find(`.texts-${side} bdi:not(:empty)`);
    }
    await driver.findElement(By.xpath("//button[.='Compare']")).sendKeys(" ");

    const report = JSON.parse(
      samehand("verify", "--known", files.known, "--questioned", files.questioned, "--json"),
    );
    expect(await (await find("[data-support] h2")).getText()).toBe(report.headline);
    expect(await (await find(".versions")).getAttribute("textContent")).toContain(report.log10Lr.toFixed(3));
    expect(await driver.findElements(By.css("[role=alert]"))).toEqual([]);
  });
}
