// Chooses the kind of search for each convoy. All kinds give the same ways.
import { distance, type Tile } from "../../../grid/grid.ts";
import type { Obstacles } from "../../../grid/steps.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { groundOf } from "../../tiles.ts";
import type { Convoy } from "./convoys.ts";
import { marchesOf } from "./marches.ts";
import { type Router, routerOf, TILES_PER_ROUTE } from "./router.ts";

/** With fewer walkers than this, bare ways are mostly clear, and the kernel is not worth starting. */
const SMALLEST_ARMY = 100;
/** In such an army, a convoy with a walker for so many tiles of the map is a crowd wherever it stands. */
const TILES_PER_WALKER = 1024;

interface Party {
  /** Whether it needs a field over much of the map. */
  readonly isCrowd: boolean;
  /** Its walkers stand on no more tiles than this. */
  readonly starts: number;
}

/** Fills in the paths of one player's convoys. */
export function routeConvoys(
  world: Battlefield,
  convoys: readonly Convoy[],
  obstacles: Obstacles,
): void {
  const { type, task } = world.components.Unit;
  const isArmy = convoys.reduce((walkers, { size }) => walkers + size, 0) >= SMALLEST_ARMY;
  const crowds = new Map<Router, Convoy[]>();
  for (const convoy of convoys) {
    const { leader, goal } = convoy;
    const router = routerOf(world, groundOf(world, type[leader]));
    const party = task[leader] === Task.attack ? null : partyOf(world, convoy, isArmy);
    if (party?.isCrowd) {
      if (!crowds.get(router)?.push(convoy)) crowds.set(router, [convoy]);
      continue;
    }
    if (party) router.walkTo(obstacles, goal, party.starts);
    else router.closeIn(obstacles, leader, goal);
    router.plan(convoy);
  }
  for (const [router, convoys] of crowds) router.planCrowds(obstacles, convoys);
}

function partyOf(world: Battlefield, { first, size, goal }: Convoy, isArmy: boolean): Party {
  const tiles = world.ground.moveCost.length;
  const isCrowd = isArmy && size * TILES_PER_WALKER >= tiles;
  if (isCrowd || tiles < TILES_PER_ROUTE) return { isCrowd, starts: size };

  const starts = new Set<Tile>(marchesOf(world).stop.subarray(first, first + size));
  let furthest = 0;
  for (const start of starts) furthest = Math.max(furthest, distance(world.grid, start, goal));
  const isWide = 4 * furthest * furthest >= tiles && starts.size * TILES_PER_ROUTE > tiles;
  return { isCrowd: isWide, starts: starts.size };
}
