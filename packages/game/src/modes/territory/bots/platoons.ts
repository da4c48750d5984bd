// Sets up one squad's fight in the combat model.
import { areAllies, NOBODY } from "@salient/ecs-core";
import type { Squad, Stack } from "./forces.ts";
import { best, gap, sumOf } from "./maths.ts";
import { Fort, Group, Side } from "./model/pieces.ts";
import type { Holding, Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** A group of the model, and the stacks that it stands for. */
export interface Platoon {
  readonly group: Group;
  readonly stacks: readonly Stack[];
}

/** The enemy stacks that the squad is fighting, or soon could be. */
export function foesOf({ enemyStacks }: Survey, squad: Squad): Stack[] {
  const isWithin = (foe: Stack, turns: number): boolean =>
    gap(foe, squad) <=
    WEIGHTS.squadRadius + contactGap(foe, squad.reach, squad.kind.movement, turns);
  const isInContact = enemyStacks.some(
    (foe) =>
      isWithin(foe, WEIGHTS.contactTurns) &&
      squad.stacks.some(
        (own) =>
          gap(own, foe) <= contactGap(foe, own.reach, own.kind.movement, WEIGHTS.contactTurns),
      ),
  );
  return isInContact ? enemyStacks.filter((foe) => isWithin(foe, WEIGHTS.contactTurns + 1)) : [];
}

function contactGap(foe: Stack, reach: number, movement: number, turns: number): number {
  return Math.max(foe.reach, reach) + (foe.kind.movement + movement) * turns + 1;
}

/** One platoon for each stack. If those would be too many, like stacks near each other share one. */
export function platoonsOf(stacks: readonly Stack[], side: Side, most: number): Platoon[] {
  let bands = stacks.length <= most ? stacks.map((stack) => [stack]) : null;
  for (let radius = 0; !bands; radius = 2 * radius + 1) {
    const isWidest = 2 * radius + 1 > WEIGHTS.widestPlatoon;
    bands = bandsOf(stacks, radius, isWidest ? Infinity : most);
  }
  return bands.map((band) => {
    const count = sumOf(band, ({ units }) => units.length);
    const hp = sumOf(band, (stack) => stack.hp);
    const mean = (axis: "x" | "y"): number =>
      sumOf(band, (it) => it[axis] * it.units.length) / count;
    const middle = { x: mean("x"), y: mean("y") };
    const { kind, x, y } = best(band, (stack) => -gap(stack, middle)) ?? band[0];
    const tiles = band.length > 1 ? new Set(band.map(({ tile }) => tile)).size : 1;
    return { group: new Group({ kind, x, y, count, hp }, side, tiles), stacks: band };
  });
}

/** `null` as soon as there would be more than `most`. */
function bandsOf(stacks: readonly Stack[], radius: number, most: number): Stack[][] | null {
  const bands: Stack[][] = [];
  for (const stack of stacks) {
    const band = bands.find((it) => it[0].kind === stack.kind && gap(it[0], stack) <= radius);
    if (band) band.push(stack);
    else if (bands.push([stack]) > most) return null;
  }
  return bands;
}

/** The buildings that matter most: those that somebody stands in, and then the nearest. */
export function fortsAround(survey: Survey, squad: Squad | Stack, foe: Stack): Fort[] {
  const { headcount } = survey.world.index.stacks;
  const remoteness = (building: Holding): number =>
    Math.min(gap(building, squad), gap(building, foe)) -
    (headcount[building.tile] > 0 || building.isHq ? WEIGHTS.supportRadius : 0);
  return survey.buildings
    .map((building) => ({ building, away: remoteness(building) }))
    .filter(({ away }) => away <= Math.max(squad.reach, foe.reach) + WEIGHTS.squadRadius)
    .sort((a, b) => a.away - b.away)
    .slice(0, WEIGHTS.mostForts)
    .map(({ building }) => new Fort(building, sideOf(survey, building)));
}

/** An ally's building neither shelters the player's units nor is a target. */
function sideOf({ world, player }: Survey, { owner }: Holding): Side {
  if (owner === player) return Side.own;
  return owner === NOBODY || areAllies(world, player, owner) ? Side.neutral : Side.enemy;
}

/** Where fire is spread by tiles, a charge looks past those that are far cheaper than the rest. */
export function enemyGroups({ catalogue }: Survey, foes: readonly Stack[]): Group[] {
  const groups = platoonsOf(foes, Side.enemy, WEIGHTS.mostPlatoons).map(({ group }) => group);
  const cheap = Math.max(...groups.map(({ kind }) => kind.price)) / WEIGHTS.decoyRatio;
  for (const group of groups)
    group.isScreen = !catalogue.spreadsByUnits && group.kind.price <= cheap;
  return groups;
}
