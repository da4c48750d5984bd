import type { Tile } from "../../../grid/grid.ts";
import { BLOCKED } from "../../../grid/steps.ts";
import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { canEnter, groundOf } from "../../tiles.ts";
import { updateVision } from "../../vision.ts";
import { obstaclesOf } from "./obstacles.ts";
import { routerOf } from "./router.ts";

export interface RoutePreview {
  /** From the start to where the way ends, both included. */
  readonly path: readonly Tile[];
  /** For each tile of `path`, how many turns it takes to get there; `Infinity` if never. */
  readonly turns: readonly number[];
  /** Whether the way ends at an enemy or a wall, short of the goal. */
  readonly isBlocked: boolean;
}

export interface RouteRequest {
  readonly goal: Tile;
  /** Walk only until the goal is in reach, as an `attack` order does. */
  readonly intoReach?: boolean;
  /** A tile that the unit can enter, such as its last waypoint. By default, where it stands. */
  readonly from?: Tile;
  /** The movement of the slowest unit, for an order to walk together. */
  readonly pace?: number;
}

/** The way that the unit would take if nothing else moved. It changes no state. */
export function previewRoute(
  world: Battlefield,
  unit: Entity,
  request: RouteRequest,
): RoutePreview {
  const { Position, Owner, Speed, Unit } = world.components;
  const { goal, intoReach, from = Position.tile[unit], pace = Infinity } = request;
  const path = [from];
  const turns = [0];
  if (!canEnter(world, from, Owner.player[unit], Unit.type[unit]))
    return { path, turns, isBlocked: true };

  const ground = groundOf(world, Unit.type[unit]);
  const router = routerOf(world, ground);
  updateVision(world);
  const obstacles = obstaclesOf(world, Owner.player[unit]);
  if (intoReach) router.closeIn(obstacles, unit, goal);
  else router.walkTo(obstacles, goal, 1);
  const way = router.wayFrom(from);
  let next = way.next(from);
  for (let cost = 0; next >= 0; next = way.next(next)) {
    cost += ground.moveCost[next];
    path.push(next);
    turns.push(Math.ceil(cost / Math.min(pace, Speed.movement[unit])));
  }
  return { path, turns, isBlocked: next === BLOCKED };
}
