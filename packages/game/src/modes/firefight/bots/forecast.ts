import type { Entity } from "@salient/ecs-core";
import type { FirefightWorld } from "../rules/world.ts";
import type { Option } from "./options.ts";
import { WEIGHTS } from "./profile.ts";
import { surveyOf } from "./survey.ts";

/** What each pawn does this round, by entity. */
export type Plans = Option[];

/**
 * How many pawns more than the enemy the friends can expect to have, after this round's plans and
 * one more exchange of fire from where they leave everyone.
 */
export function forecast(
  world: FirefightWorld,
  friends: readonly Entity[],
  enemies: readonly Entity[],
  plans: Plans,
): number {
  const alive: number[] = [];
  for (const pawn of world.pawns()) alive[pawn] = 1;
  for (const pawn of world.pawns()) {
    for (const [hit, chance] of plans[pawn].hits) {
      alive[hit] *= 1 - chance * severity(world, pawn, hit);
    }
  }
  const now = (pawns: readonly Entity[]): number[] => pawns.map((pawn) => alive[pawn]);
  const next = leadOf(
    volley(world, enemies, friends, plans, alive),
    volley(world, friends, enemies, plans, alive),
  );
  return (
    (1 - WEIGHTS.nextRoundWeight) * leadOf(now(friends), now(enemies)) +
    WEIGHTS.nextRoundWeight * next
  );
}

/** Each list holds a side's chances of being alive. */
function leadOf(friends: readonly number[], enemies: readonly number[]): number {
  const standing = (side: readonly number[]): number => side.reduce((sum, alive) => sum + alive, 0);
  const wipedOut = (side: readonly number[]): number =>
    side.reduce((chance, alive) => chance * (1 - alive), 1);
  return (
    standing(friends) - standing(enemies) - WEIGHTS.drawCost * wipedOut(friends) * wipedOut(enemies)
  );
}

/** Each target's chance of being alive, once each shooter has taken its best shot. */
function volley(
  world: FirefightWorld,
  shooters: readonly Entity[],
  targets: readonly Entity[],
  plans: Plans,
  alive: readonly number[],
): number[] {
  const survey = surveyOf(world);
  const left = targets.map((target) => alive[target]);
  for (const shooter of shooters) {
    let best = 0;
    let loss = 0;
    targets.forEach((target, index) => {
      const chance = survey.chance(shooter, plans[shooter].tile, plans[target].tile);
      const expected = chance * severity(world, shooter, target) * alive[shooter] * left[index];
      if (expected > loss) {
        best = index;
        loss = expected;
      }
    });
    left[best] -= loss;
  }
  return left;
}

/** The share of the target's health that one hit takes. */
function severity(world: FirefightWorld, shooter: Entity, target: Entity): number {
  const { Damage, Health } = world.components;
  return Math.min(1, Damage.amount[shooter] / Health.hp[target]);
}
