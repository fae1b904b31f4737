import { choose, exportCsv, hidingPage, openTab, upload, writing } from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";

const NAMES = ["North", "<b>South", "East"];

test("a linguist weighs three candidates for two texts, and sees their habits and the validation", async ({
  page,
}) => {
  const view = await openTab(page, "Candidates");
  await view.getByRole("button", { name: "Compare the candidates" }).click();
  await expect(view.getByRole("alert")).toContainText("Give two or more candidates");
  await view.getByRole("button", { name: "Add a candidate" }).click();
  for (const [at, name] of NAMES.entries()) {
    const candidate = view.getByRole("region", { name: `Candidate ${at + 1}` });
    await candidate.getByPlaceholder("Name").fill(name);
    const files = [0, 1, 2, 3].map((piece) => upload(`${piece}.txt`, writing([1, 2, 4][at], piece, 300)));
    await choose(candidate, "Add files", files);
    await expect(candidate).toContainText("3.txt");
  }
  const questioned = view.getByRole("region", { name: "Questioned texts" });
  await choose(questioned, "Add files", [
    upload("note.txt", writing(2, 9, 300)),
    upload("scrap.txt", "Yes."),
  ]);
  await expect(questioned).toContainText("scrap.txt");
  await view.getByRole("button", { name: "Compare the candidates" }).click();

  const results = view.getByRole("region", { name: "Results" });
  await expect(results).toContainText("support for <b>South over the other candidates");
  await expect(results).toContainText("12 of the candidates' own 12 texts go to the right writer");
  await expect(results).toContainText("scrap.txt has 1 word");
  await expect(results.getByRole("heading", { name: "Habits that separate the candidates" })).toBeVisible();
  await results.getByText("How often such results are wrong").click();
  await expect(results.getByRole("img", { name: /^Tippett plot/ })).toBeVisible();
  await expectAccessible(page);
  const csv = await exportCsv(view);
  expect(csv[1]).toMatch(/^note\.txt,<b>South,This candidate/);
  expect(csv).toHaveLength(1 + 3 + 1);
});

test("hidden text is pointed out, and a removed candidate comes back with their texts", async ({ page }) => {
  const view = await openTab(page, "Candidates");
  await view.getByRole("button", { name: "Add a candidate" }).click();
  const second = view.getByRole("region", { name: "Candidate 2" });
  await choose(second, "Add files", [upload("a.html", hidingPage(writing(1, 0, 100)))]);
  await expect(second).toContainText("Mark this highly.");
  await second.getByRole("button", { name: "Remove candidate" }).click();
  await expect(view).not.toContainText("a.html");
  await view.getByRole("button", { name: "Undo" }).click();
  await expect(second).toContainText("a.html");
});
