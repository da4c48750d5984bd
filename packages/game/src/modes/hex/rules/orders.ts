import {
  type Cell,
  distance,
  type Entity,
  NO_ENTITY,
  NO_TILE,
  type Reachable,
  type Refusal,
  reachableFrom,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import { cellName, pieceAt } from "@salient/runtime/kit";
import type { HexOrder } from "../schema.ts";
import { type HexWorld, isWall } from "./world.ts";

export function unitAt(world: HexWorld, tile: Tile): Entity {
  return pieceAt(world, world.units(), tile);
}

/** Where the unit can walk this turn, around walls and units. Its own tile is included. */
export function rangeOf(world: HexWorld, unit: Entity): Reachable {
  const { Position, Speed } = world.components;
  const taken = world.units().map((other) => Position.tile[other]);
  const isOpen = (tile: Tile): boolean => !isWall(world, tile) && !taken.includes(tile);
  return reachableFrom(world.grid, Position.tile[unit], Speed.movement[unit], isOpen);
}

function refuseUnit(world: HexWorld, player: number, from: Cell): Refusal | null {
  const unit = unitAt(world, tileOf(world.grid, from));
  if (unit === NO_ENTITY) return { code: "no-unit", reason: `No unit is at ${cellName(from)}.` };
  if (world.components.Owner.player[unit] === player) return null;
  return { code: "not-your-unit", reason: "That unit belongs to the other army." };
}

export function refuseDestination(world: HexWorld, unit: Entity, to: Cell): Refusal | null {
  const tile = tileOf(world.grid, to);
  if (tile === NO_TILE) return offField(to);
  if (isWall(world, tile)) return { code: "wall", reason: "No unit can enter a wall." };
  const occupant = unitAt(world, tile);
  if (occupant === unit) return null;
  if (occupant !== NO_ENTITY) return { code: "occupied", reason: "Another unit stands there." };
  if (rangeOf(world, unit).has(tile)) return null;
  const speed = world.components.Speed.movement[unit];
  return { code: "too-far", reason: `That cell is out of reach: this unit has speed ${speed}.` };
}

function refuseTarget(world: HexWorld, unit: Entity, to: Cell, attack: Cell): Refusal | null {
  const { grid, components } = world;
  const target = tileOf(grid, attack);
  if (target === NO_TILE) return offField(attack);
  if (distance(grid, tileOf(grid, to), target) <= components.Damage.range[unit]) return null;
  return { code: "not-adjacent", reason: "A unit can only attack a neighbouring cell." };
}

function offField(cell: Cell): Refusal {
  return { code: "off-field", reason: `${cellName(cell)} is outside the field.` };
}

export function applyOrder(world: HexWorld, player: number, order: HexOrder): Refusal | null {
  const { grid } = world;
  const { from, to, attack } = order;
  const unit = unitAt(world, tileOf(grid, from));
  const refusal =
    refuseUnit(world, player, from) ??
    refuseDestination(world, unit, to) ??
    (attack ? refuseTarget(world, unit, to, attack) : null);
  if (refusal) return refusal;
  const target = attack ? tileOf(grid, attack) : NO_TILE;
  world.state.intent = { from: tileOf(grid, from), to: tileOf(grid, to), target };
  return null;
}
