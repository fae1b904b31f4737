import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadReader, loadVerifier } from "samehand";
import { choose, exportCsv, fixture, openTab, upload, writing, zip } from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { samehand } from "./texts.ts";

const STUDENTS = ["Ada Ames", "Tom McKay", "Piet de Wolde", "Di Dunn"];
const rowsOf = (csv) => csv.replace("\uFEFF", "").trimEnd().split("\r\n");

/** The table that the command line gives for the same uploads. */
function commandLine(info, command, uploads) {
  const paths = uploads.map(({ name, buffer }) => {
    writeFileSync(info.outputPath(name), buffer);
    return info.outputPath(name);
  });
  return rowsOf(samehand(command, ...paths, "--csv"));
}

/** A Canvas download, whose files' ids grow with `piece`. */
function canvas(piece, students = STUDENTS) {
  const nameOf = (student) =>
    student
      .replace(/(\S+) (.*)/, "$2$1")
      .replace(/\W/g, "")
      .toLowerCase();
  const files = students.map((student, at) => [
    `${nameOf(student)}_471${at}_9${piece}0${at}_work.txt`,
    writing(at, piece, 400),
  ]);
  return zip(Object.fromEntries(files));
}

test("a class gives the same table on the page, in the package and on the command line", async ({
  page,
}, info) => {
  const folders = STUDENTS.map((student, at) => [`${student}/rivers.txt`, writing(at, 0, 400)]);
  const uploads = [
    upload("submissions.zip", await canvas(2, STUDENTS.slice(0, 3))),
    upload("submissions (1).zip", await canvas(2)),
    upload(
      "earlier.zip",
      await zip({ ...Object.fromEntries(folders), "Di Dunn/hills.pdf": fixture("scan.pdf") }),
    ),
  ];
  const view = await openTab(page, "A class");
  await choose(view, "Choose ZIPs or files", uploads);
  await expect(
    view.getByRole("heading", { name: "4 students, 4 essays to check, 4 earlier texts" }),
  ).toBeVisible();
  await expect(view.getByText("A copy of another of this student's files.")).toHaveCount(3);
  await view.getByRole("button", { name: "Check the class" }).click();
  const table = await exportCsv(view);
  expect(table).toHaveLength(5);
  expect(commandLine(info, "class", uploads)).toEqual(table);

  const [reader, verifier] = await Promise.all([loadReader(), loadVerifier()]);
  const read = uploads.flatMap(({ name, buffer }) => reader.readAll(buffer, name));
  const { placements } = verifier.groupFiles(
    read.map(({ path, document }) => ({ path, text: document?.text })),
  );
  const files = read.map(({ path, document, error }, at) => ({
    ...placements[at],
    name: path,
    text: document?.text ?? "",
    unread: error?.message,
  }));
  expect(rowsOf(verifier.checkClass({ files }).csv)).toEqual(table);
});

test("a teacher is asked which assignment to check, and can remove one download", async ({ page }) => {
  const view = await openTab(page, "A class");
  for (const [piece, title] of ["Hamlet", "The Old Mill"].entries()) {
    const files = STUDENTS.map((student, at) => [`${student}.txt`, writing(at, piece, 400)]);
    await choose(view, "Choose ZIPs or files", [
      upload(`${title}.zip`, await zip(Object.fromEntries(files))),
    ]);
  }
  await expect(view.getByText("do not settle which assignment")).toBeVisible();
  await expect(view.getByRole("button", { name: "Check the class" })).toBeHidden();
  await expectAccessible(page);
  await view.getByRole("radio", { name: /^The Old Mill 4 students, 4 files, \d+ kB/ }).check();
  await expect(view.getByLabel("Use of The Old Mill.zip/Ada Ames.txt")).toHaveValue("checked");
  await expect(view.getByRole("button", { name: "Check the class" })).toBeVisible();

  await view.getByRole("button", { name: "Remove Hamlet.zip" }).click();
  await expect(
    view.getByRole("heading", { name: "4 students, 4 essays to check, 0 earlier texts" }),
  ).toBeVisible();
});

test("two downloads of one name stay two", async ({ page }) => {
  const view = await openTab(page, "A class");
  for (const piece of [2, 1]) {
    await choose(view, "Choose ZIPs or files", [upload("submissions.zip", await canvas(piece))]);
  }
  await expect(
    view.getByRole("heading", { name: "4 students, 4 essays to check, 4 earlier texts" }),
  ).toBeVisible();
  await expect(view.getByLabel("Use of submissions.zip/amesada_4710_9200_work.txt")).toHaveValue("checked");
});

test("exports give the same table on the page, in the package and on the command line", async ({
  page,
}, info) => {
  const day = (piece) =>
    JSON.stringify([
      { type: "message", subtype: "bot_message", username: "builder", text: "Build passed.", ts: "0" },
      ...STUDENTS.map((_, at) => ({
        type: "message",
        user: `U${at}`,
        text: writing(at, piece, 200),
        ts: "1",
      })),
    ]);
  const users = JSON.stringify(STUDENTS.map((name, at) => ({ id: `U${at}`, name })));
  const uploads = [
    upload("slack.zip", await zip({ "general/1.json": day(1), "users.json": users })),
    upload("2.json.gz", gzipSync(day(2))),
  ];
  const view = await openTab(page, "Accounts");
  await choose(view, "Choose files", uploads.slice(0, 1));
  await choose(view, "Add files", uploads.slice(1));
  await expect(
    view.getByRole("heading", { name: "slack.zip and 1 other: 10 rows, 4 accounts" }),
  ).toBeVisible();
  await expect(view.getByText("Passed over as bots' posts: 2 rows, by builder.")).toBeVisible();
  await expectAccessible(page);
  await view.getByRole("button", { name: "Compare all pairs" }).click();
  const table = await exportCsv(view);
  expect(table.join()).toContain("Piet de Wolde");
  expect(commandLine(info, "accounts", uploads)).toEqual(table);

  const [reader, verifier] = await Promise.all([loadReader(), loadVerifier()]);
  const { pool } = reader.readAccounts(uploads.map(({ name, buffer }) => ({ name, bytes: buffer })));
  expect(rowsOf(verifier.compareAccounts({ accounts: pool.accounts }).csv)).toEqual(table);
});
