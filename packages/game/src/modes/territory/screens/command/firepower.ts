import {
  type Battlefield,
  boostedDamage,
  type Entity,
  siegeDamage,
  times,
} from "@salient/ecs-core";
import { traitsOfUnit } from "./roster.ts";

/** The units' damage together, with the auras that cover them now. */
export function firepower(world: Battlefield, units: readonly Entity[]): number {
  const damageOf = boostedDamage(world);
  return units.reduce((sum, unit) => sum + damageOf(unit), 0);
}

/** What the units would put on a building in a turn, and how much of that it would lose. */
export function siegeBy(
  world: Battlefield,
  units: readonly Entity[],
  building: Entity,
): { incoming: number; lost: number } {
  const damageOf = boostedDamage(world);
  const fire = { plain: 0, piercing: 0 };
  for (const unit of units) {
    const { pierce, versusBuilding } = traitsOfUnit(world, unit);
    fire[pierce ? "piercing" : "plain"] += times(damageOf(unit), versusBuilding);
  }
  const lost = siegeDamage(world, building, fire.plain, fire.piercing);
  return { incoming: fire.plain + fire.piercing, lost };
}
