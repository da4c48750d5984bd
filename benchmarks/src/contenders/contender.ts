import type { Battlefield } from "@salient/ecs-core";

/** One way to fight a standing battle. */
export interface Contender {
  fight(): void;
  /** Gives every unit the hit points that it started with. */
  heal(): void;
  /** Of each unit, in the order of creation. */
  hitPoints(): number[];
  dispose?(): void;
}

/** A unit as a plain object. Hit points and damage are thousandths. */
export interface Fighter {
  x: number;
  y: number;
  readonly owner: number;
  readonly damage: number;
  readonly range: number;
  hp: number;
}

export function fightersOf(world: Battlefield): Fighter[] {
  const { Position, Owner, Damage, Health } = world.components;
  return world.units().map((unit) => ({
    x: Position.tile[unit] % world.grid.width,
    y: Math.floor(Position.tile[unit] / world.grid.width),
    owner: Owner.player[unit],
    damage: Damage.amount[unit],
    range: Damage.range[unit],
    hp: Health.hp[unit],
  }));
}
