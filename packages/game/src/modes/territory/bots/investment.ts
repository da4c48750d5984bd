// Which buildings are worth their price.
import type { BuildingKind } from "./catalogue.ts";
import { best, type Point, sumOf } from "./maths.ts";
import { type Blueprint, blueprintsOf } from "./sites.ts";
import { gapToNearest, goldOf, isEnding, recruitsAt, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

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
  const idleGold = goldAfter(survey, planned) - income * WEIGHTS.idleTurns;
  // Gold in buildings that are slow even at their plain price is safer spent on an army that razes.
  const isSlow = ({ kind }: { kind: BuildingKind }): boolean =>
    kind.income > 0 && (kind.type.cost ?? 0) > kind.income * WEIGHTS.quickPayback;
  const slow = [...survey.ownBuildings, ...planned].filter(
    (it) => isSlow(it) && !isYard(survey, it),
  );
  const hasRoomForSlow = slow.length <= survey.ownBuildings.length * WEIGHTS.slowShare;
  const repays = (blueprint: Blueprint): boolean => {
    const usual = isSlow(blueprint) && !hasRoomForSlow ? 0 : profile.longestPayback;
    const patience = blueprint.price <= idleGold ? Infinity : usual;
    return paybackOf(blueprint) <= Math.min(patience, turnsLeft * WEIGHTS.paybackShare);
  };
  // A builder may as well wait for the gold on the site of a good building as anywhere.
  // A slow one would take the gold that is being saved for a yard.
  const isSaving = planned.some((it) => isYard(survey, it)) && idleGold < 0;
  const means = goldAfter(survey, planned) + income * WEIGHTS.savingTurns;
  const isInSight = (blueprint: Blueprint): boolean =>
    paybackOf(blueprint) <= WEIGHTS.quickPayback ||
    (!isSaving && (blueprint.price <= means || (planned.length === 0 && repays(blueprint))));
  const claim = best(blueprints, ({ kind: { type }, price }) =>
    type.territoryRadius > 0
      ? (type.territoryRadius * type.territoryRadius) / (price + 1)
      : -Infinity,
  );
  const claims = (blueprint: Blueprint): boolean =>
    blueprint === claim || (isEnding(survey) && blueprint.kind.type.territoryRadius > 0);
  const rank = (blueprint: Blueprint): number =>
    blueprint.price <= idleGold && repays(blueprint)
      ? -blueprint.kind.income
      : Math.min(Number.MAX_SAFE_INTEGER, paybackOf(blueprint));
  return blueprints
    .filter((blueprint) => (claims(blueprint) || repays(blueprint)) && isInSight(blueprint))
    .sort((a, b) => rank(a) - rank(b) || a.price - b.price);
}

/**
 * A building that recruits, if it offers far better units than the player's do, or if those are too
 * few for their gold or too far from the front.
 */
export function wantedYard(
  survey: Survey,
  planned: readonly Blueprint[],
  front: Point,
): (Blueprint & { readonly isForward: boolean }) | undefined {
  const { ownBuildings, income, turnsLeft, profile } = survey;
  if (planned.some((it) => isYard(survey, it)) || turnsLeft < WEIGHTS.incomeTurns) return undefined;
  const means = goldOf(survey) + income * WEIGHTS.yardTurns;
  const choices = blueprintsOf(survey, planned).filter(
    (it) => isYard(survey, it) && it.price <= means,
  );
  const yards = ownBuildings.filter((it) => isYard(survey, it));
  const usual = Math.max(0, ...yards.map(({ kind }) => qualityOf(survey, kind)));
  const finest = best(choices, ({ kind }) => qualityOf(survey, kind));
  if (!finest) return undefined;
  if (qualityOf(survey, finest.kind) > usual * WEIGHTS.finerUnits)
    return { ...finest, isForward: false };

  const output = sumOf(yards, ({ kind }) => outputOf(survey, kind));
  const spendable = income + Math.max(0, goldAfter(survey, planned)) / WEIGHTS.incomeTurns;
  const isShort = output < spendable * WEIGHTS.yardSlack && profile.armyGrowth === null;
  const isFar = profile.pioneerFrom !== null && gapToNearest(yards, front) > WEIGHTS.yardGap;
  if (!isShort && !isFar) return undefined;
  const yard = best(
    choices,
    ({ kind, price }) => (outputOf(survey, kind) * qualityOf(survey, kind)) / (price + 1),
  );
  return yard && { ...yard, isForward: !isShort };
}

export function isYard(survey: Survey, { kind }: { kind: BuildingKind }): boolean {
  return recruitsAt(survey, kind).length > 0;
}

function goldAfter(survey: Survey, planned: readonly Blueprint[]): number {
  return goldOf(survey) - sumOf(planned, ({ price }) => price);
}

/** The gold that the building turns into units in a turn, if it gives each kind the same time. */
function outputOf(survey: Survey, kind: BuildingKind): number {
  const rates = recruitsAt(survey, kind).map(({ price, training }) => price / training);
  return survey.world.rules.recruitsPerTurn * (sumOf(rates, Number) / Math.max(1, rates.length));
}

/** The most strength that a gold buys at the building. */
function qualityOf(survey: Survey, kind: BuildingKind): number {
  return Math.max(
    0,
    ...recruitsAt(survey, kind).map(({ row, price }) => survey.strengths[row] / price),
  );
}
