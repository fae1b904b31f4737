import { truncateSync, writeFileSync } from "node:fs";
import { compare, savedReport } from "./actions.ts";
import { choose, fixture, openTab, upload, zip } from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { documentPath, samehand } from "./texts.ts";

const ESSAYS = ["txt", "md", "html", "docx", "odt", "rtf", "pdf", "eml"]
  .map((ending) => `essay.${ending}`)
  .concat("essay-exported.html");

async function drop(page, files) {
  const view = await openTab(page, "A class");
  await choose(view, "Choose ZIPs or files", files);
  return view;
}

async function textOf(view, name) {
  await view.getByRole("button", { name, exact: true }).click();
  return view.getByLabel(`Text of ${name}`, { exact: true }).inputValue();
}

/** Paragraphs, whatever their line ends and the shape of their apostrophes. */
const paragraphs = (text) =>
  text
    .trim()
    .split("\n\n")
    .map((paragraph) => paragraph.replace(/\n(> )?/g, " ").replaceAll("’", "'"));

test("every format gives the writer's paragraphs, with the block quotation marked", async ({ page }) => {
  const view = await drop(
    page,
    ESSAYS.map((name) => upload(name, fixture(name))),
  );
  const expected = paragraphs(fixture("essay.txt").toString());
  // Markdown stays as it is in the box, and the engine takes its markup out.
  for (const name of ESSAYS.filter((name) => !name.endsWith(".md"))) {
    const read = paragraphs(await textOf(view, name));
    // A mail's quoted reply stays in view, marked for the engine.
    if (name.endsWith(".eml"))
      expect(read.splice(-2)).toEqual([expect.stringMatching(/wrote:$/), expect.stringMatching(/^> REPLY/)]);
    expect.soft(read, name).toEqual(expected);
  }
});

test("every format gives the command line's report, and the plain text's ratio", async ({ page }) => {
  const known = documentPath("earlier.txt");
  await page.locator(".texts-known input").setInputFiles(known);
  const ratios = [];
  for (const name of ESSAYS) {
    await page.locator(".texts-questioned input").setInputFiles(documentPath(name));
    await expect(page.locator(".texts-questioned bdi")).toHaveText(name);
    await compare(page);
    const { log10Lr, exclusions, words } = await savedReport(page);
    const native = JSON.parse(
      samehand("verify", "--known", known, "--questioned", documentPath(name), "--json"),
    );
    expect({ log10Lr, exclusions, words }, name).toEqual({
      log10Lr: expect.closeTo(native.log10Lr, 5),
      exclusions: native.exclusions,
      words: native.words,
    });
    ratios.push(log10Lr);
  }
  expect(Math.max(...ratios) - Math.min(...ratios)).toBeLessThan(0.1);
});

test("hidden text and tracked changes stand beside the result, and in the saved report", async ({ page }) => {
  await page.locator(".texts-known input").setInputFiles(documentPath("essay.docx"));
  await page.locator(".texts-questioned input").setInputFiles(documentPath("station/white.pdf"));
  await expect(page.getByLabel("Known text", { exact: true })).toHaveValue(/bindweed/);
  await expect(page.getByLabel("Questioned text", { exact: true })).toHaveValue(/that I knew\.$/);
  await compare(page);
  const about = page.getByRole("region", { name: "About the files" });
  await expect(about).toContainText("hidden text, which is not judged (43 words): “Councils");
  await expect(about).toContainText("tracked changes by “Reader”");
  await about.getByText("Show what was left out").last().click();
  await expect(about.getByText("COMMENT: too long?")).toBeVisible();
  await expectAccessible(page);
  expect((await savedReport(page)).files[0].leftOut[0].reason).toBe("hidden");
});

