// Where a condition points on the map, for a bot that pursues it and for the player who asks.
import { areAllies, type Entity } from "@salient/ecs-core";
import type { Condition, Filter } from "../schema/conditions.ts";
import type { MissionWorld } from "./mission.ts";
import { findBuildings, findUnits, survivorsOf } from "./pieces.ts";
import { type Region, regionOf } from "./places.ts";

/** Ground to stand on, or pieces to take or destroy. */
export interface Aim {
  readonly region?: Region;
  readonly pieces: readonly Entity[];
}

const NOTHING: Aim = { pieces: [] };

/** What the player would go for to meet the condition, or to keep its owner from meeting it. */
export function aimOf(world: MissionWorld, player: number, condition: Condition = {}): Aim {
  const { holds, arrived, lost, units, buildings, all = [], any = [] } = condition;
  const isHostile = (piece: Entity): boolean =>
    !areAllies(world, player, world.components.Owner.player[piece]);
  const aimAt = (pieces: readonly Entity[], filter: Filter = {}): Aim => ({
    region: regionOf(world.mission, filter),
    pieces: pieces.filter(isHostile),
  });
  if (holds) return aimAt([], holds);
  if (arrived) return aimAt(survivorsOf(world, arrived.named), arrived);
  if (lost) return aimAt(survivorsOf(world, lost));
  if (units) return aimAt(findUnits(world, units), units);
  if (buildings) {
    // More of a player's buildings are had from those who hold them now.
    const owner = buildings.atMost === undefined ? undefined : buildings.player;
    return aimAt(findBuildings(world, { ...buildings, player: owner }), buildings);
  }
  const aims = [...all, ...any].map((part) => aimOf(world, player, part));
  return aims.find(({ region, pieces }) => region || pieces.length > 0) ?? NOTHING;
}
