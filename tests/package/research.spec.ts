import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { loadVerifier } from "samehand";

const read = (name) => readFileSync(new URL(`../../www/case/example/${name}.txt`, import.meta.url), "utf8");
const texts = ["allotment", "ferry", "clock"].map((name) => ({ name, text: read(name) }));

test("the package counts features, and measures and draws distances", async () => {
  const verifier = await loadVerifier();
  const { report, csv } = verifier.countFeatures(
    { texts: [{ name: "a", text: "The cat saw the dog." }] },
    { top: 1 },
  );
  expect(report).toEqual({
    features: ["the"],
    rows: [{ name: "a", author: null, words: 5, percents: [40] }],
  });
  expect(csv).toBe("\uFEFFText,Author,Words,the\r\na,,5,40.000000\r\n");
  expect(() => verifier.countFeatures({ texts }, { ngram: 11 })).toThrow("`ngram` must be from 1 to 10");

  // Two texts' z-scores are each other's opposites.
  expect(verifier.measureDistances({ texts: texts.slice(1) }, {}).report.rows[0][1]).toBeCloseTo(2);
  const { names, rows } = verifier.measureDistances({ texts }).report;
  expect([names, rows[1][1], rows[0][2]]).toEqual([["allotment", "ferry", "clock"], 0, rows[2][0]]);
  expect(verifier.drawTexts({ texts }).tree).toContain(">ferry</text>");
  expect(verifier.drawTexts({ texts: texts.slice(1) })).toMatchObject({ map: null, tree: null });
});

test("a baseline gives a score against its threshold, and no ratio", async () => {
  const verifier = await loadVerifier();
  const texts = { known: [read("allotment"), read("ferry")], questioned: read("clock") };
  for (const method of ["profile", "robust"]) {
    const { verdict, log10Lr, baseline } = verifier.verify({ ...texts, method });
    expect([verdict, log10Lr]).toEqual([baseline.score > baseline.threshold ? "same" : "different", null]);
  }
  expect(verifier.verify({ ...texts, method: "delta" }).notices[0].code).toBe("few-references");
});
