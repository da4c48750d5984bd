// What units and buildings are worth, judged by their figures alone, so that any mod is understood.
import type { Battlefield, BuildingType, Entity, UnitType } from "@salient/ecs-core";
import { currentTurn } from "@salient/ecs-core";
import { THOUSANDTHS } from "../../../schema/fields.ts";
import { WEIGHTS } from "./profile.ts";

/**
 * Two armies are even when hit points times damage are, so the root of that product adds up over
 * units. Range counts because it buys free shots. An unarmed unit can still capture.
 */
export function strengthOf({ hp, damage, range }: UnitType, health = hp): number {
  return Math.sqrt(health * Math.max(1, damage) * (range + WEIGHTS.rangeOffset)) / THOUSANDTHS;
}

export function unitTypeOf(world: Battlefield, unit: Entity): UnitType {
  return world.rules.units[world.components.Unit.type[unit]];
}

export function incomeOf({ income, incomeEvery }: BuildingType): number {
  return income / incomeEvery;
}

export function turnsLeft(world: Battlefield): number {
  return world.rules.turnLimit - currentTurn(world);
}

/** In gold: what its owner loses with it. */
export function worthOf(type: BuildingType): number {
  return (type.cost ?? 0) + incomeOf(type) * WEIGHTS.incomeTurns + type.territoryRadius + 1;
}

export function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += measure(item);
  return sum;
}

/** The first of the items that score highest, leaving out those that score `-Infinity`. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let leader: Item | undefined;
  let record = -Infinity;
  for (const item of items) {
    const points = score(item);
    if (points <= record) continue;
    leader = item;
    record = points;
  }
  return leader;
}
