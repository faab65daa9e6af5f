import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = 4187;
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  webServer: {
    // Serving it from a folder shows that it needs no fixed place.
    command: `vite preview --port ${PORT} --strictPort --base /some/folder/`,
    port: PORT,
    // A server that is killed leaves its lock behind, which can stop the next run.
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
  use: {
    baseURL: `http://localhost:${PORT}/some/folder/`,
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) },
  },
  projects: [
    {
      name: "phone",
      testMatch: "*.spec.ts",
      use: { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true },
    },
    // Storage does not depend on the screen, and the lessons are one column on both.
    {
      name: "desktop",
      testMatch: "*.spec.ts",
      testIgnore: ["keeping.spec.ts", "learn.spec.ts"],
      use: { viewport: { width: 1280, height: 800 } },
    },
    { name: "benchmark", testMatch: "benchmark.ts", workers: 1, use: { viewport: { width: 1920, height: 1080 } } },
  ],
});
