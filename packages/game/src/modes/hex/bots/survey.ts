import { type Entity, reachableFrom, type Tile } from "@salient/ecs-core";
import { type HexWorld, isWall } from "../rules/world.ts";

const UNREACHABLE = 9999;

/** Walls never change in a match, so each world keeps the distances that were asked of it. */
const surveys = new WeakMap<HexWorld, Map<Tile, Uint16Array>>();

/** The steps from a tile to every other, around walls but through units. */
export function stepsFrom(world: HexWorld, start: Tile): Uint16Array {
  const survey = surveys.get(world) ?? new Map<Tile, Uint16Array>();
  const known = survey.get(start);
  if (known) return known;
  const { grid } = world;
  const field = new Uint16Array(grid.width * grid.height).fill(UNREACHABLE);
  const region = reachableFrom(grid, start, Infinity, (tile) => !isWall(world, tile));
  for (const [tile, { steps }] of region) field[tile] = steps;
  surveys.set(world, survey.set(start, field));
  return field;
}

/** The steps from a tile to the nearest of these units. */
export function gapTo(world: HexWorld, tile: Tile, units: readonly Entity[]): number {
  const steps = stepsFrom(world, tile);
  let gap = UNREACHABLE;
  for (const unit of units) gap = Math.min(gap, steps[world.components.Position.tile[unit]]);
  return gap;
}

/** Whether the unit could attack the tile in one turn, were no other unit in its way. */
export function threatens(world: HexWorld, unit: Entity, tile: Tile): boolean {
  const { Position, Speed, Damage } = world.components;
  return stepsFrom(world, Position.tile[unit])[tile] <= Speed.movement[unit] + Damage.range[unit];
}
