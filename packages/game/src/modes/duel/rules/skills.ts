import {
  allTiles,
  type Entity,
  type Grid,
  type Random,
  shuffled,
  type Tile,
} from "@salient/ecs-core";
import type { Skill } from "../schema.ts";
import { creatureRow, type DuelWorld, isCharged } from "./world.ts";

export function isRandom({ shape }: Skill): boolean {
  return shape === "columns";
}

/** Whether a skill cast on one tile is certain to reach another. */
export function covers(grid: Grid, { shape, size }: Skill, from: Tile, to: Tile): boolean {
  const { width } = grid;
  const across = Math.abs((from % width) - (to % width));
  const down = Math.abs(Math.floor(from / width) - Math.floor(to / width));
  switch (shape) {
    case "columns":
      return size >= width;
    case "star":
      return Math.max(across, down) <= size && (across === 0 || down === 0 || across === down);
    case "square":
      return Math.max(across, down) <= size;
    case "rows":
      return down <= size;
  }
}

export function certainArea(grid: Grid, skill: Skill, from: Tile): Tile[] {
  return allTiles(grid).filter((tile) => covers(grid, skill, from, tile));
}

/** Casts a skill, rolling the dice if its shape needs them, and tells which tiles it reached. */
export function rollArea(
  grid: Grid,
  skill: Skill,
  from: Tile,
  random: Random,
): (tile: Tile) => boolean {
  if (!isRandom(skill)) return (tile) => covers(grid, skill, from, tile);
  const everyColumn = Array.from({ length: grid.width }, (_, column) => column);
  const columns = shuffled(random, everyColumn).slice(0, skill.size);
  return (tile) => columns.includes(tile % grid.width);
}

/** Whether the creature, where it stands, has the energy and the shape to be sure of the tile. */
export function canHit(world: DuelWorld, creature: Entity, tile: Tile): boolean {
  const { skill } = creatureRow(world, creature);
  const from = world.components.Position.tile[creature];
  return isCharged(world, creature) && covers(world.grid, skill, from, tile);
}
