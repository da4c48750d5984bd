import type { Suite } from "../bench.ts";
import { type CrowdSize, inLanes, pileUp, scattered } from "../marching/crowds.ts";
import { BIG_BATTLE, SKIRMISH } from "../marching/scene.ts";
import { combatSuite } from "./combat.ts";
import { commandSuite } from "./command.ts";
import { type March, marchSuite } from "./crowds.ts";
import { entitySuites } from "./entities.ts";
import { type Growth, growthSuite, timeBarracks, timeMarch, timeTerritory } from "./growth.ts";
import { fogSuite, marchingSuite, rulesetSuite } from "./marching.ts";
import { botSuite, mapSuite, worstTurnSuite } from "./matches.ts";
import { memorySuite, scalingSuite } from "./scale.ts";
import { snapshotSuite } from "./snapshots.ts";
import { systemsSuite } from "./systems.ts";
import { watchedSuite } from "./watched.ts";

const REHEARSAL: CrowdSize = { units: 2000, side: 64 };
const LARGE: CrowdSize = { units: 20_000, side: 400 };
const HUGE: CrowdSize = { units: 1_000_000, side: 1024 };
const LANES = 8;

const MARCHES: readonly March[] = [
  {
    name: "20,000 marching to 16 goals on 400 x 400, over 20 turns",
    turns: 20,
    atLeast: 4,
    crowd: (tables) => inLanes(tables, LARGE, LANES),
    rehearsal: (tables) => inLanes(tables, REHEARSAL, LANES),
  },
  {
    name: "1,000,000 marching to 16 goals on 1024 x 1024, over 5 turns",
    isLong: true,
    turns: 5,
    atLeast: 4,
    crowd: (tables) => inLanes(tables, HUGE, LANES),
    rehearsal: (tables) => inLanes(tables, REHEARSAL, LANES),
  },
  {
    name: "20,000 marching to one goal on 400 x 400, over 20 turns",
    turns: 20,
    crowd: (tables) => scattered(tables, LARGE, "one"),
    rehearsal: (tables) => scattered(tables, REHEARSAL, "one"),
  },
  {
    name: "20,000 marching with a goal for each stack on 400 x 400, over 20 turns",
    isLong: true,
    turns: 20,
    atLeast: 20,
    crowd: (tables) => scattered(tables, LARGE, "each"),
    rehearsal: (tables) => scattered(tables, REHEARSAL, "each"),
  },
];

const GROWTHS: readonly Growth[] = [
  {
    name: "units marching to one goal on 1024 x 1024",
    isLong: true,
    noun: "units",
    sizes: [50_000, 200_000],
    measure: (tables, units) => timeMarch(scattered(tables, { units, side: 1024 }, "one")),
  },
  ...(["one", "each"] as const).map(
    (goals): Growth => ({
      name: `the map under 20,000 with ${goals === "one" ? "one goal" : "a goal for each stack"}`,
      isLong: true,
      noun: "tiles",
      sizes: [400 * 400, 1024 * 1024],
      measure: (tables, tiles) =>
        timeMarch(scattered(tables, { ...LARGE, side: Math.sqrt(tiles) }, goals)),
    }),
  ),
  {
    name: "a pile-up, with stackLimit 1 and movement 1000",
    noun: "units",
    sizes: [2750, 11_000],
    measure: (tables, units) =>
      timeMarch(pileUp(tables, { units, side: Math.ceil(Math.sqrt(3 * units)) }), 1),
  },
  { name: "repeating barracks", noun: "barracks", sizes: [8000, 32_000], measure: timeBarracks },
  {
    name: "the territory of 16,000 towers",
    noun: "tiles of radius",
    sizes: [3, 100],
    measure: (tables, radius) => timeTerritory(tables, 16_000, radius),
  },
];

export const SUITES: readonly Suite[] = [
  combatSuite({ units: 20, side: 40, layout: "front" }, 1),
  combatSuite({ units: 2000, side: 40, layout: "front" }, 25),
  combatSuite({ units: 2000, side: 40, layout: "intermixed" }, 25),
  combatSuite({ units: 16_000, side: 40, layout: "front" }),
  combatSuite({ units: 16_000, side: 40, layout: "intermixed" }, 50),
  combatSuite({ units: 100_000, side: 256, layout: "front" }),
  combatSuite({ units: 100_000, side: 256, layout: "intermixed" }),
  combatSuite({ units: 1_000_000, side: 1024, layout: "front" }),
  combatSuite({ units: 1_000_000, side: 1024, layout: "intermixed" }, 50),
  watchedSuite({ units: 2000, side: 40, layout: "front" }),
  watchedSuite({ units: 2000, side: 40, layout: "intermixed" }),
  watchedSuite({ units: 16_000, side: 40, layout: "intermixed" }),
  watchedSuite({ units: 100_000, side: 256, layout: "front" }),
  watchedSuite({ units: 100_000, side: 256, layout: "intermixed" }),
  commandSuite,
  marchingSuite("whole turn of the marching battle, 2,000 units, 16 goals", BIG_BATTLE, 4, 35),
  marchingSuite("whole turn of a marching skirmish, 20 units", SKIRMISH, 30, 1),
  rulesetSuite(10),
  fogSuite(10),
  ...MARCHES.map(marchSuite),
  ...GROWTHS.map(growthSuite),
  systemsSuite,
  snapshotSuite,
  scalingSuite,
  memorySuite,
  mapSuite([40, 256, 1024]),
  botSuite(3),
  worstTurnSuite([40, 1024], 60),
  ...entitySuites(10_000),
];
