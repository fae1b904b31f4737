// Finds or installs the tools, and puts them on this process's PATH. Only system browsers need root.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, npm, output, root, run, succeeds } from "./lib.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "samehand");

/** @param {string} what */
const announce = (what) => console.error(`samehand: installing ${what}`);

/** @param {string} prefix */
function addToPath(prefix) {
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}

/**
 * Installs a conda-forge package in the cache, if there is a micromamba to do it with.
 * @param {string} name
 */
function installFromConda(name) {
  const prefix = join(cache, name);
  if (!findProgram("micromamba")) return;
  announce(`${name} from conda-forge in ${prefix}`);
  run("micromamba", ["create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", name]);
  addToPath(prefix);
}

function setUpPackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  announce("the npm packages in node_modules");
  npm(["ci", "--include=dev", "--ignore-scripts"]);
}

const hasWasmTarget = () =>
  !!findProgram("rustc") &&
  existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));

function setUpRust() {
  if (hasWasmTarget()) return;
  if (findProgram("rustup")) {
    announce(`rustup's ${WASM_TARGET} target`);
    succeeds(() => run("rustup", ["target", "add", WASM_TARGET]));
  }
  if (!hasWasmTarget()) {
    throw new Error(`Rust's ${WASM_TARGET} target is missing. Install it, or rustup, and run this again.`);
  }
}

/** The command must be the same version as the crate. */
function setUpWasmBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  const prefix = join(cache, `wasm-bindgen-${version}`);
  addToPath(prefix);
  if (findProgram("wasm-bindgen") && output("wasm-bindgen", ["--version"]).endsWith(` ${version}`)) return;
  announce(`wasm-bindgen-cli ${version} in ${prefix}; compiling it takes a few minutes, once`);
  run("cargo", ["install", "--locked", "--root", prefix, `wasm-bindgen-cli@${version}`]);
}

export function setUpBuild() {
  setUpPackages();
  setUpRust();
  setUpWasmBindgen();
}

/**
 * Makes sure of a program that conda-forge has, and returns its path.
 * @param {string} name
 */
export function setUpTool(name) {
  if (!findProgram(name) && existsSync(join(cache, name, "bin", name))) addToPath(join(cache, name));
  if (!findProgram(name)) installFromConda(name);
  return findProgram(name);
}

function setUpGeckodriver() {
  if (setUpTool("geckodriver")) return;
  const prefix = join(cache, "geckodriver");
  announce(`geckodriver in ${prefix}`);
  run("cargo", ["install", "--locked", "--root", prefix, "geckodriver"]);
  addToPath(prefix);
}

export const findChromium = () =>
  process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
export const findFirefox = () => process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");

export function setUpBrowsers() {
  setUpGeckodriver();
  const found = {
    chromium: findChromium(),
    "chromium-driver": findProgram("chromedriver"),
    "firefox-esr": findFirefox(),
    // WebKit's driver is made for Linux alone, and its browser needs a screen.
    ...(process.platform === "linux" && {
      "webkit2gtk-driver": findProgram("WebKitWebDriver"),
      xvfb: findProgram("Xvfb"),
    }),
  };
  const missing = Object.entries(found).flatMap(([name, path]) => (path ? [] : [name]));
  if (!missing.length) return;
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) {
    throw new Error(
      `The tests need ${missing.join(", ")}. On Debian: sudo apt-get install ${missing.join(" ")}\n` +
        "Elsewhere, put chromedriver on PATH, and the browsers on PATH or in CHROMIUM and FIREFOX.",
    );
  }
  announce(`${missing.join(", ")} with apt-get`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-qq", "--no-install-recommends", ...missing], { env });
}
