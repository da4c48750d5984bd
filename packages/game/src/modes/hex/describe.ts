import { type Cell, cellOf, type Entity, idOf, type JsonObject, tileOf } from "@salient/ecs-core";
import { playerToMove, sortedIds } from "@salient/runtime/kit";
import { SIDES } from "./rules/armies.ts";
import { armyOf, damageOf, type HexWorld } from "./rules/world.ts";
import type { Bounds } from "./schema.ts";

export type UnitFacts = {
  readonly id: number;
  readonly type: string;
  readonly owner: number;
  readonly at: Cell;
  readonly hp: number;
  readonly maxHp: number;
  readonly damage: Bounds;
  readonly speed: number;
};

export function describeUnit(world: HexWorld, unit: Entity): UnitFacts {
  const { Position, Health, Speed, Owner, Warrior } = world.components;
  return {
    id: idOf(world, unit),
    type: sortedIds(world.tables.units)[Warrior.kind[unit]],
    owner: Owner.player[unit],
    at: cellOf(world.grid, Position.tile[unit]),
    hp: Health.hp[unit],
    maxHp: Health.max[unit],
    damage: damageOf(world, unit),
    speed: Speed.movement[unit],
  };
}

export function describe(world: HexWorld): JsonObject {
  const { grid, components } = world;
  const row = (y: number): number[] =>
    Array.from({ length: grid.width }, (_, x) => components.Terrain.kind[tileOf(grid, [x, y])]);
  return {
    width: grid.width,
    height: grid.height,
    walls: Array.from({ length: grid.height }, (_, y) => row(y)),
    units: world.units().map((unit) => describeUnit(world, unit)),
    toMove: world.outcome ? null : playerToMove(world),
  };
}

export function standings(world: HexWorld): { units: number; hp: number }[] {
  return SIDES.map((_, player) => {
    const army = armyOf(world, player);
    const hp = army.reduce((sum, unit) => sum + world.components.Health.hp[unit], 0);
    return { units: army.length, hp };
  });
}
