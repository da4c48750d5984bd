// Which buildings are worth their price.
import type { BuildingKind } from "./catalogue.ts";
import { best, type Point, sumOf } from "./maths.ts";
import { WEIGHTS } from "./profile.ts";
import { type Blueprint, blueprintsOf } from "./sites.ts";
import { gapToNearest, goldOf, recruitsAt, type Survey } from "./survey.ts";

/** In turns. */
export function paybackOf({ kind, price }: Blueprint): number {
  return kind.income > 0 ? price / kind.income + kind.buildTurns : Infinity;
}

/**
 * What repays its price in time, and what claims land cheapest, with the soonest repaid first.
 * Gold that the army cannot use has nothing better to do, so then the greatest income comes first.
 */
export function investmentsOf(survey: Survey, planned: readonly Blueprint[]): Blueprint[] {
  const { profile, turnsLeft, income } = survey;
  const blueprints = blueprintsOf(survey, planned);
  const spare = spareGold(survey, planned);
  const isIdle = ({ price }: Blueprint): boolean => spare >= price + income * WEIGHTS.idleTurns;
  const repays = (blueprint: Blueprint): boolean =>
    paybackOf(blueprint) <=
    Math.min(
      isIdle(blueprint) ? Infinity : profile.longestPayback,
      turnsLeft * WEIGHTS.paybackShare,
    );
  const claim = best(blueprints, ({ kind: { type }, price }) =>
    type.territoryRadius > 0
      ? (type.territoryRadius * type.territoryRadius) / (price + 1)
      : -Infinity,
  );
  const rank = (blueprint: Blueprint): number =>
    isIdle(blueprint) && repays(blueprint)
      ? -blueprint.kind.income
      : Math.min(Number.MAX_SAFE_INTEGER, paybackOf(blueprint));
  // With nothing else to save for, it waits longer.
  const wait = planned.length === 0 ? profile.longestPayback : WEIGHTS.savingTurns;
  return blueprints
    .filter((blueprint) => blueprint === claim || repays(blueprint))
    .filter(({ price }) => price <= spare + Math.max(income, price / WEIGHTS.incomeTurns) * wait)
    .sort((a, b) => rank(a) - rank(b) || a.price - b.price);
}

/** A building that recruits, if the player's are too few for their gold, or too far from the front. */
export function wantedYard(
  survey: Survey,
  planned: readonly Blueprint[],
  front: Point,
): Blueprint | undefined {
  const { ownBuildings, income, turnsLeft, profile } = survey;
  const isYard = ({ kind }: { kind: BuildingKind }): boolean => recruitsAt(survey, kind).length > 0;
  if (planned.some(isYard) || turnsLeft < WEIGHTS.incomeTurns) return undefined;
  const spare = spareGold(survey, planned);
  const yard = best(blueprintsOf(survey, planned).filter(isYard), ({ kind, price }) =>
    price <= spare + income * WEIGHTS.yardTurns ? outputOf(survey, kind) / (price + 1) : -Infinity,
  );
  const yards = ownBuildings.filter(isYard);
  const output = sumOf(yards, ({ kind }) => outputOf(survey, kind));
  const isShort = output < income * WEIGHTS.yardSlack && profile.armyGrowth === null;
  const isFar = profile.hasPioneer && gapToNearest(yards, front) > WEIGHTS.yardGap;
  return isShort || isFar ? yard : undefined;
}

function spareGold(survey: Survey, planned: readonly Blueprint[]): number {
  return goldOf(survey) - sumOf(planned, ({ price }) => price);
}

/** The most gold that the building can turn into units in a turn. */
function outputOf(survey: Survey, kind: BuildingKind): number {
  const rates = recruitsAt(survey, kind).map(({ price, training }) => price / training);
  return survey.world.rules.recruitsPerTurn * Math.max(0, ...rates);
}
