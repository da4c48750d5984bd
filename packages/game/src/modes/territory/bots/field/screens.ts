// Cheap units draw fire from the dear ones, by standing at least as near to the enemy.
import type { Stack } from "../forces.ts";
import { best, gap, sumOf } from "../maths.ts";
import { type Place, routeFrom } from "../routes.ts";
import type { Survey } from "../survey.ts";
import { WEIGHTS } from "../weights.ts";
import { nextReach } from "./fronts.ts";
import { type Mover, stepsTo } from "./mover.ts";
import type { Threats } from "./threats.ts";

/** A mean lag below this is level with the ward. */
const IN_LINE = 0.5;

/** A tile on which dear units will be under fire. */
interface Ward {
  readonly place: Place;
  readonly foes: readonly Stack[];
  /** How many more of the screen its front could use. Wards of one front share it. */
  readonly need: { count: number };
}

export function placeScreens(
  survey: Survey,
  mover: Mover,
  threats: Threats,
  screens: readonly Stack[],
  fighters: readonly Stack[],
  leaderOf: (stack: Stack) => Place,
): void {
  const byTiles = !survey.catalogue.spreadsByUnits;
  const wards = wardsOf(survey, mover, threats, fighters);
  const duties = screens
    .flatMap((stack) => stack.units.map((unit) => ({ ...stack, units: [unit] })))
    .map((one) => {
      const ward = best(wards, ({ place }) => -gap(place, one));
      return { one, ward, away: ward ? gap(ward.place, one) : Number.MAX_SAFE_INTEGER };
    })
    .sort((a, b) => a.away - b.away);
  for (const { one, ward, away } of duties) {
    if (ward && ward.need.count > 0 && away <= WEIGHTS.screenRange) {
      if (shield(mover, one, ward, byTiles)) ward.need.count--;
      continue;
    }
    const leader = ward && away <= WEIGHTS.followRange ? ward.place : leaderOf(one);
    const route = routeFrom(survey.world, one.kind, leader);
    mover.place(one, (place) => {
      // A volley kills every decoy in its reach, so the reserve waits beyond it.
      const isWasted = ward && byTiles && threats.at(place, one.kind).fireNow > one.kind.hp;
      return (
        stepsTo(route, leader, place) +
        mover.fearAt(place, one.kind) * WEIGHTS.reserveFear +
        (isWasted ? WEIGHTS.wastedDecoy : 0) +
        mover.crowdAt(place) * (byTiles ? WEIGHTS.reserveCrowdCost : WEIGHTS.crowdCost)
      );
    });
  }
}

function wardsOf(survey: Survey, mover: Mover, threats: Threats, stacks: readonly Stack[]): Ward[] {
  const wards: (Ward & { fire: number })[] = [];
  for (const stack of stacks) {
    const place = mover.stops.get(stack) ?? stack;
    const fire = threats.at(place, stack.kind).fireNext;
    if (fire <= WEIGHTS.heavyFire || wards.some((it) => it.place.tile === place.tile)) continue;
    const foes = survey.enemyStacks.filter(
      (foe) => foe.kind.range > WEIGHTS.screenedRange && gap(foe, place) <= nextReach(foe) + 1,
    );
    const need = wards.find((it) => gap(it.place, place) <= WEIGHTS.joinRange)?.need ?? {
      count: 0,
    };
    wards.push({ place, foes, need, fire });
  }
  for (const need of new Set(wards.map((it) => it.need))) {
    const front = wards.filter((it) => it.need === need);
    const fire = Math.max(...front.map((it) => it.fire));
    need.count = survey.catalogue.spreadsByUnits
      ? Infinity
      : Math.sqrt(fire * front.length * WEIGHTS.waveSize);
  }
  return wards;
}

/** Says whether the unit gets far enough forward to draw fire. */
function shield(mover: Mover, one: Stack, { place: ward, foes }: Ward, byTiles: boolean): boolean {
  const ahead = byTiles ? 0 : 1;
  const lag = (place: Place): number =>
    sumOf(foes, (foe) => Math.max(0, gap(place, foe) - gap(ward, foe) + ahead)) /
    Math.max(1, foes.length);
  mover.place(
    one,
    (place) =>
      lag(place) * WEIGHTS.lagCost +
      mover.crowdAt(place) * (byTiles ? WEIGHTS.loneCost : WEIGHTS.crowdCost) +
      (gap(place, ward) - mover.coverAt(place)) * WEIGHTS.screenPull,
  );
  return lag(mover.stops.get(one) ?? one) < IN_LINE;
}
