import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Its `page` is the built page, opened. A test fails if that writes to the console or asks another origin. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const complaints = [];
    page.on("console", (message) => {
      if (!message.text().includes("blocked by Playwright")) complaints.push(`console: ${message.text()}`);
    });
    page.on("pageerror", (error) => complaints.push(`uncaught: ${error.message}`));
    page.context().on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin)
        complaints.push(`request: ${request.url()}`);
    });
    await page.goto("./");
    await use(page);
    expect(complaints).toEqual([]);
  },
});

/** Runs axe on the page as it stands, in light and in dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}
