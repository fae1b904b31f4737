import { expect, test } from "@playwright/test";
import { loadVerifier } from "samehand";
import { writing } from "../browser/casework.ts";

const verifier = await loadVerifier();
const ratioOf = (named) => verifier.verify(named.case).log10Lr;

/** The writer behind each account. */
const WRITERS = { ash: 0, birch: 1, cedar: 2, elm: 3, fir: 4, twin: 1 };
const posts = Object.entries(WRITERS).flatMap(([author, writer], at) =>
  [0, 1].map((post) => JSON.stringify({ author, text: writing(writer, 2 * at + post, 300) })),
);
const { accounts } = verifier.poolAccounts(posts.join("\n"));

test("one writer's two accounts are the first of all pairs, in the table and in their case", () => {
  const progress = [];
  const { report, csv } = verifier.compareAccounts({ accounts }, (step) => progress.push(step));
  const [{ first, second, finding }] = report.pairs;
  expect([first, second].map((at) => accounts[at].name).sort()).toEqual(["birch", "twin"]);
  expect(finding.verdict).toBe("same");
  expect(report.pairs).toHaveLength(15);
  expect(csv.split("\r\n")[1]).toMatch(/^(birch,twin|twin,birch),Same author/);
  expect(progress.at(-1).done).toBe(progress.at(-1).total);
  expect(ratioOf(verifier.pairCase({ accounts }, first, second))).toBeCloseTo(finding.log10Lr, 3);
});

test("a text's writer is the first of the accounts", () => {
  const lineup = { candidates: { accounts }, questioned: writing(3, 50, 400) };
  const [{ account, finding }] = verifier.rankCandidates(lineup).report.candidates;
  expect([accounts[account].name, finding.verdict]).toEqual(["elm", "same"]);
  expect(ratioOf(verifier.candidateCase(lineup, account))).toBeCloseTo(finding.log10Lr, 3);
});

test("in a class, only an outsider's essay points to another writer", () => {
  const students = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"];
  const given = students.flatMap((student, at) =>
    [at, student === "Cy" ? 14 : at].map((writer, piece) => ({
      path: `${student}/essay ${piece + 1}.txt`,
      text: writing(writer, piece, 500),
    })),
  );
  const { placements } = verifier.groupFiles(given);
  const files = given.map(({ path, text }, at) => ({ name: path, text, ...placements[at] }));
  const { rows } = verifier.checkClass({ files }).report;
  const found = rows.filter(({ finding }) => finding.verdict === "different");
  expect(found.map(({ essay }) => essay)).toEqual(["Cy/essay 2.txt"]);
  expect(ratioOf(verifier.classCase({ files }, found[0].file))).toBeCloseTo(found[0].finding.log10Lr, 3);
});

test("each text goes to its writer among the candidates", () => {
  const text = (writer, piece) => ({ name: `${writer} ${piece}`, text: writing(writer, piece, 300) });
  const candidates = [1, 2, 4].map((writer) => ({
    name: `w${writer}`,
    texts: [0, 1, 2].map((piece) => text(writer, piece)),
  }));
  const { results } = verifier.compareCandidates({ candidates, questioned: [text(4, 9), text(1, 9)] }).report;
  expect(results.map(({ ranking }) => ranking[0].name)).toEqual(["w4", "w1"]);
});
