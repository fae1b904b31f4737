import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { savedReport } from "./actions.ts";
import { choose, exportCsv, fixture, openTab, stall, upload, writing, zip } from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";

const PROMPT = "Describe a place that has mattered to you, and explain what you have learned from it.";
const STUDENTS = ["Ada Ames", "Bo Bell", "Cy Cole", "Di Dunn", "=Ed <i>Eke"];

/** Cy Cole's second essay is an outsider's, and Flo Fry's is a scan. */
function classFiles() {
  const files = STUDENTS.flatMap((student, writer) => [
    [`${student}/essay 1.txt`, writing(writer, 0, 500)],
    [`${student}/essay 2.txt`, `${PROMPT}\n\n${writing(writer === 2 ? 11 : writer, 1, 400)}`],
  ]);
  return {
    ...Object.fromEntries(files),
    "Flo Fry/essay 1.docx": fixture("essay.docx"),
    "Flo Fry/essay 2.pdf": fixture("scan.pdf"),
  };
}

async function dropClass(page) {
  const view = await openTab(page, "A class");
  await choose(view, "Choose ZIPs or files", [upload("9B.zip", await zip(classFiles()))]);
  await expect(
    view.getByRole("heading", { name: "6 students, 5 essays to check, 6 earlier texts" }),
  ).toBeVisible();
  return view;
}

const studentsIn = (view) => view.getByRole("region", { name: "Results" }).getByRole("rowheader");

test("a teacher checks a class from a ZIP, opens a row and exports the table", async ({ page }) => {
  await openTab(page, "A class");
  await expectAccessible(page);
  const view = await dropClass(page);
  await expect(view.getByRole("alert")).toContainText("9B.zip/Flo Fry/essay 2.pdf holds no text");
  await view.getByRole("button", { name: "Check the class" }).click();
  await expect(studentsIn(view).first()).toHaveText("Cy Cole");
  await expect(view.getByText("If every student were honest")).toBeVisible();
  await expectAccessible(page);

  const csv = await exportCsv(view);
  expect(csv).toHaveLength(7);
  expect(csv.at(-1)).toMatch(/^Flo Fry,9B.zip\/Flo Fry\/essay 2.pdf,Not compared.*only pictures/);
  expect(csv.filter((row) => row.startsWith("'=Ed <i>Eke,"))).toHaveLength(1);

  await view.getByRole("button", { name: "Student", exact: true }).click();
  await expect(studentsIn(view)).toHaveText([STUDENTS[4], ...STUDENTS.slice(0, 4), "Flo Fry"]);

  await view.getByRole("button", { name: "Cy Cole", exact: true }).click();
  await expect(view.getByRole("heading", { name: "Cy Cole: the essay against earlier work" })).toBeFocused();
  const report = await savedReport(page);
  expect(report.log10Lr.toFixed(3)).toBe(csv[1].split(",")[4]);
  expect(report.exclusions.map(({ reason }) => reason)).toContain("common");
  await expectAccessible(page);
  await view.getByRole("button", { name: "Back to the results" }).click();
  await expect(view.getByRole("button", { name: "Cy Cole", exact: true })).toBeFocused();
});

test("a folder is grouped, and corrections outlast more files", async ({ page }, info) => {
  for (const [path, content] of Object.entries(classFiles()).filter(([path]) => !path.includes("<"))) {
    mkdirSync(dirname(info.outputPath("9B", path)), { recursive: true });
    writeFileSync(info.outputPath("9B", path), content);
  }
  const view = await openTab(page, "A class");
  await choose(view, "Choose a folder", info.outputPath("9B"));
  await expect(view.getByLabel("Use of 9B/Bo Bell/essay 2.txt")).toHaveValue("checked");
  await view.getByRole("radio", { name: /^essay 1/ }).check();
  await expect(view.getByLabel("Use of 9B/Bo Bell/essay 2.txt")).toHaveValue("earlier");

  await view.getByLabel("Student for 9B/Bo Bell/essay 2.txt").fill("Ada Ames");
  await choose(view, "Choose ZIPs or files", [upload("notes.txt", "Marks are due on Friday.")]);
  await expect(view.getByLabel("Use of notes.txt")).toHaveValue("unused");
  await view.getByRole("button", { name: "Check the class" }).click();
  await expect(view.getByRole("row", { name: /^Bo Bell.*Not compared/ })).toContainText("no earlier work");

  await view.getByLabel("Student for 9B/Bo Bell/essay 2.txt").fill("Bo Bell");
  await expect(view.getByText("These results are out of date")).toBeVisible();
});

test("a check can be cancelled, and started again with the files intact", async ({ page }) => {
  const view = await dropClass(page);
  await stall(page, "checkClass");
  await view.getByRole("button", { name: "Check the class" }).click();
  await expect(view.getByRole("progressbar", { name: "Comparing" })).toBeVisible();
  await page.waitForFunction(() => globalThis.stalled);
  await view.getByRole("button", { name: "Cancel" }).click();
  await expect(view.getByRole("progressbar")).toHaveCount(0);
  await view.getByRole("button", { name: "Check the class" }).click();
  await expect(studentsIn(view)).toHaveCount(6);
});
