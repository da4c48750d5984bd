import {
  type Battlefield,
  cellOf,
  type PlayerOrder,
  restoreSnapshot,
  takeOrder,
  takeSnapshot,
} from "@salient/ecs-core";
import { type TerritoryTypes, territoryMode } from "@salient/game";
import type { Suite } from "../bench.ts";
import { type Figure, meansOf } from "../figure.ts";
import { BATTLE_TURNS, BIG_BATTLE, marchingBattle } from "../marching/scene.ts";
import { secondsOf } from "../measure.ts";

const WARM_UP_BATTLES = 10;
const BATTLES = 20;

/** Where a turn's time goes. A system's work depends on the others', so each is timed in place. */
export const systemsSuite: Suite = {
  name: "each system in the marching battle",
  run({ tables }): Figure[] {
    const world = marchingBattle(tables, BIG_BATTLE);
    const opening = takeSnapshot(world);
    const strikes = strikesOnEveryBuilding(world);
    function orders(): void {
      for (const { player, order } of strikes) takeOrder(world, player, order);
    }
    const steps = [orders, ...territoryMode.systems];
    const battles = Array.from({ length: WARM_UP_BATTLES + BATTLES }, () => {
      restoreSnapshot(world, opening);
      const seconds = steps.map(() => 0);
      for (; world.turnsPlayed < BATTLE_TURNS; world.turnsPlayed++) {
        for (const [index, step] of steps.entries()) seconds[index] += secondsOf(() => step(world));
      }
      return seconds.map((total) => total / BATTLE_TURNS);
    }).slice(WARM_UP_BATTLES);
    return meansOf(
      steps.map(({ name }) => name),
      battles,
    );
  },
};

/** Most of them are refused, for the cooldown, and a few are flown. */
function strikesOnEveryBuilding(world: Battlefield): PlayerOrder<TerritoryTypes>[] {
  const { Owner, Position } = world.components;
  return world.buildings().map((building) => ({
    player: 1 - Owner.player[building],
    order: { order: "strike", at: cellOf(world.grid, Position.tile[building]) },
  }));
}
