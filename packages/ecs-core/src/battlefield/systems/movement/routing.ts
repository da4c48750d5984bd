// Chooses the kind of search for each convoy. All kinds give the same ways.
import { distance, type Tile } from "../../../grid/grid.ts";
import type { Obstacles } from "../../../grid/steps.ts";
import { NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { groundOf } from "../../tiles.ts";
import { type Convoy, convoysOf } from "./convoys.ts";
import { type Router, routerOf, TILES_PER_ROUTE } from "./router.ts";

/** So many walkers, with one for so many tiles of the map, are a crowd wherever they stand. */
const SMALLEST_CROWD = 20;
const TILES_PER_WALKER = 128;

/** Calls `plan` for each convoy in turn, with a router that has started on it. */
export function routeConvoys(
  world: Battlefield,
  convoys: readonly Convoy[],
  obstacles: Obstacles,
  plan: (convoy: Convoy, router: Router) => void,
): void {
  const { type, task, goal } = world.components.Unit;
  const routers = convoys.map(({ leader }) => routerOf(world, groundOf(world, type[leader])));
  const parties = convoys.map((convoy) => partyOf(world, convoy));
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

/** A crowd needs a field over much of the map. `starts` is at least how many tiles its walkers stand on. */
function partyOf(world: Battlefield, convoy: Convoy): { isCrowd: boolean; starts: number } {
  const { Position, Unit } = world.components;
  const { leader, size } = convoy;
  const tiles = world.ground.moveCost.length;
  if (Unit.task[leader] === Task.attack) return { isCrowd: false, starts: size };
  const isCrowd = size >= SMALLEST_CROWD && size * TILES_PER_WALKER >= tiles;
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
