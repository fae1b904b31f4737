import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { loadVerifier, SamehandError, verify } from "samehand";
import { writing } from "../browser/casework.ts";
import { differences, examplePath, known, moreKnown, questioned, root, samehand } from "../browser/texts.ts";

const example = { known: [known, moreKnown], questioned };
const exampleFiles = [
  "--known",
  examplePath("allotment"),
  examplePath("ferry"),
  "--questioned",
  examplePath("clock"),
];

test("one writer's texts point to one author, and two writers' to two", async () => {
  const forum = readFileSync(join(root, "tests/fixtures/text/forum.txt"), "utf8");
  for (const [report, verdict, sign] of [
    [await verify(example), "same", 1],
    [await verify({ ...example, questioned: forum }), "different", -1],
  ]) {
    const { log10Lr, strength, reading } = report;
    expect(report).toMatchObject({ verdict, language: "en", method: "style" });
    expect(sign * log10Lr).toBeGreaterThan(Math.log10(2));
    // It is rounded to two figures, toward 1.
    expect(strength.ratio / 10 ** (sign * log10Lr)).toBeLessThanOrEqual(1 + 1e-9);
    expect(strength.ratio / 10 ** (sign * log10Lr)).toBeGreaterThan(0.9);
    expect(reading.ratio).toBe(`${sign < 0 ? "1/" : ""}${strength.ratio}`);
  }
});

test("a report counts the words of each side", async () => {
  const { words } = await verify({
    known: [writing(1, 0, 300), writing(1, 1, 200)],
    questioned: writing(4, 2, 400),
  });
  expect(words).toEqual({ known: 500, questioned: 400, reference: 0 });
});

test("an excluded passage counts as if it had never been typed", async () => {
  const inserted = `🙂 ${writing(6, 0, 300)}\n\n`;
  const exclude = [{ source: { role: "questioned" }, start: 0, end: inserted.length }];
  const longer = { ...example, questioned: inserted + questioned };
  const [plain, whole, cut] = await Promise.all([example, longer, { ...longer, exclude }].map(verify));
  expect(cut.words).toEqual(plain.words);
  expect(cut.log10Lr).toBeCloseTo(plain.log10Lr, 2);
  expect(whole.words.questioned).toBe(plain.words.questioned + 300);
  expect(whole.log10Lr).not.toBe(cut.log10Lr);
});

test("a habit's uses lie on the habit, and its counts and rates are the texts' own", async () => {
  const marked = (text) => text.replaceAll(". ", ". However, ");
  const texts = { known: marked(known), questioned: marked(questioned) };
  const { evidence, words } = await verify({ ...texts, known: [texts.known], evidence: true });
  const habit = evidence.habits.find(({ label }) => /however/i.test(label));
  const [knownCount, questionedCount] = Object.values(texts).map((text) => text.match(/however/gi).length);
  expect(habit).toMatchObject({ direction: "same", knownCount, questionedCount });
  for (const { source, start, end } of habit.uses)
    expect(texts[source.role].slice(start, end)).toContain("However");
  expect(habit.writtenRates[0]).toBe(String(Number(((1000 * knownCount) / words.known).toPrecision(2))));
});

const OPTIONS = [
  [{}, []],
  [{ topicBlind: true }, ["--topic-blind"]],
  [{ evidence: true, secondOpinion: true }, ["--evidence", "--second-opinion"]],
  [{ method: "paper" }, ["--method", "paper"]],
  [{ method: "published" }, ["--method", "published"]],
];

for (const [options, flags] of OPTIONS) {
  test(`wasm and native reports agree to 1e-6 with [${flags.join(" ")}]`, async () => {
    const report = await verify({ ...example, ...options });
    expect(report.verdict).not.toBe("refused");
    expect(differences(report, JSON.parse(samehand("verify", ...exampleFiles, ...flags, "--json")))).toEqual(
      [],
    );
  });
}

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const FORMS = {
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "little-endian UTF-16": utf16,
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "decomposed accents": (text) => text.normalize("NFD"),
  "curly quotes": (text) => text.replaceAll("'", "’").replace(/"(.*?)"/g, "“$1”"),
  "a word processor's dashes and ellipses": (text) =>
    text.replaceAll(" - ", " – ").replaceAll("--", "—").replaceAll("...", "…"),
  "no-break spaces": (text) => text.replaceAll(" a ", " a\u00A0"),
  "zero-width spaces": (text) => text.replaceAll("th", "t\u200Bh"),
  "soft hyphens": (text) => text.replaceAll("ing", "\u00ADing"),
  ligatures: (text) => text.replaceAll("fi", "ﬁ").replaceAll("fl", "ﬂ"),
  "hard wrapping": (text) => text.replace(/(.{60,}?) /g, "$1\n"),
  "trailing white space": (text) => `${text.replaceAll("\n", " \t\n")}\n\n`,
};

