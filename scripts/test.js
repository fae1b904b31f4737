// npm test [-- STAGE...]: runs every stage, or those named, and then lists the ones that failed.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromiumArgs, firefoxPreferences } from "./browsers.js";
import { chosenFrom, findProgram, main, root, run, runNpmTool } from "./lib.js";
import { findChromium, findFirefox, setUpBrowsers, setUpBuild, WASM_TARGET } from "./setup.js";
import { buildAll, MODULES } from "./steps.js";

const clippy = (/** @type {string[]} */ ...args) =>
  run("cargo", ["clippy", "--locked", ...args, "--", "--deny", "warnings"]);

/**
 * Runs the wasm-bindgen tests of both modules in one browser.
 * @param {string} driver
 * @param {object} capabilities
 */
function testInBrowser(driver, capabilities) {
  const folder = mkdtempSync(join(tmpdir(), "samehand-"));
  const settings = join(folder, "webdriver.json");
  writeFileSync(settings, JSON.stringify(capabilities));
  try {
    for (const module of Object.values(MODULES))
      run("cargo", ["test", "--locked", "--target", WASM_TARGET, "--test", "wasm", ...module], {
        env: {
          CHROMEDRIVER: undefined,
          GECKODRIVER: undefined,
          [driver.toUpperCase()]: findProgram(driver),
          WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
          WASM_BINDGEN_TEST_TIMEOUT: "300",
        },
      });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {Record<string, () => unknown>} */
const STAGES = {
  rustfmt: () => run("cargo", ["fmt", "--check"]),
  biome: () => runNpmTool("biome", ["ci", "--error-on-warnings"]),
  clippy() {
    clippy("--all-targets", "--features", "train");
    clippy("--lib");
    clippy("--lib", "--target", WASM_TARGET);
    for (const module of Object.values(MODULES))
      clippy("--lib", "--test", "wasm", "--target", WASM_TARGET, ...module);
  },
  fuzz() {
    // The targets are a crate of their own, which should have the same versions of its dependencies.
    copyFileSync(join(root, "Cargo.lock"), join(root, "fuzz/Cargo.lock"));
    const env = { CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(root, "target") };
    run("cargo", ["fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
    run("cargo", ["clippy", "--manifest-path", "fuzz/Cargo.toml", "--", "--deny", "warnings"], { env });
  },
  native: () => run("cargo", ["test", "--locked", "--features", "train", "--no-fail-fast"]),
  wasm() {
    testInBrowser("chromedriver", { "goog:chromeOptions": { binary: findChromium(), args: chromiumArgs } });
    testInBrowser("geckodriver", {
      "moz:firefoxOptions": { binary: findFirefox(), prefs: firefoxPreferences },
    });
  },
  build: () => buildAll(false),
  tsc: () => runNpmTool("tsc", []),
  playwright() {
    // The tests compare the page and the package with the command line.
    run("cargo", ["build", "--locked", "--features", "train"]);
    runNpmTool("playwright", ["test"]);
  },
};

await main(() => {
  const names = chosenFrom(STAGES);
  setUpBuild();
  setUpBrowsers();

  const failed = names.filter((name) => {
    console.error(`\nsamehand: ${name}`);
    try {
      STAGES[name]?.();
      return false;
    } catch (error) {
      // The stages after it would test an older build.
      if (name === "build") throw error;
      console.error(String(error));
      return true;
    }
  });
  if (failed.length) throw new Error(`failed: ${failed.join(", ")}`);
  console.error(`\nsamehand: passed: ${names.join(", ")}`);
});
