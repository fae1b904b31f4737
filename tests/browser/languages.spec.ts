import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { verify } from "samehand";
import { compare, fill, savedReport, settled } from "./actions.ts";
import { known, questioned, root } from "./texts.ts";

/** Two model-written texts in a language. */
const texts = (code) =>
  readFileSync(join(root, `tests/fixtures/text/${code}-pair.txt`), "utf8").split("\n---\n");
const [germanKnown, germanQuestioned] = texts("de");
const fetchedPacks = readdirSync(join(root, "models")).filter((name) => /^(?!en)..\.model$/.test(name));

test("the site asks for the same packs whatever the language of the texts", async ({ context }) => {
  const requestsFor = async (...sides) => {
    const page = await context.newPage();
    const packs = [];
    page.on("request", (request) => request.url().endsWith(".model") && packs.push(request.url()));
    await page.goto("./");
    await fill(page, ...sides);
    await compare(page);
    return packs;
  };
  const english = await requestsFor(known, questioned);
  expect(english).toHaveLength(fetchedPacks.length);
  expect(await requestsFor(germanKnown, germanQuestioned)).toEqual(english);
});

test("a case waits for its pack, and gives the package's ratio and fingerprint", async ({ page }) => {
  let deliver = () => {};
  const held = new Promise((resolve) => {
    deliver = resolve;
  });
  await page.route("**/*.model", (route) => held.then(() => route.continue()));
  await page.goto("./");
  await fill(page, known, questioned);
  await compare(page);
  await fill(page, germanKnown, germanQuestioned);
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("progressbar", { name: "Loading the engine" })).toBeVisible();
  deliver();
  await settled(page);
  const { language, log10Lr, versions } = await verify({
    known: [germanKnown],
    questioned: germanQuestioned,
  });
  expect(language).toBe("de");
  expect(await savedReport(page)).toMatchObject({ language, log10Lr, versions });
});

test("a pack that did not arrive is reported, and the next try fetches it", async ({ page }) => {
  await page.route("**/*.model", (route) => route.abort());
  await page.goto("./");
  await fill(page, germanKnown, germanQuestioned);
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.unroute("**/*.model");
  await compare(page);
});

test("the single file holds every pack", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "dist/samehand.html")).href);
  await fill(page, germanKnown, germanQuestioned);
  await compare(page);
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language that was not used works offline", async ({ page, context }) => {
    await page.goto("./");
    await expect(page.getByRole("contentinfo")).toContainText("works offline");
    await context.setOffline(true);
    await page.reload();
    await fill(page, germanKnown, germanQuestioned);
    await compare(page);
  });
});
