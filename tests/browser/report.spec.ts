import { readDocument } from "samehand";
import { compare, fill, printed, savedReport, settled, squeezed } from "./actions.ts";
import { choose, fixture, openTab, upload, writing, zip } from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { known, moreKnown, questioned } from "./texts.ts";

const missing = (text, wanted) => wanted.filter((part) => !text.includes(squeezed(part)));
const button = (page, name) => page.getByRole("button", { name, exact: true });

const forum = fixture("../text/forum.txt").toString();
const halfHonest = [
  fixture("earlier.txt"),
  `${fixture("essay.txt").toString().slice(0, forum.length)} ${forum}`,
];

/** The last student's essay is half an outsider's. */
async function checkClass(page, students) {
  const files = students.flatMap((student, writer) => {
    const works =
      writer === students.length - 1 ? halfHonest : [0, 1].map((piece) => writing(writer, piece, 400));
    return works.map((text, piece) => [`${student}/essay ${piece + 1}.txt`, text]);
  });
  const view = await openTab(page, "A class");
  await choose(view, "Choose ZIPs or files", [upload("9B.zip", await zip(Object.fromEntries(files)))]);
  await view.getByRole("button", { name: "Check the class" }).click();
  await expect(view.getByText("If every student were honest")).toBeVisible();
  return view;
}

test("the printed report has the examiner's details, the method and the checks", async ({ page }, info) => {
  await button(page, "Try an example").click();
  await settled(page);
  await page.getByText("Details for the report").click();
  const details = {
    "Case number": "2027/14",
    Examiner: "Examiner <b>A</b>",
    Date: "3 March 2027",
    Notes: "Received by post.\nTwo letters.",
    "First proposition": "The tenant wrote the letter.",
  };
  for (const [label, value] of Object.entries(details))
    await page.getByLabel(label, { exact: true }).fill(value);
  await expectAccessible(page);

  const { evidence, stability, paper, validation, log10Lr, particulars } = await savedReport(page);
  expect(particulars.number).toBe("2027/14");
  expect(stability.interval.lowest).toBeLessThan(log10Lr);
  const changes = stability.variations.map(({ change }) => change);
  expect(changes).toEqual(["As reported", "Topic-blind", "Without known text 1", "Without known text 2"]);
  const wanted = [...Object.values(details), ...evidence.method, ...evidence.sources, ...changes];
  wanted.push(stability.interval.statement, validation.summary, paper.headline, "It is not topic-blind");
  expect(missing(await printed(page, info), wanted)).toEqual([]);
});

test("a student's report shows the part-written half and the false alarms, and names no classmate", async ({
  page,
}, info) => {
  const students = ["Ada Ames", "Bo Bell", "Cy Cole", "Di Dunn", "Flo Fry", "Gus Gray", "Hal Hart"];
  const view = await checkClass(page, students);
  await button(view, "Hal Hart").click();
  await settled(view);
  await expect(view.getByRole("heading", { name: /may be by someone else/ })).toBeVisible();
  const { evidence } = await savedReport(page);
  expect(evidence.partWritten[0].start).toBeGreaterThan(forum.length / 2);
  await expect(view.locator(".marked-text .departing").last()).toBeAttached();
  await expect(view.getByRole("cell", { name: /\d of 6 writers/ }).first()).toBeVisible();
  const text = await printed(page, info);
  expect(missing(text, [...students, evidence.falseAlarms])).toEqual(students.slice(0, -1));
});

test("a long text prints to its end", async ({ page }, info) => {
  await fill(page, known, `${writing(1, 0, 13_000)} Here the zebra ends it.`);
  await compare(page);
  await expect(page.getByText("Part 1 of 2 is shown.")).toBeVisible();
  expect(await printed(page, info)).toContain(squeezed("the zebra ends it"));
});

test("a long table repeats its column titles in print", async ({ page }, info) => {
  const letters = [..."bcdfgh"];
  await checkClass(
    page,
    letters.flatMap((first) => letters.map((last) => `A${first}o${last}a E${last}u${first}en`)),
  );
  const { text, leftOut } = await readDocument(
    await page.pdf({ format: "A5", path: info.outputPath("table.pdf") }),
  );
  const all = [text, ...leftOut.map((part) => part.text)].join(" ");
  expect(all.match(/Student\b/g).length).toBeGreaterThan(1);
});

