import type { Entity, Tile } from "@salient/ecs-core";
import { stepCounter } from "@salient/runtime/kit";
import { type HexWorld, isWall } from "../rules/world.ts";

/** The gap to units that cannot be reached. */
const FAR = 9999;

/** Around walls, but through units. */
const stepsFrom = stepCounter((world: HexWorld, tile) => !isWall(world, tile));

/** The steps from a tile to the nearest of these units. */
export function gapTo(world: HexWorld, tile: Tile, units: readonly Entity[]): number {
  const steps = stepsFrom(world, tile);
  let gap = FAR;
  for (const unit of units) gap = Math.min(gap, steps[world.components.Position.tile[unit]]);
  return gap;
}

/** Whether the unit could attack the tile in one turn, were no other unit in its way. */
export function threatens(world: HexWorld, unit: Entity, tile: Tile): boolean {
  const { Position, Speed, Damage } = world.components;
  return stepsFrom(world, Position.tile[unit])[tile] <= Speed.movement[unit] + Damage.range[unit];
}
