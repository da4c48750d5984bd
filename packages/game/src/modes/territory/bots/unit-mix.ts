import type { UnitType } from "@salient/ecs-core";
import { WEIGHTS } from "./profile.ts";
import { best, strengthOf, sumOf } from "./strength.ts";
import { goldOf, isInSight, type Survey } from "./survey.ts";

/** The share of the army's strength that each type of unit should make up. */
export function unitMixOf(survey: Survey, yards: number): number[] {
  const { world, profile } = survey;
  const { units } = world.rules;
  if (profile.units !== "mixed") {
    const only = best(units, profile.units === "cheapest" ? cheapness : strengthOf);
    return units.map((type) => (type === only ? 1 : 0));
  }
  const merits = meritsOf(survey, yards);
  const top = Math.max(...merits) || 1;
  const weights = merits.map((merit) =>
    merit < top * WEIGHTS.leastMerit ? 0 : raised(merit / top, profile.pickiness),
  );
  const total = sumOf(weights, (weight) => weight) || 1;
  return weights.map((weight) => weight / total);
}

/** Strength for the money, of the units that a few turns' income would buy. */
function meritsOf(survey: Survey, yards: number): number[] {
  const { world, income } = survey;
  const { units, recruitsPerTurn } = world.rules;
  // With more gold than the yards can turn into cheap units, a place in the queue is the real price.
  const spending = Math.max(income, goldOf(survey) / WEIGHTS.incomeTurns);
  const placePrice = Math.max(1, spending / Math.max(1, yards * recruitsPerTurn));
  return units.map((type) => {
    if (!isInSight(survey, type.cost)) return 0;
    const mobility = Math.max(WEIGHTS.immobileMerit, type.movement / (type.movement + 1));
    return (strengthOf(type) * mobility) / Math.max(type.cost, placePrice);
  });
}

function cheapness({ cost }: UnitType): number {
  return -cost;
}

/** `**` differs from one JavaScript engine to the next. */
function raised(base: number, power: number): number {
  return power > 0 ? base * raised(base, power - 1) : 1;
}
