// What a player may recruit and build, and at what price.
import type { Battlefield } from "./battlefield.ts";

/** Whether the player may recruit the unit type at a finished building of this type. */
export function mayRecruit(
  { rules, traits }: Battlefield,
  player: number,
  buildingType: number,
  unitType: number,
): boolean {
  return (
    rules.buildings[buildingType].recruits &&
    traits.units[unitType].recruitable &&
    isListed(traits.buildings[buildingType].recruitTypes, unitType) &&
    isListed(traits.factions[player]?.units, unitType)
  );
}

export function mayBuild({ rules, traits }: Battlefield, player: number, type: number): boolean {
  return rules.buildings[type].cost !== null && isListed(traits.factions[player]?.buildings, type);
}

/** What the player's next building of this type costs. */
export function buildingPrice(world: Battlefield, player: number, type: number): number {
  const { costStep } = world.traits.buildings[type];
  const steps = costStep > 0 ? costStep * countBuildings(world, player, type) : 0;
  return (world.rules.buildings[type].cost ?? 0) + steps;
}

/** Sites count too. */
export function countBuildings(world: Battlefield, player: number, type: number): number {
  const { Building, Owner } = world.components;
  let count = 0;
  for (const building of world.buildings()) {
    if (Building.type[building] === type && Owner.player[building] === player) count++;
  }
  return count;
}

function isListed(types: readonly number[] | null | undefined, type: number): boolean {
  return types?.includes(type) ?? true;
}
