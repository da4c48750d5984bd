import { defineConfig } from "vitest/config";
import { gameIcons } from "./packages/game/vite/game-icons.ts";

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [gameIcons()],
        test: {
          name: "unit",
          include: ["{packages,benchmarks,tests}/**/*.test.{ts,tsx}"],
          exclude: ["**/node_modules/**", "tests/browser/**"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/browser/testing/global-setup.ts",
          // Software WebGL takes every core, so these run one file at a time, after the rest.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
