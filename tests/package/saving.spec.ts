import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { loadVerifier } from "samehand";
import { differences, known, questioned, samehand } from "../browser/texts.ts";

test("saved work reopens in the package and on the command line with the same ratio", async () => {
  const verifier = await loadVerifier();
  const input = { known: [known], questioned, keep: ["quotation"] };
  const file = verifier.save(
    { case: { case: input, title: "", known: ["a.txt"], questioned: "b.txt", reference: [] } },
    { ticket: 7 },
  );
  const reopened = verifier.reopen(file);
  expect(reopened).toMatchObject({ changes: [], notes: { ticket: 7 }, report: verifier.verify(input) });
  writeFileSync(test.info().outputPath("case.json"), file);
  const { csv, ...rest } = reopened;
  expect(
    differences(rest, JSON.parse(samehand("reopen", test.info().outputPath("case.json"), "--json"))),
  ).toEqual([]);
  expect(() => verifier.reopen(file.replace(" the ", " teh "))).toThrow(
    expect.objectContaining({ code: "altered" }),
  );
});

test("a class of format 1 reopens with its table", async () => {
  const file = readFileSync(new URL("../fixtures/saved/format-1-class.json", import.meta.url));
  const verifier = await loadVerifier();
  const { work, csv } = verifier.reopen(file);
  expect(csv).toBe(verifier.checkClass(work.class).csv);
});
