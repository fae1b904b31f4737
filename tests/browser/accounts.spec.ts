import { savedReport } from "./actions.ts";
import { choose, exportCsv, openTab, upload, writing } from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";

/** The writer behind each account. */
const WRITERS = { ash: 0, birch: 1, cedar: 2, "<b>elm": 3, fir: 4, "@twin": 1 };
const POSTS = Object.entries(WRITERS)
  .flatMap(([name, writer], account) =>
    Array.from({ length: 10 }, (_, post) => [name, writing(writer, account * 10 + post, 60)]),
  )
  .concat([
    ["lurker", "Thanks!"],
    ["ash", `> ${writing(2, 99, 80)}\n\nQuite so.`],
  ]);

const csvOf = (header) => [header, ...POSTS.map(([name, text]) => `${name};"${text}"`)].join("\r\n");
const resultsIn = (view) => view.getByRole("region", { name: "Results" });

test("a moderator chooses columns, ranks all pairs, opens one and exports them", async ({ page }) => {
  const view = await openTab(page, "Accounts");
  await expectAccessible(page);
  await choose(view, "Choose files", [upload("posts.csv", csvOf("Forum export\r\nWho;What"))]);
  await expect(view.getByRole("button", { name: "Compare all pairs" })).toBeHidden();
  await view.getByLabel("Author column").selectOption("Who");
  await view.getByLabel("Text column").selectOption("What");
  await expect(view.getByRole("heading", { name: "posts.csv: 62 rows, 7 accounts" })).toBeVisible();

  await view.getByRole("button", { name: "Compare all pairs" }).click();
  const best = resultsIn(view).getByRole("rowheader").first();
  await expect(best).toHaveText(/^(birch and @twin|@twin and birch)$/);
  await expect(resultsIn(view)).toContainText("6 accounts make 15 pairs");
  await expect(resultsIn(view)).toContainText("Left out quoted replies: 80 words.");
  await view.getByText("1 account not compared").click();
  await expect(view.getByRole("row", { name: /^lurker/ })).toContainText("has 1 word");
  await expectAccessible(page);

  const csv = await exportCsv(view);
  expect(csv).toHaveLength(1 + 15 + 1);
  expect(csv[1]).toContain("'@twin");
  await best.getByRole("button").click();
  expect((await savedReport(page)).log10Lr.toFixed(3)).toBe(csv[1].split(",")[4]);
  await view.getByRole("button", { name: "Back to the results" }).click();

  await expect(view.locator(".heat-reading")).toContainText("@twin");
  await view.getByRole("button", { name: "Heat map" }).focus();
  for (const key of [...Array(6).fill("ArrowDown"), ...Array(6).fill("ArrowLeft")])
    await page.keyboard.press(key);
  const names = await view.locator(".heat-reading bdi").allTextContents();
  await page.keyboard.press("Enter");
  for (const name of names) await expect(view.getByRole("heading", { level: 2 }).first()).toContainText(name);
  expect(names).toHaveLength(2);
});

test("a moderator ranks the accounts of a JSON Lines file for one text", async ({ page }) => {
  const view = await openTab(page, "Accounts");
  const lines = POSTS.map(([author, body]) => JSON.stringify({ author, body })).join("\n");
  await choose(view, "Choose files", [upload("posts.jsonl", lines)]);
  await view.getByLabel("Which account wrote a text?").check();
  await view.getByRole("button", { name: "Rank the accounts" }).click();
  await expect(resultsIn(view)).toContainText("The text was not compared.");

  await choose(view, "Open a document", [upload("note.txt", writing(3, 200, 400))]);
  await expect(view.getByText("These results are out of date")).toBeVisible();
  await view.getByRole("button", { name: "Rank the accounts" }).click();
  await expect(resultsIn(view).getByRole("rowheader").first()).toHaveText("<b>elm");
  await expect(resultsIn(view)).toContainText("If none of them wrote it");
  await expectAccessible(page);
  const csv = await exportCsv(view);
  await view.getByRole("button", { name: "<b>elm" }).click();
  expect((await savedReport(page)).log10Lr.toFixed(3)).toBe(csv[1].split(",")[3]);
});

test("a broken table is named with its cause, and the last good one stays", async ({ page }) => {
  const view = await openTab(page, "Accounts");
  await choose(view, "Choose files", [upload("posts.csv", csvOf("author;text"))]);
  await expect(view.getByRole("heading", { name: /^posts\.csv/ })).toBeVisible();
  await choose(view, "Choose files", [upload("typed.csv", "author,text\nash,Well, no.")]);
  await expect(view.getByRole("alert")).toContainText("typed.csv: The header has 2 cells, but line 2 has 3.");
  await expect(view.getByRole("heading", { name: /^posts\.csv/ })).toBeVisible();
});
