// The engine module holds English and the calibration. The package and the single file get the other packs
// as custom sections of that module, and the site as files, so that one build serves all three.
import { appendFileSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./lib.js";

/** The files that build.rs embeds whole. */
const CORE = ["baselines.model", "calibration.model", "en.model", "published.model"];
const SECTION = "pack";

/** @param {string} engine The module, which gains the packs. js/site/ gets it as it was, and the packs. */
export function shipPacks(engine) {
  const [models, site] = [join(root, "models"), join(root, "js/site")];
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site);
  copyFileSync(engine, join(site, "engine.wasm"));
  const names = readdirSync(models).filter((name) => /^[^.].*\.model$/.test(name) && !CORE.includes(name));
  for (const name of names.sort()) {
    copyFileSync(join(models, name), join(site, name));
    appendFileSync(engine, customSection(readFileSync(join(models, name))));
  }
}

/** @param {Buffer} payload */
function customSection(payload) {
  const size = 1 + SECTION.length + payload.length;
  // LEB128, padded to five bytes, as WebAssembly allows.
  const digits = [0, 7, 14, 21, 28].map((shift) => ((size >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));
  return Buffer.concat([Buffer.from([0, ...digits, SECTION.length]), Buffer.from(SECTION), payload]);
}
