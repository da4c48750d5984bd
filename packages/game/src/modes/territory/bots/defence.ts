// Noticing enemies on the player's own ground, and digging in against them.
import {
  buildingAt,
  cellOf,
  distance,
  headcountAt,
  NO_ENTITY,
  Task,
  terrainAt,
} from "@salient/ecs-core";
import type { Desk, Plan } from "./desk.ts";
import { type Force, strengthAround } from "./forces.ts";
import { gatherAt, marchOn } from "./posts.ts";
import { WEIGHTS } from "./profile.ts";
import { blueprintsOf } from "./sites.ts";
import { best, sumOf, unitTypeOf } from "./strength.ts";
import type { Survey } from "./survey.ts";

/** The strength of the enemies that are about to reach the HQ. */
export function threatToHq({ world, enemySquads, home }: Survey): number {
  return strengthAround(world, enemySquads, home, WEIGHTS.alarmRadius);
}

/** Falls on the attackers if the defenders are enough, and else mans the HQ. */
export function defendHq(survey: Survey, squad: Force, defenders: number): Plan {
  const { world, enemySquads, home, profile } = survey;
  const attacker = best(enemySquads, ({ tile }) => -distance(world.grid, tile, home));
  const isUnderFire = attacker && distance(world.grid, attacker.tile, home) <= attacker.reach;
  const isStronger = defenders >= threatToHq(survey) * profile.fightOdds;
  if (attacker && (isUnderFire || isStronger)) return [marchOn(survey, squad, attacker.tile)];
  return [gatherAt(survey, squad, home, "move")];
}

/** The enemy squads that have the player's buildings in reach, or nearly. */
export function intrudersOf({ world, enemySquads, ownBuildings, land }: Survey): Force[] {
  return enemySquads.filter(
    (enemy) =>
      land.depth(enemy.tile) <= WEIGHTS.deepestChase &&
      ownBuildings.some(({ tile }) => distance(world.grid, tile, enemy.tile) <= enemy.reach + 1),
  );
}

/** Builds cover under the stacks that are worth it, as the enemy comes into range. */
export function fortify(survey: Survey, desk: Desk, stacks: readonly Force[]): void {
  const { world, enemyStacks } = survey;
  const cover = best(blueprintsOf(survey), ({ type, cost }) =>
    type.defence > 0 && type.spacing === 0 ? type.defence / (cost + 1) : -Infinity,
  );
  if (!cover) return;
  const { task } = world.components.Unit;
  for (const { tile, units, strength } of stacks) {
    const isBare = terrainAt(world, tile).buildable && buildingAt(world, tile) === NO_ENTITY;
    if (!isBare || headcountAt(world, tile) > cover.type.capacity) continue;
    const value = sumOf(units, (unit) =>
      task[unit] === Task.move ? 0 : unitTypeOf(world, unit).cost,
    );
    if (value < cover.cost * WEIGHTS.coverReturn) continue;
    if (strengthAround(world, enemyStacks, tile, 0) < strength) continue;
    desk.give({ order: "build", type: cover.type.id, at: cellOf(world.grid, tile) });
  }
}
