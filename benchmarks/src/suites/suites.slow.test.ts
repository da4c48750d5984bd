// The suites that are too long for a test, each in small.
import { applyMods, territoryMode } from "@salient/game";
import { describe, expect, test } from "vitest";
import { inLanes, pileUp, scattered } from "../marching/crowds.ts";
import { BIG_BATTLE } from "../marching/scene.ts";
import { THIS_BUILD } from "../scenes.ts";
import { marchSuite } from "./crowds.ts";
import { growthSuite, timeBarracks, timeMarch, timeTerritory } from "./growth.ts";
import { marchingSuite } from "./marching.ts";
import { worstTurnSuite } from "./matches.ts";

const SIZE = { units: 200, side: 32 };
const march = (name, crowd) => marchSuite({ name, turns: 3, crowd, rehearsal: crowd });
const growth = (name, measure) => growthSuite({ name, noun: "", sizes: [40, 80], measure });
const LANES = march("lanes", (tables) => inLanes(tables, SIZE, 2));

describe.each(["classic", "combined-arms"])("under %s", (ruleset) => {
  const tables = applyMods(territoryMode, [], ruleset);
  test.each([
    LANES,
    march("stacks", (tables) => scattered(tables, SIZE, "each")),
    growth("pile", (tables, units) => timeMarch(pileUp(tables, { ...SIZE, units }), 1)),
    growth("barracks", timeBarracks),
    growth("territory", (tables, radius) => timeTerritory(tables, 50, radius)),
    marchingSuite("marching", { ...BIG_BATTLE, units: 400 }, 1, 1),
    worstTurnSuite([20, 30], 3),
  ])("$name has a time or a count for every figure", ({ run }) => {
    const figures = run({ tables, isClassic: ruleset === "classic", peers: {} });
    expect(figures.filter(({ value }) => !(value > 0 && value < Infinity))).toEqual([]);
    expect(figures.length).toBeGreaterThan(0);
  });
});

test("a release that plays the march differently is not compared", () => {
  const bench = { tables: applyMods(territoryMode, []), isClassic: true, peers: {} };
  expect(LANES.run({ ...bench, release: THIS_BUILD }).at(-1).label).toContain("the release");
  const lazy = { ...THIS_BUILD, mode: { ...territoryMode, systems: [] } };
  expect(() => LANES.run({ ...bench, release: lazy })).toThrow("another position");
});
