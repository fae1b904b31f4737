import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { loadReader, readDocument, verify } from "samehand";
import { zip } from "../browser/casework.ts";
import { differences, documentPath, samehand } from "../browser/texts.ts";

const bytesOf = (name) => readFileSync(documentPath(name));

for (const name of ["docx", "odt", "rtf", "pdf", "html", "eml", "md"].map((ending) => `essay.${ending}`)) {
  test(`${name} gives the report and the remarks that the command line gives`, async () => {
    const { text, remarks, properties } = await readDocument(bytesOf(name), name);
    const report = await verify({ known: [bytesOf("earlier.txt").toString()], questioned: text });
    const files = ["--known", documentPath("earlier.txt"), "--questioned", documentPath(name)];
    expect(report.verdict).not.toBe("refused");
    expect(differences(report, JSON.parse(samehand("verify", ...files, "--json")))).toEqual([]);
    expect(JSON.parse(samehand("read", documentPath(name), "--json"))).toMatchObject([
      { remarks, properties },
    ]);
  });
}

test("a file that cannot be read is a typed error that names it", async () => {
  for (const [name, code] of [
    ["scan.pdf", "scan"],
    ["password.docx", "locked"],
    ["old.doc", "unknown-format"],
  ]) {
    const error = { name: "SamehandError", code, message: expect.stringContaining(name) };
    await expect(readDocument(bytesOf(name), name)).rejects.toMatchObject(error);
  }
  await expect(readDocument("essay.docx")).rejects.toMatchObject({ code: "invalid-input" });
});

test("an archive gives each of its files, read or with the cause", async () => {
  const archive = await zip({ "Al/essay.docx": bytesOf("essay.docx"), "Bo/scan.pdf": bytesOf("scan.pdf") });
  const progress = [];
  expect((await loadReader()).readAll(archive, "class.zip", (done) => progress.push(done))).toMatchObject([
    { path: "class.zip/Al/essay.docx", document: { format: "word" }, error: null },
    { path: "class.zip/Bo/scan.pdf", document: null, error: { code: "scan" } },
  ]);
  expect(progress).toEqual([0, 0.5]);
});
