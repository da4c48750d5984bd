// Which units are set aside to capture and build.
import { type BattleRules, type Entity, idOf, type UnitType } from "@salient/ecs-core";
import { bestOf } from "@salient/runtime/kit";
import { WEIGHTS } from "./profile.ts";
import { investmentsOf } from "./sites.ts";
import { best, strengthOf, unitTypeOf } from "./strength.ts";
import { isInSight, type Survey } from "./survey.ts";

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
  if (!hasWorkForBuilders(survey)) return [];
  const builders = units.filter((unit) => formerIds.includes(idOf(world, unit)));
  const wanted = profile.builders - builders.length;
  if (wanted <= 0) return builders;
  const type = builderTypeOf(world.rules);
  const apt = units.filter((unit) => unitTypeOf(world, unit) === type && !builders.includes(unit));
  const { tile } = world.components.Position;
  builders.push(...bestOf(apt, wanted, (unit) => -land.stepsToHome(tile[unit])));
  const hasYard = survey.ownBuildings.some((owned) => owned.type.recruits);
  if (builders.length > 0 || (type && hasYard && isInSight(survey, type.cost))) return builders;
  // No builder can be recruited, so somebody has to stand in.
  const standIn = best(units, (unit) => aptitudeOf(unitTypeOf(world, unit)));
  return standIn === undefined ? [] : [standIn];
}

/** With nothing to capture, guard or build, every unit is needed in the army. */
export function hasWorkForBuilders(survey: Survey): boolean {
  return (
    investmentsOf(survey).some(({ cost }) => isInSight(survey, cost, WEIGHTS.incomeTurns)) ||
    [...survey.ownBuildings, ...survey.otherBuildings].some(
      ({ type, isHq }) => type.captureTurns !== null && !isHq,
    )
  );
}
