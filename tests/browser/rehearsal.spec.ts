import { verify } from "samehand";
import { compare, fill, savedReport, verdictOf } from "./actions.ts";
import { expect, test } from "./fixtures.ts";
import { differences, known, moreKnown, questioned } from "./texts.ts";

/** Waits for the findings of a rehearsal, whose place in the page is hidden and empty. */
const rehearsed = (page) => expect(page.locator(".result > [hidden]:empty")).toHaveCount(1);

const whole = (input) => verify({ ...input, evidence: true, secondOpinion: true, stability: true });

test("a result is worked out during a pause, and shown only by a click, without the engine", async ({
  page,
}) => {
  await fill(page, known, questioned);
  await rehearsed(page);
  await expect(verdictOf(page)).toHaveCount(0);
  await expect(page.locator("mark")).toHaveCount(0);
  await page.evaluate(() => {
    MessagePort.prototype.postMessage = () => {};
  });
  await compare(page);
  await expect(page.locator("mark").first()).toBeAttached();
  expect(differences(await savedReport(page), await whole({ known: [known], questioned }))).toEqual([]);
});

test("a rehearsal of other texts or settings is never shown", async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await fill(page, known, questioned);
  const changes = [
    [() => page.getByLabel("Questioned text").fill(moreKnown), {}],
    [() => page.getByRole("switch").check(), { topicBlind: true }],
  ];
  for (const [at, [change, settings]] of changes.entries()) {
    if (at) await page.getByLabel("Language").selectOption("English");
    await rehearsed(page);
    // No pause in typing comes between the change and the click.
    await page.clock.pauseAt(Date.now() + 1000 * 60 * (at + 1));
    await change();
    await page.getByRole("button", { name: "Compare" }).dispatchEvent("click");
    await page.clock.resume();
    await expect(page.getByRole("button", { name: "Save as JSON" })).toBeEnabled();
    const expected = await whole({ known: [known], questioned: moreKnown, ...settings });
    expect(await savedReport(page)).toMatchObject({ log10Lr: expected.log10Lr, words: expected.words });
  }
});
