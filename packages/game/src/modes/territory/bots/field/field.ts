// Moves the army tile by tile: into the fights that it would win, around the others, and on with its missions.
import { rangeBonusAt } from "@salient/ecs-core";
import type { Stack } from "../forces.ts";
import { best, gap } from "../maths.ts";
import type { Mission, Missions } from "../mission.ts";
import type { OrderWriter } from "../order-writer.ts";
import { type Place, routeFrom } from "../routes.ts";
import { gapToNearest, type Survey } from "../survey.ts";
import { WEIGHTS } from "../weights.ts";
import { buildCover } from "./cover.ts";
import { judgeFronts } from "./fronts.ts";
import { choosePrey, tollOf } from "./hunts.ts";
import { Mover, stepsTo } from "./mover.ts";
import { placeScreens } from "./screens.ts";
import { laySieges } from "./sieges.ts";
import { Threats } from "./threats.ts";

export function manoeuvre(
  survey: Survey,
  writer: OrderWriter,
  missions: Missions,
  decoys: readonly Stack[],
): void {
  const fronts = judgeFronts(survey, [...missions.keys(), ...decoys], decoys[0]?.kind);
  const threats = new Threats(survey, fronts);
  const mover = new Mover(survey, writer, threats);
  const prey = choosePrey(survey, fronts, missions);
  const isBusy = (stack: Stack, { task }: Mission): boolean => {
    const foe = prey.get(stack);
    const isFighting = foe !== undefined && gap(foe, stack) <= stack.reach + WEIGHTS.chase;
    return task === "move" || isFighting || mover.fearAt(stack, stack.kind) > 0;
  };
  const idle = [...missions].flatMap(([stack, mission]) => (isBusy(stack, mission) ? [] : [stack]));
  const besiegers = laySieges(survey, idle, missions);
  const enemies = fronts.flatMap(({ squad, gold }) =>
    gold >= WEIGHTS.fightGold ? squad.stacks : [],
  );

  // Those who stay, and then the slowest, have the first choice of tiles.
  const rank = (stack: Stack): number => (besiegers.has(stack) ? -1 : stack.kind.movement);
  for (const [stack, mission] of [...missions].sort(([a], [b]) => rank(a) - rank(b))) {
    const { task, goal, slack } = mission;
    const foe = prey.get(stack);
    const isFar = gapToNearest([foe ?? goal, ...enemies], stack) > WEIGHTS.marchGap;
    if (besiegers.has(stack)) {
      mover.settle(stack, stack);
      writer.command(stack.units, { task, goal: goal.tile, slack });
    } else if (isDugIn(survey, stack)) {
      mover.place(stack, ({ tile }) => Number(tile !== stack.tile) * WEIGHTS.fear);
    } else if (isFar) {
      // A long order keeps the movement points that single steps would lose.
      writer.command(stack.units, {
        task: foe ? "advance" : task,
        goal: (foe ?? goal).tile,
        slack,
      });
    } else {
      step(survey, mover, threats, stack, goal, foe);
    }
  }
  const fighters = [...missions.keys()];
  buildCover(survey, writer, mover, threats, fighters, decoys);
  placeScreens(survey, mover, threats, decoys, fighters, leaderFinder(survey, mover, missions));
}

/** A gun that has dug in cannot outrun what it is firing on, so it stays while it has a good target. */
function isDugIn({ enemyStacks }: Survey, stack: Stack): boolean {
  const { kind } = stack;
  return (
    kind.dugInRange > 0 &&
    enemyStacks.some((foe) => {
      const away = gap(foe, stack);
      return (
        away <= stack.reach && away >= kind.minRange && tollOf(kind, foe.kind) >= WEIGHTS.goodToll
      );
    })
  );
}

/** Towards the goal, or else to the furthest tile from which it can fire on its prey. */
function step(
  survey: Survey,
  mover: Mover,
  threats: Threats,
  stack: Stack,
  goal: Place,
  foe?: Stack,
): void {
  const { world, player, catalogue } = survey;
  const { kind } = stack;
  const target = foe ?? goal;
  const route = routeFrom(world, kind, target);
  const stacking = catalogue.spreadsByUnits && kind.builds ? 0 : WEIGHTS.stacking;
  mover.place(stack, (place) => {
    const stays = Number(place.tile === stack.tile);
    const away = gap(place, target);
    const reach = kind.range + rangeBonusAt(world, place.tile, player) + stays * kind.dugInRange;
    const hits = foe !== undefined && away <= reach && away >= kind.minRange;
    const isUnderFire = threats.at(place, kind).fireNext > 0;
    const cover = isUnderFire ? mover.coverAt(place) + stays * catalogue.entrench : 0;
    // Both sides move at once, so prey at the edge of the reach may be gone when the shot falls.
    const slip = foe && reach <= foe.reach ? Math.max(0, away + foe.kind.movement - reach) : 0;
    return (
      (hits
        ? slip * WEIGHTS.slip - WEIGHTS.shot - away * WEIGHTS.kite
        : stepsTo(route, target, place)) +
      mover.fearAt(place, kind) * WEIGHTS.fear -
      cover * WEIGHTS.fieldCover -
      Math.min(mover.crowdAt(place), WEIGHTS.goodStack) * stacking
    );
  });
}

/** A decoy with nobody to shield follows a strong stack that is near it, and near its own goal. */
function leaderFinder({ home }: Survey, mover: Mover, missions: Missions): (decoy: Stack) => Place {
  const strongest = Math.max(...Array.from(missions.keys(), ({ strength }) => strength));
  const leaders = [...missions].filter(
    ([{ strength }]) => strength * WEIGHTS.sureOdds >= strongest,
  );
  return (decoy) => {
    const [leader] =
      best(leaders, ([stack, { goal }]) => -gap(stack, decoy) - gap(stack, goal)) ?? [];
    return leader ? (mover.stops.get(leader) ?? leader) : home;
  };
}
