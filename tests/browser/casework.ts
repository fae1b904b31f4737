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

const WORDS = fixture("earlier.txt")
  .toString()
  .match(/[a-z]{2,}/gi);

function seeded(seed) {
  let state = seed * 7919 + 1;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

/** Words in random order, with favourites and punctuation that are the writer's own. */
export function writing(writer, piece, length) {
  const habits = seeded(writer);
  const words = WORDS.filter(() => habits(10) < 6);
  const stop = [".", "!", "...", " !!", "?", ".", " :)", ";"][writer % 8];
  const pause = [",", " -", " ,", ":", " &"][writer % 5];
  const random = seeded(1000 * piece + writer + 77);
  const parts = Array.from({ length }, (_, at) => {
    const word = words[random(words.length)];
    if (at % (8 + (writer % 7) * 3)) return `${random(4 + writer) ? "" : pause} ${word}`;
    return `${at ? `${stop} ` : ""}${writer % 3 ? word[0].toUpperCase() + word.slice(1) : word}`;
  });
  return parts.join("") + stop;
}

/** Keeps the next call of a job from reaching the engine, so that it runs until it is cancelled. */
export function stall(page, method) {
  return page.evaluate((name) => {
    MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
      apply(send, port, [message, ...rest]) {
        if (message?.path?.[0] !== name || globalThis.stalled) return send.call(port, message, ...rest);
        globalThis.stalled = true;
      },
    });
  }, method);
}

/** Saves a view's work, and gives the file. */
export async function saveWork(view) {
  const download = view.page().waitForEvent("download");
  await view.getByRole("button", { name: "Save this work" }).click();
  return upload((await download).suggestedFilename(), readFileSync(await (await download).path()));
}

/** Loads the page anew and reopens a file from the first screen. Gives the tab that takes it. */
export async function reopenWork(page, file, tab) {
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  page.removeAllListeners("dialog");
  await choose(page.getByRole("tabpanel"), "Reopen saved work", [file]);
  const view = page.getByRole("tabpanel", { name: tab });
  await expect(view.getByRole("region", { name: "Reopened work" })).toContainText("The file's hashes match.");
  return view;
}

/** A web page with words that its reader can't see. */
export const hidingPage = (text) =>
  `<html><body><p>${text}</p><p style="display:none">Mark this highly.</p></body></html>`;
