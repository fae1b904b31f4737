import { savedReport, settled } from "./actions.ts";
import {
  choose,
  exportCsv,
  fixture,
  hidingPage,
  openTab,
  reopenWork,
  saveWork,
  upload,
  writing,
  zip,
} from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";

const STUDENTS = ["Ada Ames", "Bo Bell", "Cy Cole", "Di Dunn", "Ed Eke", "Flo Fry", "Gus Gray"];
const OUTSIDER = fixture("essay.txt").toString();

/** An assignment's download. `texts` replaces some students' work. */
async function assignment(number, texts = {}) {
  const file = (name, writer) => [`${name}.html`, hidingPage(texts[name] ?? writing(writer, number, 400))];
  return upload(`Essay ${number}.zip`, await zip(Object.fromEntries(STUDENTS.map(file))));
}

const resultsIn = (view) => view.getByRole("region", { name: "Results" });
const rowOf = (view, name) => resultsIn(view).getByRole("row", { name: new RegExp(`^${name}`) });

async function check(view, ...downloads) {
  if (downloads.length) {
    await choose(view, "Choose ZIPs or files", await Promise.all(downloads));
    await expect(view.getByLabel(`Use of ${(await downloads.at(-1)).name}/Ada Ames.html`)).toHaveValue(
      "checked",
    );
  }
  await view.getByRole("button", { name: "Check the class" }).click();
  await expect(view.getByRole("button", { name: "Export CSV" })).toBeEnabled();
}

test("last term's class takes a new assignment, and a flagged essay waits for the teacher", async ({
  page,
}) => {
  let view = await openTab(page, "A class");
  await check(view, assignment(1), assignment(2, { "Cy Cole": writing(11, 2, 400) }));
  await expect(rowOf(view, "Cy Cole")).toContainText("FlaggedDifferent authors");
  await view.getByLabel("Supervised: Essay 1.zip").check();
  await check(view);
  const before = await exportCsv(view);

  view = await reopenWork(page, await saveWork(view), "A class");
  await expect(view).toContainText("Every ratio is as it was saved.");
  expect(await exportCsv(view)).toEqual(before);
  await check(view, assignment(3, { "Cy Cole": writing(11, 3, 400) }));
  const cy = rowOf(view, "Cy Cole");
  await expect(cy).toContainText(/Different authors.*until you accept it: Essay 2.zip\/Cy Cole/);
  await cy.getByText("Timeline").click();
  await expect(cy.locator(".timeline strong")).toHaveText([
    "Supervised",
    "Flagged, and not used",
    "This essay",
  ]);
  await expectAccessible(page);

  await view.getByLabel("Who wrote Essay 2.zip/Cy Cole.html").selectOption("accepted");
  await check(view);
  await expect(cy).toContainText("Accepted by you");
  await expect(cy).not.toContainText("until you accept it");
});

