// What a squad that is free to choose goes for, and how it takes a building.
import {
  currentTurn,
  distance,
  type Entity,
  headcountAt,
  NOBODY,
  occupantAt,
  reaches,
  type Tile,
} from "@salient/ecs-core";
import { bestOf } from "../../shared/ranking.ts";
import type { Command, Plan } from "./desk.ts";
import type { Force } from "./forces.ts";
import { marchOn } from "./posts.ts";
import { WEIGHTS } from "./profile.ts";
import { best, sumOf, unitTypeOf, worthOf } from "./strength.ts";
import type { Holding, Survey } from "./survey.ts";

/** The enemy buildings that the squad can take, best first. */
export function targetsOf(survey: Survey, squad: Force, strength: number): Holding[] {
  const { world, profile, land, otherBuildings } = survey;
  const turn = currentTurn(world);
  if (turn < profile.firstAttack) return [];
  const candidates = otherBuildings.filter(
    (target) =>
      target.owner !== NOBODY &&
      (!target.isHq || turn >= profile.firstHqAttack) &&
      (land.connects(squad.tile, target.tile) ||
        distance(world.grid, squad.tile, target.tile) <= squad.reach) &&
      (canWalkIn(survey, target) || canBreach(survey, squad, target)),
  );
  const ranked = bestOf(candidates, WEIGHTS.targetsWeighed, (target) => {
    const steps = Math.max(0, land.steps(squad.tile, target.tile) - squad.reach);
    const worth = target.isHq ? hqWorth(survey) : Math.sqrt(worthOf(target.type));
    return worth / (steps + WEIGHTS.targetOffset);
  });
  return ranked.filter(
    ({ tile }) => strength >= resistanceAt(survey, squad, tile) * profile.attackOdds,
  );
}

function hqWorth({ otherBuildings, profile }: Survey): number {
  const dearest = Math.max(...otherBuildings.map(({ type }) => worthOf(type)));
  return Math.sqrt(dearest) * profile.hqLure;
}

/** The enemies that the squad would meet on its way to the tile, or soon after it arrives. */
function resistanceAt({ world, enemySquads }: Survey, squad: Force, tile: Tile): number {
  const { grid } = world;
  const way = distance(grid, squad.tile, tile);
  return sumOf(enemySquads, (enemy) => {
    const toTarget = distance(grid, enemy.tile, tile);
    const detour = (distance(grid, squad.tile, enemy.tile) + toTarget - way) / 2;
    return detour <= enemy.reach + WEIGHTS.guardMargin ? enemy.strength + enemy.cover : 0;
  });
}

function canWalkIn({ world, player }: Survey, { type, tile }: Holding): boolean {
  const isOpen = headcountAt(world, tile) === 0 || occupantAt(world, tile) === player;
  return isOpen && type.captureTurns !== null && type.captureTurns <= WEIGHTS.longestSiege;
}

function canBreach({ world }: Survey, squad: Force, { building, type, isHq }: Holding): boolean {
  const patience = WEIGHTS.longestSiege * (isHq ? WEIGHTS.hqPatience : 1);
  return (squad.damage - type.defence) * patience >= world.components.Health.hp[building];
}

/** Marches on the first target or, once there, shares the squad's fire out over those in reach. */
export function assault(survey: Survey, squad: Force, targets: readonly Holding[]): Plan {
  const { world, profile } = survey;
  const [first] = targets;
  const isClose = ({ tile }: Holding): boolean =>
    distance(world.grid, squad.tile, tile) <= squad.reach + WEIGHTS.contactMargin;
  if (!isClose(first)) return [marchOn(survey, squad, first.tile)];

  const plan: Command[] = [];
  let free: readonly Entity[] = squad.units;
  for (const target of targets.filter(isClose).slice(0, profile.sieges)) {
    const command = detach(survey, free, target);
    if (!command) continue;
    plan.push(command);
    const taken = new Set(command.units);
    free = free.filter((unit) => !taken.has(unit));
  }
  const siege = plan.find(({ task }) => task === "attack");
  if (siege && profile.sieges === 1) return [{ ...siege, units: squad.units }];
  if (siege) return [...plan, { ...siege, units: free }];
  if (plan.length === 0) return [{ task: "attack", units: free, goal: first.tile }];
  const next = targets.find((target) => !canWalkIn(survey, target));
  return [...plan, { task: next ? "attack" : "advance", units: free, goal: (next ?? first).tile }];
}

/** One unit to walk into the building, or enough of them to bring it down in a turn. */
function detach(survey: Survey, units: readonly Entity[], target: Holding): Command | null {
  const { world } = survey;
  const { Position, Health } = world.components;
  const goal = target.tile;
  const needed = Health.hp[target.building] + target.type.defence;
  const damageOf = (unit: Entity): number => unitTypeOf(world, unit).damage;
  const turnsAway = (unit: Entity): number =>
    distance(world.grid, Position.tile[unit], goal) / unitTypeOf(world, unit).movement;
  const isWorthRazing = target.isHq && sumOf(units, damageOf) > target.type.defence * 2;
  if (canWalkIn(survey, target) && !isWorthRazing) {
    const runner = best(units, (unit) => -turnsAway(unit));
    return runner === undefined ? null : { task: "move", units: [runner], goal };
  }
  const inReach = (unit: Entity): boolean => reaches(world, unit, Position.tile[unit], goal);
  const party: Entity[] = [];
  let damage = 0;
  for (const unit of [...units.filter(inReach), ...units.filter((unit) => !inReach(unit))]) {
    if (damage >= needed) break;
    party.push(unit);
    damage += damageOf(unit);
  }
  return damage > target.type.defence ? { task: "attack", units: party, goal } : null;
}
