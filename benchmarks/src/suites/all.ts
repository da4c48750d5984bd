import type { Suite } from "../figure.ts";
import { BIG_BATTLE, SKIRMISH } from "../marching/scene.ts";
import { combatSuite } from "./combat.ts";
import { commandSuite } from "./command.ts";
import { marchingSuite } from "./marching.ts";
import { botSuite, mapSuite } from "./matches.ts";
import { memorySuite, scalingSuite } from "./scale.ts";
import { snapshotSuite } from "./snapshots.ts";
import { systemsSuite } from "./systems.ts";
import { watchedSuite } from "./watched.ts";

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
  marchingSuite("whole turn of the marching battle, 2,000 units, 16 goals", BIG_BATTLE, 20, 15),
  marchingSuite("whole turn of a marching skirmish, 20 units", SKIRMISH, 300, 1),
  systemsSuite,
  snapshotSuite,
  scalingSuite,
  memorySuite,
  mapSuite,
  botSuite,
];
