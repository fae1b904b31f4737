// npm run check-cargo-install [-- CHECK...]: judges a Word file from outside the checkout, by each way that Cargo
// installs. It checks the last commit.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chosenFrom, main, output, root, run } from "./lib.js";
import { judgeWordFile } from "./word-file.js";

const REGISTRY_LIMIT_BYTES = 10_000_000;
const TRAINING_CRATES = ["anyhow", "clap", "indicatif", "nalgebra", "ndarray", "rayon"];

const cwd = mkdtempSync(join(tmpdir(), "samehand-cargo-"));
// One folder for all the builds, so that each dependency is compiled once.
const target = join(root, "target/installs");
const outside = { cwd, env: { CARGO_TARGET_DIR: target } };
const [url, commit] = [pathToFileURL(root).href, output("git", ["rev-parse", "HEAD"])];

/**
 * @param {string} way
 * @param {Parameters<typeof judgeWordFile>[0]} judge
 */
const expectVerdict = (way, judge) => console.log(`ok  ${way}: ${judgeWordFile(judge)}`);

/**
 * @param {string} way
 * @param {string[]} source
 */
function installCommand(way, source) {
  const prefix = join(cwd, way);
  run(
    "cargo",
    ["install", "--quiet", "--locked", "--features", "train", "--root", prefix, ...source],
    outside,
  );
  expectVerdict(way, (known, questioned) =>
    output(
      join(prefix, "bin/samehand"),
      ["verify", "--json", "--known", known, "--questioned", questioned],
      outside,
    ),
  );
}

const MANIFEST = `[package]
name = "user"
edition = "2024"

[dependencies]
samehand = { git = "${url}", rev = "${commit}" }
serde_json = "1"
`;

const PROGRAM = `fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut known = Vec::new();
    for path in std::env::args().skip(1) {
        known.push(samehand::read_document(&path, &std::fs::read(&path)?)?.text);
    }
    let questioned = known.pop().ok_or("no files")?;
    let report = samehand::verify(&samehand::Case { known, questioned, ..Default::default() })?;
    println!("{}", serde_json::to_string(&report)?);
    Ok(())
}
`;

/** @type {Record<string, () => void>} */
const CHECKS = {
  git: () => installCommand("git URL", ["--git", url, "--rev", commit, "samehand"]),
  crate() {
    run("git", ["clone", "--quiet", root, "clone"], outside);
    const packing = ["package", "--quiet", "--locked", "--no-verify", "--target-dir", join(cwd, "packed")];
    run("cargo", packing, { cwd: join(cwd, "clone") });
    const folder = join(cwd, "packed/package");
    const name = String(readdirSync(folder).find((file) => file.endsWith(".crate")));
    const { size } = statSync(join(folder, name));
    assert.ok(size < REGISTRY_LIMIT_BYTES, `${name} has ${size} bytes, too many for the registry`);
    run("tar", ["-xzf", join(folder, name)], outside);
    installCommand(`crate of ${(size / 1e6).toFixed(1)} MB`, ["--path", name.replace(/\.crate$/, "")]);
  },
  library() {
    const project = { ...outside, cwd: join(cwd, "user") };
    mkdirSync(join(project.cwd, "src"), { recursive: true });
    writeFileSync(join(project.cwd, "Cargo.toml"), MANIFEST);
    writeFileSync(join(project.cwd, "src/main.rs"), PROGRAM);
    const crates = output("cargo", ["tree", "--quiet", "--prefix", "none"], project).split(/\s/);
    assert.deepEqual(
      TRAINING_CRATES.filter((name) => crates.includes(name)),
      [],
    );
    expectVerdict("library, without the training crates", (...files) =>
      output("cargo", ["run", "--quiet", "--", ...files], project),
    );
  },
};

process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));
await main(() => {
  for (const name of chosenFrom(CHECKS)) CHECKS[name]?.();
});