test("habits recur, emoticons are named, and topic words stand apart", async ({ page }) => {
  const marked = (text) =>
    text.replaceAll(". ", " ;) ").replaceAll(" the ", " the school ").replaceAll("\n\n", " So. ");
  await fill(page, marked(known), marked(questioned));
  await compare(page);
  await expect(button(page, "emoticons, mostly “;)”")).toBeVisible();
  await expect(button(page, "“school”")).toBeHidden();
  await page.getByText("Topic words, set apart").click();
  await expect(button(page, "“school”")).toBeVisible();
  const { habits } = (await savedReport(page)).evidence;
  expect(habits.filter((habit) => Math.max(habit.knownCount, habit.questionedCount) < 3)).toEqual([]);
  await expect(page.getByRole("cell", { name: `${habits[0].knownCount}×` }).first()).toBeVisible();
});

test("pasting over a file's text drops its name and hash, though both end alike", async ({ page }) => {
  await page.getByLabel("Known text").fill(known);
  await page.locator(".texts-questioned input").setInputFiles(upload("old.txt", moreKnown));
  await expect(button(page, "Remove old.txt")).toBeVisible();
  expect(moreKnown.slice(-2)).toBe(questioned.slice(-2));
  await page.getByLabel("Questioned text").fill(questioned);
  await compare(page);
  expect((await savedReport(page)).files).toBeUndefined();
});

test("a passage is excluded once, however often it is selected", async ({ page }) => {
  await fill(page, known, questioned);
  const box = page.getByLabel("Questioned text");
  for (const end of [60, 60, 90]) {
    await box.evaluate((box, end) => box.setSelectionRange(20, end), end);
    await box.press("Shift");
    await button(page, "Exclude the selected passage").click();
  }
  await expect(page.getByText("Excluded:")).toHaveCount(1);
});

test("a result is out of date only while the case differs, and then does not print", async ({ page }) => {
  await fill(page, known, questioned);
  await compare(page);
  const { headline } = await savedReport(page);
  await page.getByLabel("Questioned text").press("x");
  expect(missing(await printed(page), ["Out of date", headline])).toEqual([headline]);
  await page.getByLabel("Questioned text").press("Backspace");
  await button(page, "Add another text").click();
  await page.getByRole("switch").check();
  await page.getByRole("switch").uncheck();
  await expect(page.getByRole("status")).not.toContainText("Out of date");
  await settled(page);
});

test("a removed text comes back in its place", async ({ page }) => {
  await page
    .locator(".texts-known input")
    .setInputFiles([upload("a.txt", known), upload("b.txt", moreKnown)]);
  await button(page, "Remove a.txt").click();
  await button(page, "Remove b.txt").click();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(page.getByLabel("Known text", { exact: true })).toHaveValue(known);
  await expect(page.getByLabel("Known text 2")).toHaveValue(moreKnown);
});

test("an error is brought into view", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 400 });
  await page.locator(".texts-questioned input").setInputFiles(upload("empty.txt", ""));
  await expect(page.getByRole("alert")).toBeInViewport();
});

test("the first screen gives the model's record, and help works offline", async ({ page }) => {
  await expect(page.getByText(/needs at least 50 words.* \d\d times in 100/)).toBeVisible();
  await page.context().setOffline(true);
  await button(page, "Help").click();
  await expect(page.getByRole("dialog")).toContainText("What does the ratio mean?");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Help")).toBeFocused();
});

test("the scale ends where the model's reach does", async ({ page }) => {
  await button(page, "Try an example").click();
  await settled(page);
  const { strongestSame, strongestDifferent } = (await savedReport(page)).validation;
  const steps = (strongest) => [2, 10, 100, 1000].filter((edge) => strongest > edge).length;
  await expect(page.locator(".scale-steps > span")).toHaveCount(
    steps(strongestDifferent) + 1 + steps(strongestSame),
  );
});
