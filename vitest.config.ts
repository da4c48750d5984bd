import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { gameIcons } from "./packages/shell/vite/game-icons.ts";

const BUILD = "tests/testing/build.ts";
const SEEDS = "tests/testing/seed-properties.ts";
const testTimeout = 120_000;

/** These need no build, but play many matches, generate many maps, wait on a clock or start other tools. */
const SLOW = [
  "**/*.slow.test.ts",
  "packages/game/src/modes/territory/bots/{matches,mods}.test.ts",
  "packages/game/src/modes/*/bots/levels.test.ts",
  "packages/game/src/modes/territory/opening/opening.test.ts",
  "packages/server/src/{limits,storage/archive,work/workers}.test.ts",
  "tests/{soak,fuzz,trials}/**/*.test.ts",
];

function inNode(
  name: string,
  include: string[],
  exclude: string[],
): TestProjectInlineConfiguration {
  return {
    plugins: [gameIcons()],
    test: {
      name,
      include,
      exclude: ["**/{node_modules,dist,template}/**", ...exclude],
      setupFiles: [SEEDS, "tests/testing/fresh-modules.ts"],
      testTimeout,
    },
  };
}

/** Software WebGL takes every core, so these run one file at a time, after the groups before them. */
function withBrowser(name: string, groupOrder: number): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      globalSetup: [BUILD, "tests/browser/testing/global-setup.ts"],
      setupFiles: SEEDS,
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
      inNode(
        "fast",
        ["{packages,benchmarks,tests}/**/*.test.{ts,tsx}"],
        [...SLOW, "tests/{cli,server,browser,install}/**"],
      ),
      inNode("slow", SLOW, []),
      {
        test: {
          name: "command",
          include: ["tests/{cli,server}/**/*.test.ts"],
          globalSetup: BUILD,
          setupFiles: SEEDS,
          testTimeout,
          hookTimeout: testTimeout,
        },
      },
      withBrowser("browser", 1),
      withBrowser("install", 2),
    ],
  },
});
