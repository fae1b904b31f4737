import { readFileSync } from "node:fs";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { expect } from "./fixtures.ts";

export const fixture = (name) => readFileSync(new URL(`../fixtures/documents/${name}`, import.meta.url));

export const upload = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

/** An archive of `{ path: content }`. */
export async function zip(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level: 0, ...options });
  for (const [path, content] of Object.entries(files)) {
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return Buffer.from(await writer.close());
}

export async function openTab(page, name) {
  await page.getByRole("tab", { name }).click();
  return page.getByRole("tabpanel", { name });
}

export async function choose(view, button, files) {
  const chooser = view.page().waitForEvent("filechooser");
  await view.getByRole("button", { name: button }).click();
  await (await chooser).setFiles(files);
}

export async function exportCsv(view) {
  const download = view.page().waitForEvent("download");
  await view.getByRole("button", { name: "Export CSV" }).click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv[0]).toBe("\uFEFF");
  return csv.slice(1).trimEnd().split("\r\n");
}