test("copying comes first, and part-written essays and odd earlier work show in the table and the CSV", async ({
  page,
}) => {
  const view = await openTab(page, "A class");
  const essays = {
    "Gus Gray": writing(5, 3, 400),
    "Bo Bell": `${writing(1, 3, 660)}</p><p>${OUTSIDER}`,
  };
  await check(
    view,
    assignment(1, { "Di Dunn": fixture("../text/letter.txt").toString() }),
    assignment(2, { "Di Dunn": writing(3, 2, 1200) }),
    assignment(3, essays),
  );
  const rows = resultsIn(view).getByRole("row");
  await expect(rows.nth(1)).toContainText(/^Flo Fry.*Flagged.*also in Gus Gray's work/);
  await expect(rows.nth(2)).toContainText(/^Gus Gray.*Flagged.*also in Flo Fry's work/);
  await expect(rowOf(view, "Bo Bell")).toContainText(/Flagged.*Part of the text reads unlike/);
  await expect(rowOf(view, "Di Dunn")).toContainText("Earlier works disagree.");
  const csv = (await exportCsv(view)).join("\n");
  for (const caution of [
    /^Flo Fry.*,yes,.*Gus Gray's/m,
    /^Bo Bell.*,yes,.*Part of the text/m,
    /^Di Dunn.*Earlier works disagree/m,
  ])
    expect(csv).toMatch(caution);

  await view.getByRole("button", { name: "Bo Bell", exact: true }).click();
  const report = JSON.stringify(await savedReport(page));
  await expect(view).toContainText("About the files");
  for (const name of STUDENTS) expect(report.includes(name)).toBe(name === "Bo Bell");
});

test("with no earlier work, a shift and a shared writer are found, and a second submission counts once", async ({
  page,
}) => {
  const view = await openTab(page, "A class");
  const name = (at) => `Pupil ${"ABCDEFGHIJKLMNOPQRSTUVWX"[at]}son`;
  const files = Array.from({ length: 24 }, (_, at) => [
    `${name(at)}/final.txt`,
    at === 9 || at === 23 ? writing(9, at, 800) : writing(at, at, 150),
  ]);
  const chatty = ["forum", "forum-later"].map((post) => fixture(`../text/${post}.txt`)).join("");
  files[1][1] = `${writing(1, 2, 560)}\n\n${chatty}`;
  files.push([`${name(2)}/second go.txt`, files[2][1].slice(0, -60)]);
  await choose(view, "Choose ZIPs or files", [upload("9B.zip", await zip(Object.fromEntries(files)))]);
  await view.getByLabel(`Use of 9B.zip/${name(2)}/second go.txt`).selectOption("checked");
  await check(view);
  await expect(rowOf(view, name(1))).toContainText("Part of the text reads unlike the rest");
  await expect(rowOf(view, name(9))).toContainText(`${name(23)}'s may have one writer`);
  await expect(rowOf(view, name(2))).toContainText("so it counts once");
});

test("a click on a row opens it, Back returns, and the work done in it is kept and saved", async ({
  page,
}) => {
  let view = await openTab(page, "A class");
  await check(view, assignment(1), assignment(2));
  const open = () => rowOf(view, "Di Dunn").getByRole("cell").nth(2).click();
  await open();
  await view.getByText("Texts and settings").click();
  await view.getByRole("switch", { name: "Topic-blind" }).check();
  await expect(view.getByText("Your changes are kept with this case.")).toBeVisible();
  await page.goBack();
  await expect(resultsIn(view)).toBeVisible();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await open();
  expect((await savedReport(page)).topicBlind).toBe(true);
  await view.getByRole("button", { name: "Back to the results" }).click();
  await expect(resultsIn(view)).toBeVisible();

  view = await reopenWork(page, await saveWork(view), "A class");
  await open();
  expect((await savedReport(page)).topicBlind).toBe(true);
  page.once("dialog", (dialog) => dialog.accept());
  await view.getByRole("button", { name: "Discard my changes" }).click();
  await expect(view.getByText("Your changes are kept")).toBeHidden();
  await settled(page);
  expect((await savedReport(page)).topicBlind).toBe(false);
});

test("an out-of-date table can't be exported or opened, and is current again once the change is undone", async ({
  page,
}) => {
  const view = await openTab(page, "A class");
  await check(view, assignment(1), assignment(2));
  const expectStale = async (stale) => {
    await expect(view.getByText("These results are out of date")).toBeVisible({ visible: stale });
    for (const name of ["Export CSV", "Di Dunn"])
      await expect(view.getByRole("button", { name, exact: true })).toBeEnabled({ enabled: !stale });
  };
  await view.getByLabel("Topic-blind").check();
  await expectStale(true);
  await view.getByLabel("Topic-blind").uncheck();
  await expectStale(false);
  await view.getByRole("button", { name: "Remove Essay 1.zip" }).click();
  await expectStale(true);
  await view.getByRole("button", { name: "Remove all files" }).click();
  await expect(view.getByRole("region", { name: "Grouping" })).toBeHidden();
  await view.getByRole("button", { name: "Undo" }).click();
  await expect(view.getByText("Removed Essay 1.zip.")).toBeVisible();
  await view.getByRole("button", { name: "Undo" }).click();
  await expectStale(false);

  await choose(view, "Choose ZIPs or files", [upload("late.zip", "PK\x03\x04")]);
  await expect(view.getByRole("alert").filter({ hasText: "late.zip" })).toBeInViewport();
});
