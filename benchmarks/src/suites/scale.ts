import { type Battlefield, idOf, takeOrder } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import type { Suite } from "../bench.ts";
import { type Figure, inSeconds, ratio } from "../figure.ts";
import { bytesInUse, race } from "../measure.ts";
import { playTurns, type Scene, standingBattle, type Tables } from "../scenes.ts";

const CROWDED: Scene = { side: 40, units: 16_000, layout: "intermixed" };
const LARGE: Scene = { side: 256, units: 100_000, layout: "intermixed" };
const HUGE: Scene = { side: 1024, units: 1_000_000, layout: "intermixed" };

export const scalingSuite: Suite = {
  name: "whole turn for each unit, from 100,000 to 1,000,000",
  isLong: true,
  run({ tables }): Figure[] {
    const scenes = [LARGE, HUGE];
    const runners = scenes.map((scene) => {
      const world = territoryMode.createWorld(standingBattle(tables, scene));
      return { label: `at ${scene.units.toLocaleString("en")}`, work: () => playTurns(world, 1) };
    });
    const [large, huge] = race(runners).map(({ label, value }, at) =>
      inSeconds(label, value / scenes[at].units),
    );
    return [large, huge, ratio("growth", huge, large, { atMost: 2 })];
  },
};

export const memorySuite: Suite = {
  name: "memory",
  isLong: true,
  run: ({ tables }) => [bytesForEachUnit(tables), growthOverTurns(tables)],
};

/** With the map, bitECS's own records and every system's working memory. */
function bytesForEachUnit(tables: Tables): Figure {
  const config = standingBattle(tables, HUGE);
  const before = bytesInUse();
  const world = territoryMode.createWorld(config);
  sendSomeWalking(world);
  playTurns(world, 2);
  const bytes = bytesInUse() - before;
  // Both are used after the measurement, so that neither is collected before it.
  if (config.setup.units?.length !== world.index.unitCount) throw new Error("Units were lost.");
  return {
    label: "for each of 1,000,000 units",
    value: bytes / HUGE.units,
    unit: "bytes",
    target: { atMost: 500 },
  };
}

function growthOverTurns(tables: Tables): Figure {
  const config = standingBattle(tables, CROWDED);
  const before = bytesInUse();
  const world = territoryMode.createWorld(config);
  sendSomeWalking(world);
  const [early, late] = [200, 1000].map((turns) => {
    playTurns(world, turns);
    return bytesInUse() - before;
  });
  if (config.setup.units?.length !== world.index.unitCount) throw new Error("Units were lost.");
  return {
    label: "growth over 1,000 turns at 16,000",
    value: late / early,
    unit: "times",
    target: { atMost: 1.05 },
  };
}

function sendSomeWalking(world: Battlefield): void {
  const units = world
    .units()
    .slice(0, 500)
    .map((unit) => idOf(world, unit));
  for (const player of [0, 1]) takeOrder(world, player, { order: "move", units, to: [20, 20] });
}
