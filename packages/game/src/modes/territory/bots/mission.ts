import { tilesWithin } from "@salient/ecs-core";
import type { UnitKind } from "./catalogue.ts";
import type { Stack } from "./forces.ts";
import { best, gap } from "./maths.ts";
import { type Place, placeOf, routeFrom } from "./routes.ts";
import type { Survey } from "./survey.ts";

/** What a stack does unless a fight calls for something else. */
export interface Mission {
  readonly task: "move" | "advance" | "attack";
  readonly goal: Place;
  /** Any tile this near the goal will do. */
  readonly slack: number;
}

export type Missions = Map<Stack, Mission>;

/** The turns until the kind could fire on the target. `Infinity` if it never could. */
export function turnsToReach(
  { world }: Survey,
  kind: UnitKind,
  from: Place,
  target: Place,
  reach = kind.range + kind.dugInRange,
): number {
  if (gap(from, target) <= reach) return 0;
  if (kind.movement === 0) return Infinity;
  return routeFrom(world, kind, from).costToReach(target, reach) / kind.movement;
}

/** The target, or else the tile nearest to it that the kind can walk to, as a boat does to a shore. */
export function landing({ world }: Survey, kind: UnitKind, from: Place, target: Place): Place {
  if (kind.moveCost[world.components.Terrain.kind[target.tile]] > 0) return target;
  const route = routeFrom(world, kind, from);
  const near = tilesWithin(world.grid, target.tile, kind.range).map((tile) => placeOf(world, tile));
  const closeness = (place: Place): number =>
    route.costAt(place.x, place.y) < Infinity ? -gap(place, target) : -Infinity;
  return best(near, closeness) ?? target;
}