for (const [name, inForm] of Object.entries(FORMS)) {
  test(`the ratio is the same with ${name}, in the package and on the command line`, async () => {
    const typed = `${questioned}\nThe café - it's shut now--sold it for... well, I would rather not say.\n`;
    const bytes = Buffer.from(inForm(typed));
    const file = test.info().outputPath("questioned.txt");
    writeFileSync(file, bytes);
    expect(bytes.equals(Buffer.from(typed))).toBe(false);

    const verifier = await loadVerifier();
    const [plain, reformed] = [typed, verifier.decode(bytes, name)].map(
      (text) => verifier.verify({ ...example, questioned: text }).log10Lr,
    );
    const native = JSON.parse(samehand("verify", ...exampleFiles.slice(0, -1), file, "--json")).log10Lr;
    expect(reformed).toBeCloseTo(plain, 2);
    expect(native).toBeCloseTo(plain, 2);
  });
}

test("the order of the known texts changes nothing", async () => {
  const reversed = await verify({ ...example, known: example.known.toReversed() });
  expect(reversed.log10Lr).toBeCloseTo((await verify(example)).log10Lr, 6);
});

test("an undefined field is an absent one", async () => {
  const spelledOut = { ...example, reference: undefined, language: undefined, topicBlind: undefined };
  expect(await verify(spelledOut)).toEqual(await verify(example));
});

test("texts that cannot be judged give a report, not an error", async () => {
  const report = await verify({ known: [known], questioned: "Far too short." });
  expect(report).toMatchObject({ verdict: "refused", log10Lr: null });
  expect(report.notices[0]).toMatchObject({
    code: "too-short",
    message: expect.stringContaining("more words"),
  });
});

test("input of the wrong shape is a typed error, and the engine goes on", async () => {
  const wrong = [
    undefined,
    "text",
    {},
    { known, questioned },
    { ...example, questioned: 7 },
    { ...example, method: "?" },
  ];
  for (const input of wrong) {
    const error = await verify(input).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SamehandError);
    expect(error.code).toBe("invalid-input");
    expect(error.message.length).toBeLessThan(300);
  }
  expect((await verify(example)).verdict).not.toBe("refused");
});

test("a user's model is used, and a damaged one is a typed error", async () => {
  const path = join(root, "tests/fixtures/models/format-1.model");
  const model = readFileSync(path);
  const verifier = await loadVerifier({ model });
  const native = samehand("verify", ...exampleFiles, "--model", path, "--json");
  expect(verifier.verify(example).log10Lr).not.toBeCloseTo((await verify(example)).log10Lr, 3);
  expect(differences(verifier.verify(example), JSON.parse(native))).toEqual([]);
  await expect(loadVerifier({ model: model.subarray(0, -1) })).rejects.toMatchObject({ code: "bad-model" });
  await expect(loadVerifier({ model: "style.model" })).rejects.toMatchObject({ code: "invalid-input" });
});

test("the built-in model never stands in for a user's that lacks the method", async () => {
  const verifier = await loadVerifier({ model: readFileSync(join(root, "models/published.model")) });
  expect(() => verifier.verify(example)).toThrow(expect.objectContaining({ code: "bad-model" }));
  expect(verifier.verify({ ...example, method: "published" }).paper.similarities).toHaveLength(9);
});

test("bytes that are not text are a typed error that names the file", async () => {
  const verifier = await loadVerifier();
  expect(() => verifier.decode(Buffer.from("un café au lait", "latin1"), "old.txt")).toThrow(
    "save it as UTF-8",
  );
  expect(() => verifier.decode(Buffer.from("a\0b"), "data.txt")).toThrow(
    expect.objectContaining({ code: "not-text", message: expect.stringContaining("data.txt") }),
  );
});

test("npx samehand says what is wrong with its arguments", () => {
  for (const args of [["verify"], ["--port", "many"]]) {
    const { status, stderr } = spawnSync(process.execPath, [join(root, "pkg/serve.js"), ...args], {
      encoding: "utf8",
    });
    expect(status).toBe(2);
    expect(stderr).toContain(args.at(-1));
  }
});
