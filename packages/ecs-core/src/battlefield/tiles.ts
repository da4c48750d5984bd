// What the rules say about one tile. Systems, previews and bots all ask here.

import { distance, type Tile } from "../grid/grid.ts";
import type { Ground } from "../grid/ground.ts";
import { NOBODY } from "../players.ts";
import { currentTurn, type Entity, NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import type { BuildingType, TerrainType } from "./rules.ts";
import { areAllies } from "./teams.ts";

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

/** For how many more turns the building is a site, this one included. */
export function siteTurnsLeft(world: Battlefield, building: Entity): number {
  const { type, builtInTurn } = world.components.Building;
  if (!world.traits.hasSites || builtInTurn[building] === 0) return 0;
  const { buildTurns } = world.traits.buildings[type[building]];
  return Math.max(0, builtInTurn[building] + buildTurns - currentTurn(world));
}

/** A site blocks and can be attacked, but does nothing for its owner yet. */
export function isSite(world: Battlefield, building: Entity): boolean {
  return siteTurnsLeft(world, building) > 0;
}

/** The costs at which units of this type walk. */
export function groundOf({ grounds, traits }: Battlefield, unitType: number): Ground {
  return grounds[traits.units[unitType].class];
}

/** A building serves its owner's units alone. */
function shelterAt(world: Battlefield, tile: Tile, player: number): BuildingType | null {
  const building = world.index.buildingAt[tile];
  const isOwn = building !== NO_ENTITY && world.components.Owner.player[building] === player;
  return isOwn && !isSite(world, building) ? buildingTypeOf(world, building) : null;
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

/** Whether the player's units may pass over the tile, be it full or not. A type brings its class's costs. */
export function canEnter(
  world: Battlefield,
  tile: Tile,
  player: number,
  unitType?: number,
): boolean {
  const ground = unitType === undefined ? world.ground : groundOf(world, unitType);
  return ground.moveCost[tile] > 0 && isOpenTo(world, tile, player);
}

/** Whether neither an enemy nor a wall holds the tile. */
export function isOpenTo(world: Battlefield, tile: Tile, player: number): boolean {
  const holder = world.index.stacks.holder[tile];
  return holder === NOBODY || areAllies(world, player, holder);
}

/** Allies pass through one another's tiles, but a tile has room for one player alone. */
export function isHeldByOther({ index }: Battlefield, tile: Tile, player: number): boolean {
  const holder = index.stacks.holder[tile];
  return holder !== NOBODY && holder !== player;
}

export function hasRoom(
  world: Battlefield,
  tile: Tile,
  player: number,
  unitType?: number,
): boolean {
  return (
    canEnter(world, tile, player, unitType) &&
    !isHeldByOther(world, tile, player) &&
    headcountAt(world, tile) < capacityAt(world, tile, player)
  );
}

/** How far the unit fires before the bonuses of a tile, when it stands still. */
export function standingRange({ components, traits }: Battlefield, unit: Entity): number {
  return components.Damage.range[unit] + traits.units[components.Unit.type[unit]].dugInRange;
}

/** How far the unit would fire from this tile, when it stands still. */
export function reachFrom(world: Battlefield, unit: Entity, tile: Tile): number {
  return (
    standingRange(world, unit) + rangeBonusAt(world, tile, world.components.Owner.player[unit])
  );
}

/** Whether the target is neither too far nor too near. */
export function reaches(world: Battlefield, unit: Entity, from: Tile, target: Tile): boolean {
  const away = distance(world.grid, from, target);
  const { minRange } = world.traits.units[world.components.Unit.type[unit]];
  return away >= minRange && away <= reachFrom(world, unit, from);
}
