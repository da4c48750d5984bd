// What the rules say about one tile. Systems, previews and bots all ask here.

import { distance, type Tile } from "../grid/grid.ts";
import { NOBODY } from "../world/components.ts";
import { type Entity, NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import type { BuildingType, TerrainType } from "./rules.ts";

export function terrainAt(world: Battlefield, tile: Tile): TerrainType {
  return world.rules.terrain[world.components.Terrain.kind[tile]];
}

/** `NO_ENTITY` if there is none. */
export function buildingAt(world: Battlefield, tile: Tile): Entity {
  return world.index.buildingAt[tile];
}

export function buildingTypeOf(world: Battlefield, building: Entity): BuildingType {
  return world.rules.buildings[world.components.Building.type[building]];
}

export function headcountAt(world: Battlefield, tile: Tile): number {
  return world.index.stacks.headcount[tile];
}

/** Whose units stand on the tile, or `NOBODY`. */
export function occupantAt({ index }: Battlefield, tile: Tile): number {
  return index.stacks.headcount[tile] > 0 ? index.stacks.holder[tile] : NOBODY;
}

/** A building serves its owner's units alone. */
function shelterAt(world: Battlefield, tile: Tile, player: number): BuildingType | null {
  const building = world.index.buildingAt[tile];
  const isOwn = building !== NO_ENTITY && world.components.Owner.player[building] === player;
  return isOwn ? buildingTypeOf(world, building) : null;
}

export function capacityAt(world: Battlefield, tile: Tile, player: number): number {
  return shelterAt(world, tile, player)?.capacity ?? world.rules.stackLimit;
}

export function rangeBonusAt(world: Battlefield, tile: Tile, player: number): number {
  return terrainAt(world, tile).rangeBonus + (shelterAt(world, tile, player)?.rangeBonus ?? 0);
}

/** What the tile takes off all the fire aimed at it, with this many entrenched units. */
export function defenceAt(
  world: Battlefield,
  tile: Tile,
  player: number,
  entrenched: number,
): number {
  const shelter = shelterAt(world, tile, player)?.defence ?? 0;
  return terrainAt(world, tile).defence + shelter + entrenched * world.rules.entrench;
}

/** Whether the player's units may pass over the tile, be it full or not. */
export function canEnter(world: Battlefield, tile: Tile, player: number): boolean {
  const holder = world.index.stacks.holder[tile];
  return world.ground.moveCost[tile] > 0 && (holder === NOBODY || holder === player);
}

export function hasRoom(world: Battlefield, tile: Tile, player: number): boolean {
  return (
    canEnter(world, tile, player) && headcountAt(world, tile) < capacityAt(world, tile, player)
  );
}

/** How far the unit would fire from this tile. */
export function reachFrom(world: Battlefield, unit: Entity, tile: Tile): number {
  const { Damage, Owner } = world.components;
  return Damage.range[unit] + rangeBonusAt(world, tile, Owner.player[unit]);
}

export function reaches(world: Battlefield, unit: Entity, from: Tile, target: Tile): boolean {
  return distance(world.grid, from, target) <= reachFrom(world, unit, from);
}
