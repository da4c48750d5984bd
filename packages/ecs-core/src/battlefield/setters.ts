// The ways in which a system of your own changes pieces and terrain. Each keeps the indexes right.
// A value that could never be used throws; a change that the position does not allow returns false.
import { NO_TILE, type Tile } from "../grid/grid.ts";
import { NOBODY } from "../players.ts";
import { isAlive } from "../world/entities.ts";
import { has } from "../world/mirror.ts";
import { type Entity, type Guard, NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { musterTile } from "./muster.ts";
import {
  indexBuilding,
  indexTerrain,
  indexUnit,
  isUnit,
  unindexBuilding,
  unindexUnit,
  unitsAt,
} from "./piece-index.ts";
import { forgetArrival, moveUnit, removeBuilding, removeUnit, transferBuilding } from "./pieces.ts";
import { greatestRangeBonus, MAX_DAMAGE, MAX_MOVEMENT, MAX_REACH } from "./rules.ts";
import { assign, IDLE } from "./tasks.ts";
import { buildingAt, buildingTypeOf, hasRoom, occupantAt } from "./tiles.ts";

/** `amount` counts in thousandths of a hit point. */
export function setDamage(world: Battlefield, unit: Entity, amount: number): void {
  checkUnit(world, unit, "Damage");
  checkWhole("A unit's damage", amount, 0, MAX_DAMAGE);
  unindexUnit(world, unit);
  world.components.Damage.amount[unit] = amount;
  indexUnit(world, unit);
}

export function setRange(world: Battlefield, unit: Entity, range: number): void {
  checkUnit(world, unit, "Damage");
  checkWhole("This unit's range", range, 0, greatestRange(world, world.components.Unit.type[unit]));
  unindexUnit(world, unit);
  world.components.Damage.range[unit] = range;
  indexUnit(world, unit);
}

/** The most that leaves room for every bonus. */
export function greatestRange({ rules, traits }: Battlefield, unitType: number): number {
  return MAX_REACH - greatestRangeBonus(rules) - traits.units[unitType].dugInRange;
}

/** Sets the movement points that the unit gains each turn. */
export function setSpeed(world: Battlefield, unit: Entity, movement: number): void {
  checkUnit(world, unit, "Speed");
  checkWhole("A unit's movement", movement, 0, MAX_MOVEMENT);
  world.components.Speed.movement[unit] = movement;
}

/**
 * A unit drops its orders, and steps to the nearest tile with room if it must: false if there is
 * none. A building that only its owner may enter cannot change hands with a garrison in it.
 */
export function setOwner(world: Battlefield, piece: Entity, owner: number): boolean {
  checkPiece(world, piece);
  const { Owner, Building } = world.components;
  const mayBeNeutral = !isUnit(world, piece) && Building.type[piece] !== world.rules.hq;
  checkWhole("This piece's owner", owner, mayBeNeutral ? NOBODY : 0, world.players - 1);
  if (Owner.player[piece] === owner) return true;
  return isUnit(world, piece) ? turnUnit(world, piece, owner) : turnBuilding(world, piece, owner);
}

function turnUnit(world: Battlefield, unit: Entity, owner: number): boolean {
  const { Position, Owner, Unit } = world.components;
  const { recruitRadius } = world.rules;
  unindexUnit(world, unit);
  const tile = musterTile(world, owner, Position.tile[unit], recruitRadius, Unit.type[unit]);
  if (tile !== NO_TILE) {
    forgetArrival(world, unit);
    Owner.player[unit] = owner;
    Position.tile[unit] = tile;
  }
  indexUnit(world, unit);
  if (tile !== NO_TILE) assign(world, unit, IDLE);
  return tile !== NO_TILE;
}

function turnBuilding(world: Battlefield, building: Entity, owner: number): boolean {
  const isWall = buildingTypeOf(world, building).captureTurns === null;
  if (isWall && occupantAt(world, world.components.Position.tile[building]) !== NOBODY)
    return false;
  transferBuilding(world, building, owner);
  unindexBuilding(world, building);
  indexBuilding(world, building);
  return true;
}

/** Puts the unit on a tile at once, with its orders. False if it cannot stand there. */
export function placeUnit(world: Battlefield, unit: Entity, tile: Tile): boolean {
  checkUnit(world, unit, "Position");
  checkTile(world, tile);
  const { Position, Owner, Unit } = world.components;
  if (Position.tile[unit] === tile) return true;
  if (!hasRoom(world, tile, Owner.player[unit], Unit.type[unit])) return false;
  forgetArrival(world, unit);
  moveUnit(world, unit, tile);
  return true;
}

/** Takes thousandths of a hit point from a unit or a building, and removes it at 0. True if so. */
export function damagePiece(world: Battlefield, piece: Entity, amount: number): boolean {
  checkPiece(world, piece);
  checkWhole("Damage", amount, 0, Number.MAX_SAFE_INTEGER);
  const { hp } = world.components.Health;
  hp[piece] = Math.max(0, hp[piece] - amount);
  if (hp[piece] > 0) return false;
  removePiece(world, piece);
  return true;
}

/** Removes a unit or a building as combat would, with its event. `despawn` does the same. */
export function removePiece(world: Battlefield, piece: Entity): void {
  if (isUnit(world, piece)) removeUnit(world, piece);
  else if (isAlive(world, piece)) removeBuilding(world, piece, "destroyed");
}

/** `kind` is a row of the terrain table. False if a piece on the tile could not stand on it. */
export function setTerrain(world: Battlefield, tile: Tile, kind: number): boolean {
  const { rules, traits, components } = world;
  checkTile(world, tile);
  checkWhole("A kind of terrain", kind, 0, rules.terrain.length - 1);
  const isStranded = (unit: Entity): boolean =>
    traits.classes[traits.units[components.Unit.type[unit]].class].moveCost[kind] === 0;
  if (unitsAt(world, tile).some(isStranded)) return false;
  if (rules.terrain[kind].moveCost === 0 && buildingAt(world, tile) !== NO_ENTITY) return false;
  components.Terrain.kind[tile] = kind;
  indexTerrain(world, tile);
  return true;
}

/** The components that make a piece what it is. */
const ESSENTIAL = ["Position", "Health", "Owner", "Unit", "Building", "Marching", "Ambush"];

/** Makes `despawn`, `attach` and `detach` safe on a battlefield. */
export function guardOf(world: Battlefield): Guard {
  return {
    despawn: (piece) => removePiece(world, piece),
    beforeToggle(piece, component) {
      const isForUnits = component === "Damage" || component === "Speed";
      if (ESSENTIAL.includes(component) || (isForUnits && !isUnit(world, piece))) {
        throw new Error(`${component} cannot be attached to this piece, or detached from it.`);
      }
      if (component !== "Damage" || !has(world, piece, world.components.Damage)) return;
      setDamage(world, piece, 0);
      setRange(world, piece, 0);
    },
  };
}

function checkPiece(world: Battlefield, piece: Entity): void {
  if (!isAlive(world, piece)) throw new RangeError(`There is no piece in row ${piece}.`);
}

function checkUnit(world: Battlefield, unit: Entity, needs: "Damage" | "Speed" | "Position"): void {
  if (!isUnit(world, unit)) throw new RangeError(`There is no unit in row ${unit}.`);
  if (has(world, unit, world.components[needs])) return;
  throw new RangeError(`The unit in row ${unit} has no ${needs} component. Attach it first.`);
}

function checkTile({ grid }: Battlefield, tile: Tile): void {
  checkWhole("A tile", tile, 0, grid.width * grid.height - 1);
}

function checkWhole(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${what} must be a whole number from ${least} to ${most}, not ${value}.`);
}
