// What the controls offer a player, and what their units are able to do.
import {
  type Battlefield,
  buildingAt,
  buildingPrice,
  type Entity,
  mayBuild,
  mayRecruit,
  type Tile,
  type Traits,
} from "@salient/ecs-core";
import { incomeOf } from "../words.ts";
import { leastBy } from "./pieces.ts";

export function traitsOfUnit(world: Battlefield, unit: Entity): Traits["units"][number] {
  return world.traits.units[world.components.Unit.type[unit]];
}

export function buildersAmong(world: Battlefield, units: readonly Entity[]): Entity[] {
  return units.filter((unit) => traitsOfUnit(world, unit).builds);
}

export function canCapture(world: Battlefield, units: readonly Entity[]): boolean {
  return units.some((unit) => traitsOfUnit(world, unit).captures);
}

export function canBesiege(world: Battlefield, units: readonly Entity[]): boolean {
  return units.some((unit) => traitsOfUnit(world, unit).versusBuilding > 0);
}

/** The rows of the unit table that the player could recruit at one building or another. */
export function recruitsOf(world: Battlefield, player: number): number[] {
  const { units, buildings } = world.rules;
  return [...units.keys()].filter((row) =>
    buildings.some((_, building) => mayRecruit(world, player, building, row)),
  );
}

export function recruitsAt(world: Battlefield, player: number, yard: Tile): number[] {
  const building = world.components.Building.type[buildingAt(world, yard)];
  return [...world.rules.units.keys()].filter((row) => mayRecruit(world, player, building, row));
}

/** The rows of the building table that the player may build. */
export function blueprintsOf(world: Battlefield, player: number): number[] {
  return [...world.rules.buildings.keys()].filter((row) => mayBuild(world, player, row));
}

/** Of the buildings within the budget, the one that pays for itself soonest, by its listed cost. */
export function bestInvestment(
  world: Battlefield,
  player: number,
  budget = Number.POSITIVE_INFINITY,
): number | undefined {
  const { buildings } = world.rules;
  const paying = blueprintsOf(world, player).filter(
    (row) => buildings[row].income > 0 && buildingPrice(world, player, row) <= budget,
  );
  return leastBy(paying, (row) => (buildings[row].cost ?? 0) / incomeOf(buildings[row]));
}
