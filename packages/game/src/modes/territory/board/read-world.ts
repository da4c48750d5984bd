import {
  type Battlefield,
  buildingTypeOf,
  type Entity,
  NOBODY,
  sightMap,
  siteTurnsLeft,
  sizeOfStack,
  territoryMap,
  typeOfStack,
  UNIT_ARCHETYPE,
} from "@salient/ecs-core";
import type { Point } from "@salient/renderer";
import { type TerritoryTables, terrainRows } from "../schema/tables.ts";
import { chooseTerrainArt } from "./art-choice.ts";
import { pictureOf } from "./pictures/own-pictures.ts";
import type { Roster } from "./piece-art.ts";
import type { BuildingPiece, Scene, StackPiece } from "./scene.ts";
import { makePlace } from "./stack-tally.ts";
import type { Landscape, TerrainStyle } from "./terrain/landscape.ts";

/** A table's rows in the order in which the world numbers them. */
export function rowsOf<Row>(table: Readonly<Record<string, Row>>): (Row & { id: string })[] {
  return Object.entries(table).map(([id, row]) => ({ ...row, id }));
}

export function readRoster(tables: TerritoryTables, world: Battlefield): Roster {
  const { units, buildings } = tables;
  const { traits, players: sides } = world;
  return { units: rowsOf(units), buildings: rowsOf(buildings), traits, sides };
}

export function readLandscape(tables: TerritoryTables, world: Battlefield): Landscape {
  const { width, height } = world.grid;
  const tiles = world.components.Terrain.kind.slice(0, width * height);
  return { width, height, tiles, styles: readTerrainStyles(tables) };
}

export function readTerrainStyles(tables: TerritoryTables): TerrainStyle[] {
  const rows = rowsOf(terrainRows(tables));
  return chooseTerrainArt(rows).map((style, row) => {
    const picture = pictureOf(rows[row].image);
    return picture ? { ...style, stain: null, picture } : style;
  });
}

/** Copies the world's terrain into the landscape, and says whether any of it had changed. */
export function followTerrain({ tiles }: Landscape, world: Battlefield): boolean {
  const { kind } = world.components.Terrain;
  let hasChanged = false;
  for (let tile = 0; tile < tiles.length; tile++) {
    hasChanged ||= tiles[tile] !== kind[tile];
    tiles[tile] = kind[tile];
  }
  return hasChanged;
}

export function readScene(world: Battlefield): Scene {
  const { headcount, holder } = world.index.stacks;
  const occupants = holder.slice();
  let occupiedTiles = 0;
  for (let tile = 0; tile < occupants.length; tile++) {
    if (headcount[tile] > 0) occupiedTiles++;
    else occupants[tile] = NOBODY;
  }
  const makeStacks = copyStacks(world, occupants);
  let stacks: StackPiece[] | undefined;
  return {
    turn: world.turnsPlayed,
    get stacks(): StackPiece[] {
      stacks ??= makeStacks();
      return stacks;
    },
    buildings: Array.from(world.buildings(), (building) => readBuilding(world, building)),
    occupants,
    occupiedTiles,
    dugIn: dugInTiles(world),
    sight: readSight(world),
    territory: territoryMap(world),
  };
}

export function pointOf({ grid }: Battlefield, tile: number): Point {
  return { x: tile % grid.width, y: Math.floor(tile / grid.width) };
}

/** Copies the columns now, and leaves the making of pieces until a view is close enough to want them. */
function copyStacks(world: Battlefield, occupants: Int8Array): () => StackPiece[] {
  const { slots } = world.index.stacks;
  const stacks = world.index.stacks.stacks.slice();
  const stackCount = world.index.stacks.stackCount.slice();
  const hitPoints = hitPointsByTile(world);
  const pieceAt = (tile: number): StackPiece => {
    const kinds: number[] = [];
    const counts: number[] = [];
    let count = 0;
    let fullHealth = 0;
    for (let slot = tile * slots; slot < tile * slots + stackCount[tile]; slot++) {
      const kind = typeOfStack(stacks[slot]);
      const size = sizeOfStack(stacks[slot]);
      counts[makePlace(world, kinds, counts, kind)] = size;
      count += size;
      fullHealth += size * world.rules.units[kind].hp;
    }
    const { x, y } = pointOf(world, tile);
    const health = hitPoints[tile] / fullHealth;
    return { x, y, owner: occupants[tile], count, health, kinds, counts };
  };
  return () => {
    const pieces: StackPiece[] = [];
    for (let tile = 0; tile < occupants.length; tile++) {
      if (occupants[tile] !== NOBODY) pieces.push(pieceAt(tile));
    }
    return pieces;
  };
}

function hitPointsByTile(world: Battlefield): Float64Array {
  const { tile } = world.components.Position;
  const { hp } = world.components.Health;
  const sums = new Float64Array(world.grid.width * world.grid.height);
  // The query would sort every unit again after each death.
  const { size, identity } = world.registry;
  for (let entity = 0; entity < size; entity++) {
    if (identity.archetype[entity] === UNIT_ARCHETYPE) sums[tile[entity]] += hp[entity];
  }
  return sums;
}

function readSight(world: Battlefield): Uint8Array | null {
  const { viewer } = world.state;
  if (viewer === undefined) return null;
  return viewer === NOBODY
    ? new Uint8Array(world.grid.width * world.grid.height)
    : sightMap(world, viewer);
}

function dugInTiles(world: Battlefield): Set<number> {
  const { Position, Unit, Marching } = world.components;
  const digsIn = world.traits.units.map(({ dugInRange }) => dugInRange > 0);
  if (!digsIn.includes(true)) return new Set();
  const guns = world
    .units()
    .filter((unit) => digsIn[Unit.type[unit]] && !Marching.isLimbered[unit]);
  return new Set(guns.map((gun) => Position.tile[gun]));
}

function readBuilding(world: Battlefield, building: Entity): BuildingPiece {
  const { Position, Owner, Building, Health } = world.components;
  const { captureTurns } = buildingTypeOf(world, building);
  const held = Building.heldTurns[building];
  return {
    ...pointOf(world, Position.tile[building]),
    owner: Owner.player[building],
    kind: Building.type[building],
    health: Health.hp[building] / Health.max[building],
    capture:
      held && captureTurns
        ? { side: Building.claimant[building], share: held / captureTurns }
        : null,
    turnsLeft: siteTurnsLeft(world, building),
  };
}
