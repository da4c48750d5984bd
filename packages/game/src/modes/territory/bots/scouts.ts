// Under fog, a few cheap units go to look at the enemy's land, and at armies that were last seen long ago.
import { type Entity, hasFog, idOf, NO_ENTITY, randomFraction, Task } from "@salient/ecs-core";
import type { UnitKind } from "./catalogue.ts";
import { goldIn, strengthOver } from "./forces.ts";
import { best, gap } from "./maths.ts";
import type { OrderWriter } from "./order-writer.ts";
import { type Place, placeOf, routeFrom } from "./routes.ts";
import { recruitable, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

interface Lookout {
  readonly place: Place;
  /** The gold that may be found there. */
  readonly interest: number;
}

export interface Patrol {
  readonly scouts: readonly Entity[];
  /** The kind that it lacks, and how many. */
  readonly kind?: UnitKind;
  readonly vacancies: number;
}

/** Keeps the `known` scouts that live, adds the newest units of their kind, and gives them their orders. */
export function sendScouts(
  survey: Survey,
  writer: OrderWriter,
  units: readonly Entity[],
  known: readonly number[],
): Patrol {
  const { world, profile, turn } = survey;
  const isScouting = profile.scouts > 0 && hasFog(world) && turn >= WEIGHTS.firstScout;
  const kind = isScouting ? scoutKind(survey) : undefined;
  if (!kind) return { scouts: [], vacancies: 0 };
  const isKnown = (unit: Entity): number => Number(known.includes(idOf(world, unit)));
  const scouts = units
    .filter((unit) => world.components.Unit.type[unit] === kind.row)
    .sort((a, b) => isKnown(b) - isKnown(a) || idOf(world, b) - idOf(world, a))
    .slice(0, profile.scouts);
  for (const scout of scouts) {
    const goal = nextGoal(survey, scout, kind, isKnown(scout) === 1);
    writer.command([scout], { task: "move", goal: goal.tile, slack: 0 });
  }
  return { scouts, kind, vacancies: profile.scouts - scouts.length };
}

/** It must see far and live to tell of it, but is likely to be lost in the end. */
function scoutKind(survey: Survey): UnitKind | undefined {
  return best(recruitable(survey), ({ sight, movement, hp, price, element }) =>
    movement > 0 && element !== "water" ? (sight * movement * hp) / price : -Infinity,
  );
}

/**
 * A scout backs away from a stronger enemy. It also turns just short of its goal, so that it never
 * captures an HQ by chance.
 */
function nextGoal(survey: Survey, scout: Entity, kind: UnitKind, isUnderWay: boolean): Place {
  const { world, profile, random, home, enemyStacks, strengths } = survey;
  const { Position, Unit } = world.components;
  const here = placeOf(world, Position.tile[scout]);
  const isAhead = (place: Place): boolean => gap(here, place) > kind.movement * profile.thinkEvery;
  const seen = enemyStacks.filter(({ units }) => units[0] !== NO_ENTITY);
  if (strengthOver(seen, here, 1) > strengths[kind.row]) return home;
  if (isUnderWay && Unit.task[scout] === Task.move) {
    const goal = placeOf(world, Unit.goal[scout]);
    if (goal.tile !== home.tile && isAhead(goal)) return goal;
  }
  const route = routeFrom(world, kind, here);
  const lookout = best(lookoutsOf(survey), ({ place, interest }) => {
    const turns = route.costAt(place.x, place.y) / kind.movement;
    // The dice keep two scouts apart, and one from always taking the same way.
    return isAhead(place) && turns < Infinity
      ? (interest * randomFraction(random)) / (turns + WEIGHTS.targetOffset)
      : -Infinity;
  });
  return lookout?.place ?? home;
}

function lookoutsOf({ enemyBuildings, enemyStacks }: Survey): Lookout[] {
  const remembered = enemyStacks.filter(({ units }) => units[0] === NO_ENTITY);
  return [
    ...enemyBuildings.map((place) => ({ place, interest: place.kind.worth })),
    ...remembered.map((place) => ({ place, interest: goldIn([place]) })),
  ];
}
