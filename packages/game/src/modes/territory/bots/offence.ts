// What a squad that is free to choose goes for.
import { currentTurn, distance, type Entity, NOBODY, type Tile } from "@salient/ecs-core";
import { bestOf } from "@salient/runtime/kit";
import type { Plan } from "./desk.ts";
import { type Force, mightOf } from "./forces.ts";
import { marchOn } from "./posts.ts";
import { WEIGHTS } from "./profile.ts";
import { besiege, canBreach, canWalkIn } from "./siege.ts";
import { worthOf } from "./strength.ts";
import type { Holding, Survey } from "./survey.ts";

/** The enemy buildings that the squad can take against those who guard them, best first. */
export function targetsOf(survey: Survey, squad: Force, strength: number): Holding[] {
  const { world, profile, land } = survey;
  const candidates = fairGame(survey).filter(
    (target) =>
      (canWalkIn(survey, target) || canBreach(survey, squad, target)) &&
      (land.connects(squad.tile, target.tile) ||
        distance(world.grid, squad.tile, target.tile) <= squad.reach),
  );
  return rank(survey, squad, candidates).filter(
    ({ tile }) => strength >= resistanceAt(survey, squad, tile) * profile.attackOdds,
  );
}

/** Marches on the first target or, once there, besieges those that are near. */
export function assault(survey: Survey, squad: Force, targets: readonly Holding[]): Plan {
  const isNear = ({ tile }: Holding): boolean =>
    distance(survey.world.grid, squad.tile, tile) <= squad.reach + WEIGHTS.contactMargin;
  if (!isNear(targets[0])) return [marchOn(survey, squad, targets[0].tile)];
  return besiege(survey, squad, targets.filter(isNear));
}

/** Fires on the buildings that the squad has in reach already, if there are any that it can break. */
export function bombard(survey: Survey, squad: Force): Plan | null {
  const inReach = fairGame(survey).filter(
    (target) =>
      distance(survey.world.grid, squad.tile, target.tile) <= squad.reach &&
      canBreach(survey, squad, target),
  );
  return inReach.length > 0 ? besiege(survey, squad, rank(survey, squad, inReach)) : null;
}

/** The units that a chase has led up to an enemy HQ, before the turn from which they may take one. */
export function trespassersOf(survey: Survey, fighters: readonly Entity[]): Entity[] {
  const { world, profile, land } = survey;
  if (currentTurn(world) >= profile.allOutFrom) return [];
  return fighters.filter(
    (unit) => land.stepsToEnemy(world.components.Position.tile[unit]) <= WEIGHTS.contactMargin,
  );
}

function fairGame({ world, profile, otherBuildings }: Survey): Holding[] {
  const turn = currentTurn(world);
  return otherBuildings.filter(
    ({ owner, isHq }) =>
      owner !== NOBODY && turn >= profile.firstAttack && (!isHq || turn >= profile.allOutFrom),
  );
}

/** By worth for the walk. The root stops a dear building from luring it past all the others. */
function rank(survey: Survey, squad: Force, targets: readonly Holding[]): Holding[] {
  const { world, land, profile } = survey;
  const hqLure = Math.sqrt(Math.max(...world.rules.buildings.map(worthOf))) * profile.hqLure;
  return bestOf(targets, WEIGHTS.targetsWeighed, ({ tile, type, isHq }) => {
    const steps = Math.max(0, land.steps(squad.tile, tile) - squad.reach);
    return (isHq ? hqLure : Math.sqrt(worthOf(type))) / (steps + WEIGHTS.targetOffset);
  });
}

/** The enemies that the squad would meet on its way to the tile, or soon after it arrives. */
function resistanceAt({ world: { grid }, enemySquads }: Survey, squad: Force, tile: Tile): number {
  const way = distance(grid, squad.tile, tile);
  return mightOf(
    enemySquads.filter((enemy) => {
      const viaEnemy = distance(grid, squad.tile, enemy.tile) + distance(grid, enemy.tile, tile);
      return (viaEnemy - way) / 2 <= enemy.reach + WEIGHTS.contactMargin;
    }),
  );
}
