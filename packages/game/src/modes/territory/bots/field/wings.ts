// Two wings, each with a goal on its own flank, since one body of troops cannot guard or threaten both.
import { distance, type Entity, headcountAt, idOf, type Tile } from "@salient/ecs-core";
import { detach, goldIn, type Stack } from "../forces.ts";
import { best, clamp, gap, type Point, sumOf } from "../maths.ts";
import type { Memory } from "../memory.ts";
import { landing, type Missions, turnsToReach } from "../mission.ts";
import type { Place } from "../routes.ts";
import { depthOf, mayAttack, type Survey } from "../survey.ts";
import { WEIGHTS } from "../weights.ts";
import { isWorthRazing } from "./sieges.ts";

/** Its multiples deal ids out evenly, whatever the step between them. */
const GOLDEN_RATIO = 0.618_033_988_7;

/**
 * Gives missions to the land units, and returns the stacks that got none. A small army stays in one
 * body, and so does one that has allies to keep step with. It brings `aims` up to date.
 */
export function sendWings(
  survey: Survey,
  stacks: readonly Stack[],
  missions: Missions,
  aims: Memory["aims"],
): Stack[] {
  const isOnFoot = ({ kind }: Stack): boolean => kind.element === "land" && kind.movement > 0;
  const isArmed = ({ kind }: Stack): boolean => kind.type.damage > 0;
  const troops = stacks.filter((stack) => isOnFoot(stack) && isArmed(stack));
  if (goldIn(troops) < WEIGHTS.wingGold || survey.allyBuildings.length > 0) return [...stacks];
  const left = stacks.filter((stack) => !isOnFoot(stack));
  sendFollowers(
    stacks.filter((stack) => isOnFoot(stack) && !isArmed(stack)),
    troops,
    missions,
  );
  for (const [at, wing] of formWings(survey, troops).entries()) {
    const centre = best(wing, (it) =>
      goldIn(wing.filter((other) => gap(it, other) <= WEIGHTS.wingRadius)),
    );
    const goal = centre && chooseGoal(survey, centre, goldIn(wing), 2 * at - 1, aims[at] ?? null);
    aims[at] = goal?.tile ?? null;
    if (!goal) {
      left.push(...wing);
      continue;
    }
    for (const stack of wing) {
      // A straggler joins its wing first, so as not to meet the enemy alone.
      const isStraggler =
        gap(stack, goal) > gap(centre, goal) && gap(stack, centre) > WEIGHTS.rallyRadius;
      const place = landing(survey, stack.kind, stack, isStraggler ? centre : goal);
      missions.set(stack, { task: "advance", goal: place, slack: WEIGHTS.joinSlack });
    }
  }
  return left;
}

/** An unarmed unit keeps with the wounded, or else with the nearest. */
function sendFollowers(
  followers: readonly Stack[],
  troops: readonly Stack[],
  missions: Missions,
): void {
  for (const follower of followers) {
    const wounds = ({ kind, units, hp }: Stack): number => kind.hp * units.length - hp;
    const goal = best(troops, (it) => wounds(it) - gap(it, follower)) ?? follower;
    missions.set(follower, { task: "move", goal, slack: 1 });
  }
}

/** A unit's id settles its wing for good, so nobody walks to and fro between them. */
function formWings({ world }: Survey, stacks: readonly Stack[]): Stack[][] {
  const wingOf = (unit: Entity): number => Math.floor(((idOf(world, unit) * GOLDEN_RATIO) % 1) * 2);
  const wings: Stack[][] = [[], []];
  for (const stack of stacks) {
    stack.units.sort((a, b) => wingOf(a) - wingOf(b));
    const count = stack.units.length - sumOf(stack.units, wingOf);
    if (count > 0 && count < stack.units.length) wings[0].push(detach(stack, count));
    wings[wingOf(stack.units[0])].push(stack);
  }
  return wings;
}

/** How far a place lies to one side of the line between the HQs, from -1 to 1. */
function flankOf({ home, enemyHome }: Survey, { x, y }: Point): number {
  const [across, down] = [enemyHome.x - home.x, enemyHome.y - home.y];
  const offset =
    (across * (y - home.y) - down * (x - home.x)) / Math.max(1, across * across + down * down);
  return clamp(offset / WEIGHTS.flankWidth, -1, 1);
}

/** The nearest building that is poorly guarded, unless a real force is loose in the player's land. */
function chooseGoal(
  survey: Survey,
  centre: Stack,
  gold: number,
  side: number,
  aim: Tile | null,
): Place | undefined {
  const { enemySquads, enemyBuildings, world } = survey;
  const squads = enemySquads.map((squad) => ({ squad, share: goldIn(squad.stacks) / gold }));
  const guarded = (place: Place): number =>
    Math.min(
      1,
      sumOf(squads, ({ squad, share }) => (gap(squad, place) <= WEIGHTS.guardRange ? share : 0)),
    );
  const goals: { place: Place; bonus: number }[] = enemyBuildings
    .filter((it) => mayAttack(survey, it.kind) && it.kind.income > 0)
    .filter((it) => isWorthRazing(survey, it) || headcountAt(world, it.tile) > 0)
    .filter((it) => turnsToReach(survey, centre.kind, centre, it) < Infinity)
    .map((place) => ({
      place,
      bonus: (place.isHq ? WEIGHTS.hqLure : 0) - guarded(place) * WEIGHTS.guardCost,
    }));
  for (const { squad, share } of squads) {
    const isRaid = share * gold >= WEIGHTS.raidGold && depthOf(survey, squad) < WEIGHTS.raidDepth;
    if (isRaid) goals.push({ place: squad, bonus: Math.min(1, share) * WEIGHTS.raidLure });
  }
  // Without a liking for its last aim, a wing would turn to and fro between two good ones.
  const loyalty = ({ tile }: Place): number =>
    aim !== null && distance(world.grid, aim, tile) <= WEIGHTS.sameAim ? WEIGHTS.aimLure : 0;
  const goal = best(
    goals,
    ({ place, bonus }) =>
      bonus +
      loyalty(place) +
      side * flankOf(survey, place) * WEIGHTS.flankLure -
      gap(place, centre),
  );
  return goal?.place;
}
