import { readFileSync, writeFileSync } from "node:fs";
import { compare, fill, savedReport } from "./actions.ts";
import { choose, exportCsv, reopenWork, saveWork, upload } from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { known, questioned, samehand } from "./texts.ts";

const saved = (kind) =>
  upload(`${kind}.json`, readFileSync(new URL(`../fixtures/saved/format-1-${kind}.json`, import.meta.url)));

function onCommandLine(file, info) {
  writeFileSync(info.outputPath(file.name), file.buffer);
  return JSON.parse(samehand("reopen", info.outputPath(file.name), "--json"));
}

test("a case is saved, and reopens on the page and on the command line with its ratio", async ({
  page,
}, info) => {
  await fill(page, known, questioned);
  await page.getByRole("switch", { name: "Topic-blind" }).check();
  await compare(page);
  await page.getByText("Details for the report").click();
  await page.getByLabel("Examiner").fill("Ada Ames");
  const { log10Lr } = await savedReport(page);
  const file = await saveWork(page.getByRole("tabpanel"));
  const view = await reopenWork(page, file, "One text");
  await expect(view).toContainText("Every ratio is as it was saved.");
  await expect(view.getByLabel("Examiner")).toHaveValue("Ada Ames");
  expect((await savedReport(page)).log10Lr).toBe(log10Lr);
  await expectAccessible(page);
  const { changes, report } = onCommandLine(file, info);
  expect(changes).toEqual([]);
  expect(report.log10Lr).toBeCloseTo(log10Lr, 4);
});

const TABS = {
  case: "One text",
  class: "A class",
  accounts: "Accounts",
  lineup: "Accounts",
  shortlist: "Candidates",
};

for (const [kind, tab] of Object.entries(TABS)) {
  test(`a saved ${kind} of format 1 opens in its tab, and saving it again loses nothing`, async ({
    page,
  }, info) => {
    const view = await reopenWork(page, saved(kind), tab);
    const old = onCommandLine(saved(kind), info);
    await expect(view).toContainText(old.statement.split(" No ratio moved")[0]);
    if (kind === "case") expect((await savedReport(page)).log10Lr).toBeCloseTo(old.report.log10Lr, 4);
    else expect((await exportCsv(view)).length).toBeGreaterThan(2);
    const again = onCommandLine(await saveWork(view), info);
    expect(again.changes).toEqual([]);
    // The page lists a class's files in its own order, and the model decides which are flagged.
    const essence = ({ work }) =>
      work.class?.files
        .map((file) => JSON.stringify({ ...file, trust: file.role === "checked" || file.trust }))
        .sort() ?? work;
    expect(essence(again)).toEqual(essence(old));
  });
}

test("an altered or foreign file is refused beside the button, and the texts stay", async ({ page }) => {
  const view = page.getByRole("tabpanel");
  await fill(page, known, questioned);
  const altered = saved("class").buffer.toString().replace(" the ", " teh ");
  for (const [content, cause] of [
    [altered, /old\.json: .*\.txt has changed since the file was saved/],
    ['{"verdict":"same"}', /not work that Samehand saved/],
  ]) {
    await choose(view, "Reopen saved work", [upload("old.json", content)]);
    await expect(view.getByRole("alert")).toContainText(cause);
    await expect(view.getByRole("alert")).toBeInViewport();
  }
  await expect(page.getByLabel("Known text")).toHaveValue(known);
});
