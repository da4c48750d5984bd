import {
  type Battlefield,
  buildingTypeOf,
  type Entity,
  sizeOfStack,
  territoryMap,
  typeOfStack,
} from "@salient/ecs-core";
import type { Point } from "@salient/renderer";
import type { TerritoryTables } from "../schema/tables.ts";
import { chooseTerrainArt } from "./art-choice.ts";
import type { Roster } from "./piece-art.ts";
import type { BuildingPiece, Scene, StackPiece } from "./scene.ts";
import { makePlace } from "./stack-tally.ts";
import type { Landscape } from "./terrain/landscape.ts";

/** A table's rows in the order in which the world numbers them. */
export function rowsOf<Row>(table: Readonly<Record<string, Row>>): (Row & { id: string })[] {
  return Object.entries(table).map(([id, row]) => ({ ...row, id }));
}

export function readRoster(tables: TerritoryTables, world: Battlefield): Roster {
  return { units: rowsOf(tables.units), buildings: rowsOf(tables.buildings), sides: world.players };
}

export function readLandscape(tables: TerritoryTables, world: Battlefield): Landscape {
  const { width, height } = world.grid;
  const tiles = world.components.Terrain.kind.slice(0, width * height);
  return { width, height, tiles, styles: chooseTerrainArt(rowsOf(tables.terrain)) };
}

export function readScene(world: Battlefield): Scene {
  return {
    turn: world.turnsPlayed,
    stacks: readStacks(world),
    buildings: Array.from(world.buildings(), (building) => readBuilding(world, building)),
    territory: territoryMap(world),
  };
}

export function pointOf({ grid }: Battlefield, tile: number): Point {
  return { x: tile % grid.width, y: Math.floor(tile / grid.width) };
}

function readStacks(world: Battlefield): StackPiece[] {
  const { headcount, holder, stacks, stackCount, slots } = world.index.stacks;
  const { units } = world.rules;
  const { width } = world.grid;
  const hitPoints = hitPointsByTile(world);
  const pieces: StackPiece[] = [];
  for (let tile = 0; tile < headcount.length; tile++) {
    const count = headcount[tile];
    if (count === 0) continue;
    const kinds: number[] = [];
    const counts: number[] = [];
    let fullHealth = 0;
    for (let slot = tile * slots; slot < tile * slots + stackCount[tile]; slot++) {
      const kind = typeOfStack(stacks[slot]);
      const size = sizeOfStack(stacks[slot]);
      counts[makePlace(world, kinds, counts, kind)] = size;
      fullHealth += size * units[kind].hp;
    }
    const health = hitPoints[tile] / fullHealth;
    const x = tile % width;
    pieces.push({ x, y: (tile - x) / width, owner: holder[tile], count, health, kinds, counts });
  }
  return pieces;
}

function hitPointsByTile(world: Battlefield): Float64Array {
  const { tile } = world.components.Position;
  const { hp } = world.components.Health;
  const sums = new Float64Array(world.grid.width * world.grid.height);
  for (const unit of world.units()) sums[tile[unit]] += hp[unit];
  return sums;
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
  };
}
