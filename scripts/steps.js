// The build: Rust to js/wasm/, js/ to pkg/, and www/ to dist/.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, root, run, runNpmTool } from "./lib.js";
import { WASM_TARGET } from "./setup.js";

const bindings = join(root, "js/wasm");

/** @param {boolean} quick Skips link-time optimisation and wasm-opt, for development. */
export function buildWasm(quick) {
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
    ...settings.flatMap((setting) => ["--config", setting]),
  ]);

  const target = JSON.parse(
    output("cargo", ["metadata", "--no-deps", "--format-version=1"]),
  ).target_directory;
  run("wasm-bindgen", [
    join(target, WASM_TARGET, profile, "samehand.wasm"),
    ...["--target", "web", "--omit-default-module-path", "--out-dir", bindings],
  ]);
  // The generated types use Symbol.dispose, which a user's TypeScript settings may not know.
  const types = join(bindings, "samehand.d.ts");
  writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);
  const wasm = join(bindings, "samehand_bg.wasm");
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
