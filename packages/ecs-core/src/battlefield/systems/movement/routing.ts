// Chooses the kind of search for each convoy. All kinds give the same ways.
import { distance, type Tile } from "../../../grid/grid.ts";
import type { Obstacles } from "../../../grid/steps.ts";
import { NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { groundOf } from "../../tiles.ts";
import { type Convoy, convoysOf } from "./convoys.ts";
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

/** Calls `plan` for each convoy in turn, with a router that has started on it. */
export function routeConvoys(
  world: Battlefield,
  convoys: readonly Convoy[],
  obstacles: Obstacles,
  plan: (convoy: Convoy, router: Router) => void,
): void {
  const { type, task, goal } = world.components.Unit;
  const routers = convoys.map(({ leader }) => routerOf(world, groundOf(world, type[leader])));
  const isArmy = convoys.reduce((walkers, { size }) => walkers + size, 0) >= SMALLEST_ARMY;
  const parties = convoys.map((convoy) => partyOf(world, convoy, isArmy));
  for (const [at, { leader }] of convoys.entries()) {
    if (parties[at].isCrowd) routers[at].expectCrowd(goal[leader]);
  }
  for (const [at, convoy] of convoys.entries()) {
    const [router, { leader }] = [routers[at], convoy];
    if (task[leader] === Task.attack) router.closeIn(obstacles, leader, goal[leader]);
    else if (parties[at].isCrowd) router.nextCrowd(obstacles);
    else router.walkTo(obstacles, goal[leader], parties[at].starts);
    plan(convoy, router);
  }
}

function partyOf(world: Battlefield, convoy: Convoy, isArmy: boolean): Party {
  const { Position, Unit } = world.components;
  const { leader, size } = convoy;
  const tiles = world.ground.moveCost.length;
  if (Unit.task[leader] === Task.attack) return { isCrowd: false, starts: size };
  const isCrowd = isArmy && size * TILES_PER_WALKER >= tiles;
  if (isCrowd || tiles < TILES_PER_ROUTE) return { isCrowd, starts: size };

  const { nextUnit } = convoysOf(world);
  const starts = new Set<Tile>();
  let furthest = 0;
  for (let unit = leader; unit !== NO_ENTITY; unit = nextUnit[unit]) {
    starts.add(Position.tile[unit]);
    furthest = Math.max(furthest, distance(world.grid, Position.tile[unit], Unit.goal[leader]));
  }
  const isWide = 4 * furthest * furthest >= tiles && starts.size * TILES_PER_ROUTE > tiles;
  return { isCrowd: isWide, starts: starts.size };
}
