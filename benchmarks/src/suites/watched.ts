import { type Battlefield, resolveTurn, traceShots } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import type { Bench, Suite } from "../bench.ts";
import { type Figure, ratio } from "../figure.ts";
import { race } from "../measure.ts";
import { nameOf, playTurns, type Scene, standingBattle } from "../scenes.ts";

/** As many as the board draws for a crowded turn. */
const SHOTS = 32;
/** About what a window shows of a large map, at the furthest zoom that still draws shots. */
const VIEW_SIDE = 100;

/**
 * A turn as the screen plays it, with its events and the shots that it will draw, against a
 * headless one. Nobody walks, so the headless turn is as cheap as a turn can be.
 */
export function watchedSuite(scene: Scene): Suite {
  const run = ({ tables }: Bench): Figure[] => {
    const world = territoryMode.createWorld(standingBattle(tables, scene));
    if (watchTurn(world) === 0) throw new Error("The watched turn has no shots to draw.");
    const [headless, watched] = race([
      { label: "headless", work: () => playTurns(world, 1) },
      { label: "watched", work: () => watchTurn(world) },
    ]);
    return [headless, watched, ratio("watched against headless", watched, headless, { atMost: 2 })];
  };
  return { name: `watched turn, ${nameOf(scene)}`, run };
}

/** Returns how many shots there are to draw. */
export function watchTurn(world: Battlefield): number {
  resolveTurn(territoryMode, world, { orders: [] }, { events: true, brief: true });
  const left = Math.floor((world.grid.width - VIEW_SIDE) / 2);
  const view = { left, top: left, right: left + VIEW_SIDE, bottom: left + VIEW_SIDE };
  return traceShots(world, view, SHOTS).length;
}
