import { execFileSync } from "node:child_process";

export default {
  outputDir: "../../build/web-tests",
  globalSetup: "./build.js",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  // Generous, since no test is about speed.
  timeout: 300_000,
  expect: { timeout: Number(process.env.NIMCERT_PATIENCE ?? 120_000) },
  use: {
    viewport: { width: 1360, height: 900 },
    launchOptions: { executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() },
  },
};
