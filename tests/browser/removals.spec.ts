import { compare, fill, savedReport, settled } from "./actions.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { known, questioned } from "./texts.ts";

const CITATION = "(Ames, 1998, p. 4)";
const dressed = `Orla Quist\nProfessor Ames\n\n${questioned.replace(". ", ` ${CITATION}. `).replaceAll(" clock ", " <b>clock</b> ")}`;
const reasons = (report) => [...new Set(report.exclusions.map(({ reason }) => reason))].sort();
const openList = (page) => page.getByText(/^Left out: /).click();

test("markup and apparatus leave the ratio as it is, and each can be put back", async ({ page }) => {
  await fill(page, known, questioned);
  await compare(page);
  const bare = await savedReport(page);
  await fill(page, known, dressed);
  await compare(page);
  const report = await savedReport(page);
  expect([report.log10Lr, reasons(report)]).toEqual([bare.log10Lr, ["citation", "heading", "markup"]]);
  await openList(page);
  await page.getByText("What to keep").click();
  await expectAccessible(page);

  await page.getByRole("row", { name: CITATION }).getByRole("button", { name: "Put back" }).click();
  await settled(page);
  await openList(page);
  await page.getByRole("button", { name: /Keep all.*Markup/ }).click();
  await expect(page.getByRole("checkbox", { name: "Markup" })).toBeChecked();
  await expect(page.getByText("Left out: 1 passage")).toBeVisible();
  const kept = await savedReport(page);
  expect(reasons(kept)).toEqual(["heading"]);
  expect(kept.log10Lr).not.toBe(bare.log10Lr);

  await page.getByRole("checkbox", { name: "Markup" }).uncheck();
  await page.getByRole("button", { name: "Leave out again" }).click();
  await compare(page);
  expect(await savedReport(page)).toEqual(report);
});

test("thousands of small removals take a few rows", async ({ page }) => {
  await fill(page, known, questioned.replaceAll(/\w/g, "<i>$&</i>"));
  await compare(page);
  await page.getByText(/^Left out: \d,\d{3} passages/).click();
  const rows = page.getByRole("button", { name: "Put back" });
  await expect(rows).toHaveCount(10);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(rows).toHaveCount(210);
});

test("a refusal shows what was left out, and keeping it gives a verdict", async ({ page }) => {
  await fill(page, known, questioned.replaceAll(/^/gm, "> "));
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("status")).toContainText("too few to compare");
  await openList(page);
  await page.getByRole("button", { name: "Keep all" }).click();
  await settled(page);
});
