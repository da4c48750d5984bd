import { BLOCKED } from "../../../grid/flow-field.ts";
import type { Tile } from "../../../grid/grid.ts";
import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { canEnter } from "../../tiles.ts";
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
}

/** The way that the unit would take if nothing else moved. It changes no state. */
export function previewRoute(
  world: Battlefield,
  unit: Entity,
  request: RouteRequest,
): RoutePreview {
  const { Position, Owner, Speed } = world.components;
  const { goal, intoReach, from = Position.tile[unit] } = request;
  const path = [from];
  const turns = [0];
  if (!canEnter(world, from, Owner.player[unit])) return { path, turns, isBlocked: true };

  const router = routerOf(world);
  if (intoReach) router.closeIn(unit, goal);
  else router.walkTo(Owner.player[unit], goal);
  const field = router.fieldFrom(from);
  let next = field.next(from);
  for (let cost = 0; next >= 0; next = field.next(next)) {
    cost += world.ground.moveCost[next];
    path.push(next);
    turns.push(Math.ceil(cost / Speed.movement[unit]));
  }
  return { path, turns, isBlocked: next === BLOCKED };
}
