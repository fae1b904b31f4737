import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { compare, fill, printed, savedReport, settled, squeezed, verdictOf } from "./actions.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { differences, documentPath, examplePath, known, moreKnown, questioned, samehand } from "./texts.ts";

const sha256 = (content) => createHash("sha256").update(content).digest("hex");
const leftOut = (report, text) =>
  report.exclusions
    .filter(({ reason }) => reason === "user")
    .map(({ span }) => text.slice(span.start, span.end).trim());

async function tryExample(page) {
  await page.getByRole("button", { name: "Try an example" }).click();
  await settled(page);
}

test("pasted texts give the same report as the command line", async ({ page }) => {
  await expectAccessible(page);
  await fill(page, known, questioned);
  await compare(page);
  const files = ["--known", examplePath("allotment"), "--questioned", examplePath("clock")];
  const native = JSON.parse(
    samehand("verify", ...files, "--evidence", "--second-opinion", "--stability", "--json"),
  );
  expect(differences(await savedReport(page), native)).toEqual([]);
  await expect(page.getByRole("status")).toContainText(native.headline);
  await expect(page.getByText(`${native.words.questioned} words`, { exact: true })).toBeVisible();
});

test("a linguist goes from files to a printed and a saved report", async ({ page }) => {
  await page.locator(".texts-known input").setInputFiles([documentPath("earlier.txt"), examplePath("ferry")]);
  await page.locator(".texts-questioned input").setInputFiles(documentPath("essay.docx"));
  await expect(page.getByLabel("Questioned text")).toHaveValue(/\w{4}/);
  await expect(page.getByLabel("Known text 2")).toHaveValue(moreKnown);
  await compare(page);
  await page.getByText("Second opinion:").click();
  await expect(page.locator(".votes tbody tr")).toHaveCount(9);
  await page.locator(".habits button").first().click();
  await expectAccessible(page);

  const { evidence, files, versions, headline, paper } = await savedReport(page);
  expect(paper.similarities).toHaveLength(9);
  expect(evidence.inputs.map((input) => input.sha256)).toContain(sha256(moreKnown));
  expect(files[0]).toMatchObject({
    source: { role: "questioned" },
    name: "essay.docx",
    sha256: sha256(readFileSync(documentPath("essay.docx"))),
  });

  const paperCopy = await printed(page);
  const wanted = [headline, ...Object.values(evidence.propositions), ...evidence.limits, versions.model];
  wanted.push(
    evidence.habits[0].label,
    evidence.odds[0].posterior,
    ...evidence.inputs.map((input) => input.sha256),
  );
  expect(wanted.filter((text) => !paperCopy.includes(squeezed(text)))).toEqual([]);
  expect(paperCopy).not.toMatch(/SaveasJSON|Addfiles/);
});

test("the marks lie on the texts as written, and a habit leads to each use", async ({ page }) => {
  await tryExample(page);
  const { evidence } = await savedReport(page);
  const pane = page.getByRole("region", { name: "questioned side" });
  const textOf = ({ start, end }) => questioned.slice(start, end);
  const marks = evidence.marks.filter(({ span }) => span.source.role === "questioned");
  expect(marks.length).toBeGreaterThan(0);
  expect(await pane.locator(".marked-text").textContent()).toBe(questioned);
  expect((await pane.locator("mark").allTextContents()).join("")).toBe(
    marks.map(({ span }) => textOf(span)).join(""),
  );

  const habit = evidence.habits.find(({ questionedCount }) => questionedCount > 0);
  await page.getByRole("button", { name: habit.label, exact: true }).click();
  await expect(page.locator(".uses button")).toHaveCount(habit.uses.length);
  await page.locator(".uses button").last().click();
  await expect(pane.locator(".sought").first()).toBeInViewport();
  expect((await pane.locator(".sought").allTextContents()).join("")).toBe(textOf(habit.uses.at(-1)));
});

test("a passage selected in the marked text is excluded, listed and put back", async ({ page }) => {
  await tryExample(page);
  const before = await savedReport(page);
  await page
    .getByRole("heading", { name: "The evidence in the texts" })
    .evaluate((title) => title.scrollIntoView());
  await page
    .locator(".marked-text")
    .last()
    .click({ clickCount: 3, position: { x: 40, y: 10 } });
  await page.getByRole("button", { name: "Exclude the selected passage" }).click();
  await page.getByText(/^Left out: /).click();
  const after = await savedReport(page);
  expect(leftOut(after, questioned)).toEqual([questioned.split("\n")[0]]);
  expect(after.words.questioned).toBeLessThan(before.words.questioned);
  await expect(page.locator("del")).toContainText("The clock came to us");
  await expectAccessible(page);

  await page.getByRole("table").getByRole("button", { name: "Put back" }).click();
  await expect(page.getByText("No passage was left out")).toBeVisible();
  expect(await savedReport(page)).toEqual(before);
});

test("an exclusion made by keyboard stays on its passage through Windows line ends and edits", async ({
  page,
}) => {
  const buffer = Buffer.from(questioned.replaceAll("\n", "\r\n"));
  await page.getByLabel("Known text").fill(known);
  await page
    .locator(".texts-questioned input")
    .setInputFiles({ name: "clock.txt", mimeType: "text/plain", buffer });
  const box = page.getByLabel("Questioned text");
  await expect(box).toHaveValue(questioned);
  const passage = questioned.split("\n\n")[3];
  const start = questioned.indexOf(passage);
  await box.evaluate((box, range) => box.setSelectionRange(...range), [start, start + passage.length]);
  await box.press("Shift");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await compare(page);
  expect(leftOut(await savedReport(page), await page.locator(".marked-text").last().textContent())).toEqual([
    passage,
  ]);

  await box.press("Control+Home");
  await box.pressSequentially("Well. ");
  await compare(page);
  expect(leftOut(await savedReport(page), await box.inputValue())).toEqual([passage]);
});

test("the language, the topic-blind switch and reference texts reach the engine", async ({ page }) => {
  await fill(page, known, questioned);
  await page.getByRole("button", { name: "Add another text" }).click();
  await page.getByLabel("Language").selectOption("English");
  await page.getByRole("switch").check();
  await page.getByText("Reference texts").first().click();
  await page
    .locator(".texts-reference input")
    .setInputFiles([documentPath("earlier.txt"), documentPath("essay.txt"), examplePath("ferry")]);
  await expect(page.getByText("3 texts")).toBeVisible();
  await compare(page);
  const report = await savedReport(page);
  expect(report).toMatchObject({ language: "en", topicBlind: true });
  expect(report.words.reference).toBeGreaterThan(500);
  await expectAccessible(page);
});

test("a dropped file is read, and its text shown", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.txt"));
    return transfer;
  }, known);
  await page.getByLabel("Known text").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByLabel("Known text")).toHaveValue(known);
});

test("the tabs follow the arrow keys, and keep their work", async ({ page }) => {
  await tryExample(page);
  await page.getByRole("tab", { name: "One text" }).press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "Candidates", selected: true })).toBeFocused();
  await page.keyboard.press("Home");
  await expect(verdictOf(page)).toBeVisible();
});

test("nothing runs off the side of a phone", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  const heights = await page.getByRole("tab").evaluateAll((tabs) => tabs.map((tab) => tab.offsetHeight));
  expect(Math.max(...heights), "each tab's name is on one line").toBeLessThan(50);
  await tryExample(page);
  for (const fold of await page.locator("summary").all()) await fold.click();
  await page.locator(".habits button").first().click();
  await expect(page.locator(".votes")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340);
  await expectAccessible(page);
});
