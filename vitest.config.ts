import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["{packages,benchmarks,tests}/**/*.test.{ts,tsx}"],
          exclude: ["**/node_modules/**", "tests/browser/**"],
          testTimeout: 120_000,
        },
      },
    ],
  },
});
