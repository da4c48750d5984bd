// The only ways in which pieces come, go and move, so the index always agrees with the columns.
import type { Tile } from "../grid/grid.ts";
import { freeRow, idOf, spawn } from "../world/entities.ts";
import type { Entity } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import type { BuildingLoss } from "./events.ts";
import {
  hasMoved,
  indexBonuses,
  indexBuilding,
  indexUnit,
  joinStack,
  unindexBuilding,
  unindexUnit,
} from "./piece-index.ts";
import { callOffAttacks, dropPlans } from "./tasks.ts";
import { closeYard } from "./treasury.ts";

export function addUnit(world: Battlefield, type: number, owner: number, tile: Tile): Entity {
  const { hp, damage, range, movement } = world.rules.units[type];
  const unit = spawn(world, "unit", takeId(world, owner));
  const { Damage, Speed, Unit } = world.components;
  place(world, unit, owner, tile, hp);
  Damage.amount[unit] = damage;
  Damage.range[unit] = range;
  Speed.movement[unit] = movement;
  Unit.type[unit] = type;
  indexUnit(world, unit);
  return unit;
}

export function addBuilding(world: Battlefield, type: number, owner: number, tile: Tile): Entity {
  const building = spawn(world, "building", takeId(world, world.players));
  place(world, building, owner, tile, world.rules.buildings[type].hp);
  world.components.Building.type[building] = type;
  indexBuilding(world, building);
  return building;
}

/**
 * Under fog each player's units, and the buildings, are numbered in a series of their own.
 * With one series for all, the gaps in a player's ids would count the enemy's recruits.
 */
export function takeId({ state: { idsTaken }, registry }: Battlefield, series: number): number {
  return idsTaken ? idsTaken[series]++ * idsTaken.length + series + 1 : registry.nextId;
}

function place(world: Battlefield, piece: Entity, owner: number, tile: Tile, hp: number): void {
  const { Position, Health, Owner } = world.components;
  Position.tile[piece] = tile;
  Health.hp[piece] = hp;
  Health.max[piece] = hp;
  Owner.player[piece] = owner;
}

export function moveUnit(world: Battlefield, unit: Entity, to: Tile): void {
  const { index, components } = world;
  const owner = components.Owner.player[unit];
  const type = components.Unit.type[unit];
  index.stacks.remove(components.Position.tile[unit], owner, type);
  joinStack(world, to, owner, type);
  index.unitsByTile = null;
  components.Position.tile[unit] = to;
}

export function removeUnit(world: Battlefield, unit: Entity): void {
  world.events?.push({
    type: "died",
    at: world.components.Position.tile[unit],
    ...aboutUnit(world, unit),
  });
  dropPlans(world, unit);
  forgetArrival(world, unit);
  unindexUnit(world, unit);
  freeRow(world, unit);
}

/** For a unit that leaves its tile between the turn's movement and its combat. */
export function forgetArrival({ index, components }: Battlefield, unit: Entity): void {
  if (!hasMoved(index, unit)) return;
  index.hasMoved[unit] = 0;
  index.newcomers[components.Position.tile[unit]]--;
}

export function removeBuilding(world: Battlefield, building: Entity, cause: BuildingLoss): void {
  const about = aboutBuilding(world, building);
  world.events?.push({ type: "building-lost", cause, ...about });
  if (about.buildingType === world.rules.hq) {
    world.state.lastHqLoss = cause === "captured" ? "hq-captured" : "hq-destroyed";
  }
  closeYard(world, about.at, about.owner);
  unindexBuilding(world, building);
  freeRow(world, building);
  callOffAttacks(world, about.at);
}

export function transferBuilding(world: Battlefield, building: Entity, owner: number): void {
  const { Owner, Building } = world.components;
  const before = aboutBuilding(world, building);
  world.events?.push({ type: "captured", ...before, owner, formerOwner: before.owner });
  closeYard(world, before.at, before.owner);
  Owner.player[building] = owner;
  Building.heldTurns[building] = 0;
  indexBonuses(world, before.at);
  callOffAttacks(world, before.at);
}

export function aboutUnit(
  world: Battlefield,
  unit: Entity,
): { unit: number; unitType: number; owner: number } {
  const { Unit, Owner } = world.components;
  return { unit: idOf(world, unit), unitType: Unit.type[unit], owner: Owner.player[unit] };
}

export function aboutBuilding(
  world: Battlefield,
  building: Entity,
): { at: Tile; buildingType: number; owner: number } {
  const { Position, Building, Owner } = world.components;
  return {
    at: Position.tile[building],
    buildingType: Building.type[building],
    owner: Owner.player[building],
  };
}
