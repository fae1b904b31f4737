import { savedReport } from "./actions.ts";
import { choose, exportCsv, hidingPage, openTab, upload, writing } from "./casework.ts";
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
  await expect(view.locator(".heat-rows li").last()).toHaveClass("current");
  await expect(view.locator(".heat-columns li").first()).toHaveClass("current");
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

const tableOf = (posts) =>
  upload("posts.jsonl", posts.map(([author, body]) => JSON.stringify({ author, body })).join("\n"));

test("copied posts come first, and an anonymous post in the export is ranked with its row set aside", async ({
  page,
}) => {
  const [advert, anonymous] = [writing(20, 1, 80), writing(3, 200, 400)];
  const view = await openTab(page, "Accounts");
  await choose(view, "Choose files", [
    tableOf([...POSTS, ["ad1", advert], ["fir", advert], ["willow", anonymous]]),
  ]);
  await view.getByRole("button", { name: "Compare all pairs" }).click();
  await expect(resultsIn(view).getByRole("row").nth(1)).toContainText(/^fir.*also in the posts of ad1/);
  expect((await exportCsv(view))[2]).toMatch(/^ad1,,Matching text.*the posts of fir/);

  await view.getByLabel("Which account wrote a text?").check();
  await choose(view, "Open a document", [upload("post.html", hidingPage(anonymous))]);
  await expect(view.getByRole("region", { name: "About the files" })).toContainText("Mark this highly.");
  await view.getByRole("button", { name: "Rank the accounts" }).click();
  await expect(resultsIn(view)).toContainText("The questioned text is itself in the table, under willow.");
  await expect(
    view.getByRole("table", { name: "Accounts, ranked" }).getByRole("rowheader").first(),
  ).toHaveText("<b>elm");
});

test("a removed table comes back", async ({ page }) => {
  const view = await openTab(page, "Accounts");
  await choose(view, "Choose files", [tableOf(POSTS)]);
  await view.getByRole("button", { name: "Remove the table" }).click();
  await expect(view.getByRole("region", { name: "Table" })).toBeHidden();
  await view.getByRole("button", { name: "Undo" }).click();
  await expect(view.getByRole("heading", { name: "posts.jsonl: 62 rows, 7 accounts" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true });

  test("the heat map names 100 accounts, and a tap shows a pair before it is opened", async ({ page }) => {
    const view = await openTab(page, "Accounts");
    await choose(view, "Choose files", [
      tableOf(Array.from({ length: 100 }, (_, at) => [`user${at}`, writing(at, at, 120)])),
    ]);
    await view.getByRole("button", { name: "Compare all pairs" }).click();
    const [row, column] = [view.locator(".heat-rows li").nth(90), view.locator(".heat-columns li").nth(80)];
    await view.locator(".heat-grid").evaluate((grid) => {
      grid.scrollTo(80 * 14 - 40, 90 * 14 - 40);
      grid.scrollIntoView();
    });
    for (const name of [row, column]) await expect(name).toBeInViewport({ ratio: 0.9 });
    const [{ y, height }, { x, width }] = [await row.boundingBox(), await column.boundingBox()];
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    const names = [await row.textContent(), await column.textContent()];
    await expect(view.locator(".heat-reading bdi")).toHaveText(names);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
    await view.getByRole("button", { name: "See the evidence" }).tap();
    for (const name of names)
      await expect(view.getByRole("heading", { level: 2 }).first()).toContainText(name);
  });
});
