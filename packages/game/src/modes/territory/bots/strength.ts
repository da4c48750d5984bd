// What units and buildings are worth, judged by their figures alone, so that any mod is understood.
import {
  type Battlefield,
  type BuildingType,
  currentTurn,
  type Entity,
  type UnitType,
} from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { WEIGHTS } from "./profile.ts";

/**
 * Two armies are even when hit points times damage are, so the root of that product adds up over
 * units. Range counts because it buys free shots. An unarmed unit can still capture.
 */
export function strengthOf({ hp, damage, range }: UnitType): number {
  return Math.sqrt(hp * Math.max(1, damage) * (range + WEIGHTS.rangeOffset)) / THOUSANDTHS;
}

export function unitTypeOf(world: Battlefield, unit: Entity): UnitType {
  return world.rules.units[world.components.Unit.type[unit]];
}

/** What is left of it, after its wounds. */
export function unitStrength(world: Battlefield, unit: Entity): number {
  const type = unitTypeOf(world, unit);
  return strengthOf(type) * Math.sqrt(world.components.Health.hp[unit] / type.hp);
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
