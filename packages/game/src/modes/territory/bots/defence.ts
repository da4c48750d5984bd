// Guarding the HQ, noticing enemies on the player's own ground, and digging in against them.
import {
  buildingAt,
  cellOf,
  distance,
  type Entity,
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
import { best, sumOf, unitStrength, unitTypeOf } from "./strength.ts";
import type { Survey } from "./survey.ts";

/** The strength of the enemies that are about to have the HQ in reach. */
function threatToHq({ world, enemySquads, home }: Survey): number {
  return strengthAround(world, enemySquads, home, WEIGHTS.alarmRadius);
}

/** Whether that threat outweighs the units that are at hand. */
export function isHqInDanger(survey: Survey): boolean {
  const { world, units, land } = survey;
  const threat = threatToHq(survey);
  const isAtHand = (unit: Entity): boolean =>
    land.stepsToHome(world.components.Position.tile[unit]) <= WEIGHTS.alarmRadius;
  return threat > 0 && threat > sumOf(units.filter(isAtHand), (unit) => unitStrength(world, unit));
}

/** The fighters nearest the HQ, until they outweigh the threat to it. A lone raider draws few. */
export function chooseDefenders(survey: Survey, fighters: readonly Entity[]): Set<Entity> {
  const { world, land, home } = survey;
  const { tile } = world.components.Position;
  const defenders = new Set<Entity>();
  let wanted = threatToHq(survey) * WEIGHTS.defenceOdds;
  if (wanted === 0) return defenders;
  const candidates = fighters
    .filter((unit) => land.connects(tile[unit], home) && land.depth(tile[unit]) < WEIGHTS.noRecall)
    .sort((a, b) => land.stepsToHome(tile[a]) - land.stepsToHome(tile[b]));
  for (const unit of candidates) {
    if (wanted <= 0) break;
    defenders.add(unit);
    wanted -= unitStrength(world, unit);
  }
  return defenders;
}

/** Mans the HQ, unless the defenders are the stronger or the attackers can fire on it from afar. */
export function defendHq(survey: Survey, squad: Force, defenders: readonly Force[]): Plan {
  const { world, enemySquads, home, profile } = survey;
  const attacker = best(enemySquads, (enemy) =>
    strengthAround(world, [enemy], home, WEIGHTS.alarmRadius),
  );
  if (!attacker) return [];
  const isUnderFire = distance(world.grid, attacker.tile, home) <= attacker.reach;
  const strength = sumOf(defenders, (force) => force.strength);
  if (isUnderFire || strength >= threatToHq(survey) * profile.attackOdds) {
    return [marchOn(survey, squad, attacker.tile)];
  }
  return [gatherAt(survey, squad, home, "move")];
}

/** The enemy squads on the player's side of the map that have a building of theirs in reach. */
export function intrudersOf({ world, enemySquads, ownBuildings, land }: Survey): Force[] {
  return enemySquads.filter(
    (enemy) =>
      land.depth(enemy.tile) <= WEIGHTS.deepestChase &&
      ownBuildings.some(({ tile }) => distance(world.grid, tile, enemy.tile) <= enemy.reach + 1),
  );
}

/** Builds cover under the valuable stacks that stand in a stronger enemy's reach. */
export function fortify(survey: Survey, desk: Desk, stacks: readonly Force[]): void {
  const { world, enemyStacks } = survey;
  const cover = best(blueprintsOf(survey), ({ type, cost }) =>
    type.defence > 0 && type.spacing === 0 ? type.defence / (cost + 1) : -Infinity,
  );
  if (!cover) return;
  for (const { tile, units, strength } of stacks) {
    const isBare = terrainAt(world, tile).buildable && buildingAt(world, tile) === NO_ENTITY;
    if (!isBare || headcountAt(world, tile) > cover.type.capacity) continue;
    const staying = units.filter((unit) => world.components.Unit.task[unit] !== Task.move);
    const value = sumOf(staying, (unit) => unitTypeOf(world, unit).cost);
    if (value < cover.cost * WEIGHTS.coverReturn) continue;
    if (strengthAround(world, enemyStacks, tile, 0) < strength) continue;
    desk.give({ order: "build", type: cover.type.id, at: cellOf(world.grid, tile) });
  }
}
