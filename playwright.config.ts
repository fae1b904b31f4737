import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/setup.js";

const port = process.env.PORT ?? "4100";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    launchOptions: { executablePath: findChromium() },
    serviceWorkers: "block",
  },
  webServer: { command: `node pkg/serve.js --port ${port}`, port: Number(port) },
});
