import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { readDocument } from "samehand";

export const verdictOf = (page) => page.getByRole("status").locator("[data-support]");

export async function fill(page, known, questioned) {
  await page.getByLabel("Known text").fill(known);
  await page.getByLabel("Questioned text").fill(questioned);
}

/** Waits until a current verdict and its evidence are on the page. */
export async function settled(page) {
  await expect(verdictOf(page)).toBeVisible();
  await expect(page.getByRole("button", { name: "Save as JSON" })).toBeEnabled();
}

export async function compare(page) {
  await page.getByRole("button", { name: "Compare" }).click();
  await settled(page);
}

export async function savedReport(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as JSON" }).click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

export const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "");

/** The text of the page as a PDF, without its white space. With a test's `info`, the file is kept. */
export async function printed(page, info) {
  const { text, leftOut } = await readDocument(await page.pdf({ path: info?.outputPath("report.pdf") }));
  return squeezed([text.replace(/^> /gm, ""), ...leftOut.map((part) => part.text)].join(""));
}
