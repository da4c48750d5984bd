import type { Entity } from "@salient/ecs-core";
import type { FirefightWorld } from "../rules/world.ts";
import type { Option } from "./options.ts";
import { surveyOf } from "./survey.ts";

/** What each pawn does this round, by entity. */
export type Plans = Option[];

/** The next round is a guess, so it counts for less than this one. */
const NEXT_ROUND_WEIGHT = 0.6;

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
  const standing = (pawns: readonly Entity[]): number =>
    pawns.reduce((sum, pawn) => sum + alive[pawn], 0);
  const nextRound =
    volley(world, friends, enemies, plans, alive) - volley(world, enemies, friends, plans, alive);
  return standing(friends) - standing(enemies) + NEXT_ROUND_WEIGHT * nextRound;
}

/** The pawns that the targets can expect to lose, when each shooter takes its best shot. */
function volley(
  world: FirefightWorld,
  shooters: readonly Entity[],
  targets: readonly Entity[],
  plans: Plans,
  alive: readonly number[],
): number {
  const survey = surveyOf(world);
  const left = targets.map((target) => alive[target]);
  let losses = 0;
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
    losses += loss;
  }
  return losses;
}

/** The share of the target's health that one hit takes. */
function severity(world: FirefightWorld, shooter: Entity, target: Entity): number {
  const { Damage, Health } = world.components;
  return Math.min(1, Damage.amount[shooter] / Health.hp[target]);
}
