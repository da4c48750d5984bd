// What the player's allies have, and where they are taking it. A team sees its own orders.
import { areAllies, type Battlefield, Task } from "@salient/ecs-core";
import { type Stack, stacksOf } from "./forces.ts";
import { gap } from "./maths.ts";
import { type Place, placeOf } from "./routes.ts";
import { WEIGHTS } from "./weights.ts";

export interface AlliedStack extends Stack {
  /** Where it is bound, or else where it stands. */
  readonly goal: Place;
}

export function isAlly(world: Battlefield, player: number, other: number): boolean {
  return other !== player && areAllies(world, player, other);
}

export function alliedStacks(
  world: Battlefield,
  player: number,
  strengths: readonly number[],
): AlliedStack[] {
  if (!world.hasTeams) return [];
  const { Owner, Unit } = world.components;
  const units = world.units().filter((unit) => isAlly(world, player, Owner.player[unit]));
  return stacksOf(world, units, strengths).map((stack) => {
    const [first] = stack.units;
    const goal = Unit.task[first] === Task.idle ? stack : placeOf(world, Unit.goal[first]);
    return { ...stack, goal };
  });
}

/** The allied stacks that are making for the target, or are at it. */
export function boundFor(allies: readonly AlliedStack[], target: Place): AlliedStack[] {
  return allies.filter(({ goal }) => gap(goal, target) <= WEIGHTS.squadRadius);
}
