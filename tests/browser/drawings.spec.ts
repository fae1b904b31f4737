import { readFileSync } from "node:fs";
import { choose, openTab, upload, writing } from "./casework.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";

const HOSTILE = `<img src=x onerror="alert(1)">&`;

/** Saves a drawing, and gives what a reader of SVG files finds in it. */
async function saved(view, name) {
  const download = view.page().waitForEvent("download");
  await view.getByRole("button", { name: `Save the ${name} as SVG` }).click();
  expect((await download).suggestedFilename()).toBe(`samehand-${name}.svg`);
  return view.page().evaluate(
    (svg) => {
      const file = new DOMParser().parseFromString(svg, "image/svg+xml");
      const all = (selector) => [...file.querySelectorAll(selector)].map((node) => node.textContent);
      return { faults: all("parsererror, img"), labels: all("text"), description: all("desc")[0] };
    },
    readFileSync(await (await download).path(), "utf8"),
  );
}

test("a linguist sees each candidate's texts together on the map and the tree, and saves both", async ({
  page,
}) => {
  const view = await openTab(page, "Candidates");
  for (const [at, name] of ["North", HOSTILE].entries()) {
    const candidate = view.getByRole("region", { name: `Candidate ${at + 1}` });
    await candidate.getByPlaceholder("Name").fill(name);
    const files = [0, 1, 2].map((piece) => upload(`${at}-${piece}.txt`, writing(1 + at, piece, 300)));
    await choose(candidate, "Add files", files);
    await expect(candidate).toContainText(`${at}-2.txt`);
  }
  const questioned = view.getByRole("region", { name: "Questioned texts" });
  await choose(questioned, "Add files", [upload("note.txt", writing(2, 9, 300))]);
  await expect(questioned).toContainText("note.txt");
  await view.getByRole("button", { name: "Compare the candidates" }).click();

  const drawn = view.getByRole("img", { name: "Map of the texts" });
  await expect(drawn).toBeVisible();
  await expect(view.getByRole("region", { name: "Map and tree" }).locator("img")).toHaveCount(0);
  const map = await saved(view, "map");
  expect(map).toMatchObject({ faults: [], labels: ["note.txt", "North", HOSTILE, "Questioned"] });
  expect(map.description).toMatch(/note\.txt is nearest to 1-\d\.txt/);
  const writers = (await saved(view, "tree")).labels.slice(0, 7).map((label) => label.startsWith("North"));
  expect(writers).toEqual([true, true, true, false, false, false, false]);
  await expectAccessible(page);

  const ink = () =>
    drawn
      .getByText("North")
      .last()
      .evaluate((text) => getComputedStyle(text).color);
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ink()).not.toBe(light);
  await page.emulateMedia({ media: "print" });
  expect(await ink()).toBe(light);
  await page.emulateMedia({ media: "screen" });

  await view.getByPlaceholder("Name").first().fill("South");
  await expect(view.getByRole("button", { name: "Save the map as SVG" })).toBeDisabled();
});

test("of many accounts, the map shows the top of the ranking and says so", async ({ page }) => {
  const note = writing(43, 77, 250);
  const rows = Array.from({ length: 45 }, (_, at) => `user${at},"${writing(at, at, 250)}"`);
  const table = ["author,text", ...rows, `twin,"${writing(44, 99, 250)}"`, `heron,"${note}"`].join("\n");
  const view = await openTab(page, "Accounts");
  await choose(view, "Choose files", [upload("posts.csv", table)]);
  await view.getByRole("button", { name: "Compare all pairs" }).click();
  await expect(view.getByText("They show 40 of the 47 texts")).toBeVisible();
  const map = await saved(view, "map");
  expect(map.labels).toHaveLength(40);
  expect(map.description).toContain("twin is nearest to user44.");

  await view.getByLabel("Which account wrote a text?").check();
  await view.getByLabel("Text of unknown origin").fill(note);
  await view.getByRole("button", { name: "Rank the accounts" }).click();
  await expect(view.getByRole("region", { name: "Map and tree" })).toContainText(
    "of the 47 texts, from the top",
  );
  expect((await saved(view, "map")).description).toContain("The questioned text is nearest to user43.");
});
