// Which units are set aside to capture and build.
import { type BattleRules, type Entity, idOf, type UnitType } from "@salient/ecs-core";
import { bestOf } from "../../shared/ranking.ts";
import { best, strengthOf, unitTypeOf } from "./strength.ts";
import type { Survey } from "./survey.ts";

/** Speed for the money, and for the strength that the army goes without. */
function aptitudeOf(type: UnitType): number {
  return type.movement > 0 ? type.movement / (1 + type.cost + strengthOf(type)) : -Infinity;
}

export function builderTypeOf({ units }: BattleRules): UnitType | undefined {
  return best(units, aptitudeOf);
}

/** The former builders who are still alive, and the nearest apt units to make up the number. */
export function chooseBuilders(survey: Survey, formerIds: readonly number[]): Entity[] {
  const { world, units, profile, land } = survey;
  const builders = units.filter((unit) => formerIds.includes(idOf(world, unit)));
  const wanted = profile.builders - builders.length;
  if (wanted <= 0) return builders;
  const type = builderTypeOf(world.rules);
  const apt = units.filter((unit) => unitTypeOf(world, unit) === type && !builders.includes(unit));
  const { tile } = world.components.Position;
  builders.push(...bestOf(apt, wanted, (unit) => -land.stepsToHome(tile[unit])));
  if (builders.length > 0 || survey.income > 0) return builders;
  // Without income no builder can be recruited, so somebody has to stand in.
  const standIn = best(units, (unit) => aptitudeOf(unitTypeOf(world, unit)));
  return standIn === undefined ? [] : [standIn];
}
