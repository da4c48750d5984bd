import { type Battlefield, buildingTypeOf, type Entity, territoryMap } from "@salient/ecs-core";
import type { Point } from "@salient/renderer";
import type { TerritoryTables } from "../schema/tables.ts";
import { chooseTerrainArt } from "./art-choice.ts";
import type { Roster } from "./piece-art.ts";
import type { BuildingPiece, Scene, StackPiece } from "./scene.ts";
import { StackTally } from "./stack-tally.ts";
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
  const { Position, Owner, Unit, Health } = world.components;
  const tally = new StackTally(world);
  const left = new Float64Array(world.grid.width * world.grid.height);
  const whole = new Float64Array(left.length);
  for (const unit of world.units()) {
    const tile = Position.tile[unit];
    tally.add(tile, Owner.player[unit], Unit.type[unit], 1);
    left[tile] += Health.hp[unit];
    whole[tile] += Health.max[unit];
  }
  return tally.pieces((tile) => left[tile] / whole[tile]);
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