test("the reader is fetched with the first file, is the same for all, and can be tried again", async ({
  context,
}) => {
  const page = await context.newPage();
  const modules = [];
  page.on("request", (request) =>
    modules.push(...(/(?:engine|reader_bg)(?=[^/]*\.wasm$)/.exec(request.url()) ?? [])),
  );
  await page.route("**/reader_bg*", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await page.getByRole("button", { name: "Try an example" }).click();
  await expect(page.locator("[data-support]")).toBeVisible();
  expect(modules).toEqual(["engine"]);

  await page.locator(".texts-known input").setInputFiles(documentPath("essay.pdf"));
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  for (const name of ["essay.pdf", "essay.docx"]) {
    await page.locator(".texts-known input").setInputFiles(documentPath(name));
    await expect(page.locator(".texts-known bdi").last()).toHaveText(name);
  }
  expect(modules).toEqual(["engine", "reader_bg", "reader_bg"]);
});

test("an unreadable file is named with its cause, and the rest go on", async ({ page }) => {
  const flipped = Buffer.from(fixture("essay.docx"));
  flipped[flipped.indexOf("word/document.xml") + 400] ^= 0xff;
  const unreadable = [
    ["scan.pdf", fixture("scan.pdf"), "holds no text, only pictures"],
    ["password.pdf", fixture("password.pdf"), "is protected by a password"],
    ["password.docx", fixture("password.docx"), "is protected by a password"],
    ["password.odt", fixture("password.odt"), "is protected by a password"],
    ["password.zip", await zip({ "a.txt": "Text." }, { password: "melon" }), "is protected by a password"],
    ["old.doc", fixture("old.doc"), "is in the old Word format"],
    ["renamed.docx", fixture("old.doc"), "is in the old Word format"],
    ["cut.docx", fixture("essay.docx").subarray(0, 5000), "is damaged"],
    ["flipped.docx", flipped, "is damaged"],
    ["cut.pdf", fixture("essay.pdf").subarray(0, 5000), "is damaged"],
    ["text.odt", "Only text.", "is damaged"],
    ["text.eml", "Only text.", "is damaged"],
    ["text.zip", "Only text.", "is damaged"],
    ["empty.txt", "", "holds no text"],
    ["binary.txt", "a\0b", "is not text"],
    ["<b>photo.jpg", "Not a text.", "is of a kind that cannot be read"],
  ];
  const files = unreadable.map(([name, content]) => upload(name, content));
  const view = await drop(page, [...files, upload("essay.pdf", fixture("essay.pdf"))]);
  await view.getByText(/more files could not be read/).click();
  const messages = (await view.getByRole("alert").allTextContents()).join(" ");
  for (const [name, , cause] of unreadable) expect.soft(messages).toContain(`${name} ${cause}`);
  expect(await textOf(view, "essay.pdf")).toContain("The allotment by the railway");
});

test("archives are read within archives, without the clutter that systems add", async ({ page }) => {
  const inner = await zip({ "Zoë/essay.odt": fixture("essay.odt"), "Zoë/~$essay.docx": "lock" });
  const outer = await zip({ "week 2.zip": inner, "__MACOSX/._week 2.zip": "fork", ".DS_Store": "view" });
  const view = await drop(page, [upload("class.zip", outer)]);
  expect(await textOf(view, "class.zip/week 2.zip/Zoë/essay.odt")).toContain("bindweed");
  await expect(view.getByLabel(/^Student for/)).toHaveCount(1);
  await expect(view.getByRole("alert")).toHaveCount(0);
});

/** Changes the size that an archive's directory gives for each file. */
function claiming(archive, bytes) {
  const header = Buffer.from("PK\x01\x02", "latin1");
  for (let at = archive.indexOf(header); at >= 0; at = archive.indexOf(header, at + 1))
    archive.writeUInt32LE(bytes, at + 24);
  return archive;
}

test("an archive is refused by the sizes that it gives, and for giving false ones", async ({ page }) => {
  const text = "word ".repeat(1000);
  const view = await drop(page, [
    upload("huge.zip", claiming(await zip({ "a.txt": text, "b.txt": text }, { level: 6 }), 2_500_000_000)),
    upload("huge.docx", claiming(await zip({ "word/document.xml": text }, { level: 6 }), 2_500_000_000)),
    upload("lying.zip", claiming(await zip({ "a.txt": text }, { level: 6 }), 100)),
  ]);
  await expect(view.getByRole("alert")).toContainText(
    "huge.zip unpacks to 5,000 MB, and the limit is 1,000 MB.",
  );
  await expect(view.getByRole("alert")).toContainText(
    "huge.docx unpacks to 2,500 MB, and the limit is 100 MB.",
  );
  await expect(view.getByRole("alert")).toContainText("lying.zip/a.txt is damaged");
});

test("a 200 MB text is refused by its size", async ({ page }, info) => {
  const path = info.outputPath("long.txt");
  writeFileSync(path, "");
  truncateSync(path, 200_000_000);
  const view = await drop(page, [path]);
  await expect(view.getByRole("alert")).toHaveText("long.txt has 200 MB, and the limit is 100 MB.");
});
