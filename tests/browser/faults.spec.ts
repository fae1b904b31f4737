import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compare, fill, savedReport, verdictOf } from "./actions.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { documentPath, known, moreKnown, questioned, root } from "./texts.ts";

const textFile = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Compares once, then makes the running workers do `fault` in place of their next verdict. */
async function breakNextVerdict(page, fault) {
  await compare(page);
  for (const worker of page.workers()) {
    await worker.evaluate(`{
      const entries = Object.entries;
      Object.entries = (input) => {
        if (!("questioned" in input)) return entries(input);
        Object.entries = entries;
        (${fault})();
      };
    }`);
  }
}

test("empty and short texts are refused with what would help", async ({ page }) => {
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("status")).toContainText("not compared");
  await fill(page, known, "Far too short.");
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("status")).toContainText(/about \d+ more words/);
  await expect(page.getByLabel("Known text")).toHaveValue(known);
  await expectAccessible(page);
});

test("a verdict is marked stale when its texts or settings change", async ({ page }) => {
  await fill(page, known, questioned);
  for (const change of [
    () => page.getByLabel("Questioned text").press("x"),
    () => page.getByRole("switch").check(),
  ]) {
    await compare(page);
    await change();
    await expect(page.getByRole("status")).toContainText("Out of date");
    await expect(page.getByRole("button", { name: "Save as JSON" })).toBeDisabled();
  }
  await expectAccessible(page);
});

test("a slow, older answer never replaces a newer one", async ({ page }) => {
  await fill(page, known, questioned);
  await breakNextVerdict(page, () => {
    for (;;);
  });
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("button", { name: "Cancel" })).toBeVisible();
  const slow = page.workers().at(-1);
  await page.getByLabel("Questioned text").fill(moreKnown.slice(0, 2000));
  await Promise.all([slow.waitForEvent("close"), compare(page)]);
  expect((await savedReport(page)).words.questioned).toBeLessThan(420);
});

test("a crashed engine is restarted with the texts intact", async ({ page }) => {
  await fill(page, known, questioned);
  await breakNextVerdict(page, () => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("alert")).toContainText("The engine stopped");
  await expect(page.getByLabel("Questioned text")).toHaveValue(questioned);
  await compare(page);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("markup in a text or a file's name stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>bold</b>";
  await page.locator(".texts-known input").setInputFiles(textFile(`${markup}.txt`, known));
  await page.getByLabel("Questioned text").fill(`${questioned} ${markup}`);
  await expect(page.getByText(`${markup}.txt`).first()).toBeVisible();
  await compare(page);
  await expect(page.locator(".marked-text").last()).toContainText(markup);
  await expect(page.locator("main img, main b")).toHaveCount(0);
});

test("an unreadable file is named with its cause, and the rest go on", async ({ page }) => {
  await page.locator(".texts-known input").setInputFiles(["password.pdf", "essay.docx"].map(documentPath));
  await expect(page.getByRole("alert")).toContainText(/password\.pdf.*password/);
  await expect(page.getByLabel("Known text")).toHaveValue(/\w{4}/);
  await expectAccessible(page);
});

test("a pasted text past the limit is refused, and one within it is compared whole", async ({ page }) => {
  const paste = (copies) =>
    page.getByLabel("Questioned text").evaluate(
      (box, [text, copies]) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text.repeat(copies));
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      },
      [questioned, copies],
    );
  await page.getByLabel("Known text").fill(known);
  await paste(10_000);
  await expect(page.getByText("past the size limit")).toBeVisible();
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("status")).toContainText("20 MB");

  await page.getByRole("button", { name: "Remove Questioned text" }).click();
  await paste(200);
  await compare(page);
  const { exclusions } = await savedReport(page);
  expect(Math.max(...exclusions.map(({ span }) => span.end))).toBeGreaterThan(199 * questioned.length);
});

test("leaving asks first, once there is work on the page", async ({ page }) => {
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    dialog.dismiss();
  });
  await page.getByLabel("Known text").click();
  await page.reload();
  expect(asked).toEqual([]);
  await page.getByLabel("Known text").pressSequentially("My will");
  await expect(page.getByText("2 words")).toBeVisible();
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => asked).toEqual(["beforeunload"]);
});

test("text boxes opt out of spell-checking and translation", async ({ page }) => {
  const optIns = (boxes) => boxes.flatMap((box) => [box.spellcheck, box.translate]);
  expect(await page.getByRole("textbox").evaluateAll(optIns)).toEqual([false, false, false, false]);
});

test("a user's model makes the verdict stale, and a damaged one is named", async ({ page }) => {
  const model = readFileSync(join(root, "tests/fixtures/models/format-1.model"));
  await fill(page, known, questioned);
  await compare(page);
  const picker = page.getByRole("contentinfo").locator("input");
  await picker.setInputFiles(textFile("cut.model", model.subarray(0, 1000)));
  await expect(page.getByRole("alert")).toContainText("cut.model");
  await expect(page.getByRole("status")).not.toContainText("Out of date");

  await picker.setInputFiles(textFile("mine.model", model));
  await expect(page.getByText("Using your model")).toContainText("mine.model");
  await expect(page.getByRole("status")).toContainText("Out of date");
  await compare(page);
  await expect(verdictOf(page)).toBeVisible();
});
