// The build: Rust to js/wasm/, js/ to pkg/, and www/ to dist/.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, root, run, runNpmTool } from "./lib.js";
import { shipPacks } from "./packs.js";
import { WASM_TARGET } from "./setup.js";

const bindings = join(root, "js/wasm");

/** The crate is built once for each module, with these features. */
export const MODULES = { samehand: ["--features", "packs-apart"], reader: ["--features", "reader"] };

/** @param {boolean} quick Skips link-time optimisation and wasm-opt, for development. */
export function buildWasm(quick) {
  // Cargo remembers only the last of the two builds, and would do both again each time.
  const [stamp, sources] = [join(root, "js/.built"), `${quick} ${fingerprint()}`];
  const isThere = [bindings, join(root, "js/site"), stamp].every(existsSync);
  if (isThere && readFileSync(stamp, "utf8") === sources) return;
  rmSync(stamp, { force: true });
  for (const [name, features] of Object.entries(MODULES)) buildModule(name, features, quick);
  shipPacks(join(bindings, "samehand_bg.wasm"));
  writeFileSync(stamp, sources);
}

/** A hash of all that the modules are built from. */
function fingerprint() {
  const inFolders = ["src", "models", ".cargo"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, String(name))),
  );
  const hash = createHash("sha256").update(output("rustc", ["--version"]));
  for (const name of [
    ...inFolders.sort(),
    "build.rs",
    "Cargo.toml",
    "Cargo.lock",
    "package-lock.json",
    "scripts/packs.js",
    "scripts/steps.js",
  ]) {
    if (statSync(join(root, name)).isFile()) hash.update(name).update(readFileSync(join(root, name)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} name
 * @param {string[]} features
 * @param {boolean} quick
 */
function buildModule(name, features, quick) {
  // Panic messages name source files, which must not give away the builder's folders.
  const folders = {
    [process.env.CARGO_HOME ?? join(homedir(), ".cargo")]: "cargo",
    [output("rustc", ["--print", "sysroot"])]: "rust",
    [root]: "samehand",
  };
  const remaps = Object.entries(folders).map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
  const profile = quick ? "quick" : "release";
  const settings = [
    `target.${WASM_TARGET}.rustflags=${JSON.stringify(remaps)}`,
    ...(quick ? ["inherits='release'", "lto='off'", "codegen-units=16", "incremental=true"] : []).map(
      (setting) => `profile.quick.${setting}`,
    ),
  ];
  // A crate that is also an rlib silently loses link-time optimisation.
  run("cargo", [
    ...[
      "rustc",
      "--locked",
      "--lib",
      "--crate-type",
      "cdylib",
      "--target",
      WASM_TARGET,
      "--profile",
      profile,
    ],
    ...features,
    ...settings.flatMap((setting) => ["--config", setting]),
  ]);

  const target = JSON.parse(
    output("cargo", ["metadata", "--no-deps", "--format-version=1"]),
  ).target_directory;
  run("wasm-bindgen", [
    join(target, WASM_TARGET, profile, "samehand.wasm"),
    ...["--target", "web", "--omit-default-module-path", "--out-dir", bindings, "--out-name", name],
    // For a fresh instance after a trap.
    "--experimental-reset-state-function",
  ]);
  // The generated types use Symbol.dispose, which a user's TypeScript settings may not know.
  const types = join(bindings, `${name}.d.ts`);
  writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);
  const wasm = join(bindings, `${name}_bg.wasm`);
  if (!quick) runNpmTool("wasm-opt", ["-O2", wasm, "-o", wasm]);
}

export function buildPackage() {
  rmSync(join(root, "pkg"), { recursive: true, force: true });
  runNpmTool("tsc", ["-p", "js"]);
  cpSync(bindings, join(root, "pkg/wasm"), { recursive: true });
}

export function buildSite() {
  runNpmTool("vite", ["build"]);
  runNpmTool("vite", ["build", "--mode", "single-file"]);
}

/** @param {boolean} quick */
export function buildAll(quick) {
  buildWasm(quick);
  buildPackage();
  buildSite();
}
