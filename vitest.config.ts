import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { gameIcons } from "./packages/shell/vite/game-icons.ts";

/** Software WebGL takes every core, so these run one file at a time, after the groups before them. */
function withBrowser(name: string, groupOrder: number): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      globalSetup: "tests/browser/testing/global-setup.ts",
      fileParallelism: false,
      sequence: { groupOrder },
      testTimeout: 300_000,
      hookTimeout: 300_000,
      expect: { poll: { timeout: 60_000 } },
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [gameIcons()],
        test: {
          name: "unit",
          include: ["{packages,benchmarks,tests}/**/*.test.{ts,tsx}"],
          exclude: ["**/node_modules/**", "tests/{browser,install}/**"],
          testTimeout: 120_000,
        },
      },
      withBrowser("browser", 1),
      withBrowser("install", 2),
    ],
  },
});
