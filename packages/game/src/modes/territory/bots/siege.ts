// How a squad takes the buildings in front of it: by walking in, or by fire.
import { distance, type Entity, headcountAt, occupantAt, reaches } from "@salient/ecs-core";
import type { Command, Plan } from "./desk.ts";
import type { Force } from "./forces.ts";
import { WEIGHTS } from "./profile.ts";
import { best, unitTypeOf } from "./strength.ts";
import type { Holding, Survey } from "./survey.ts";

export function canWalkIn({ world, player }: Survey, { type, tile }: Holding): boolean {
  const isOpen = headcountAt(world, tile) === 0 || occupantAt(world, tile) === player;
  return isOpen && type.captureTurns !== null;
}

/** Defence comes off each turn's fire, so a squad that is too small does nothing at all. */
export function canBreach({ world }: Survey, squad: Force, target: Holding): boolean {
  const patience = target.isHq ? WEIGHTS.longestHqSiege : WEIGHTS.longestSiege;
  const hp = world.components.Health.hp[target.building];
  return (squad.damage - target.type.defence) * patience >= hp;
}

/** Shares the squad out over the targets, best first, so that no fire is wasted on overkill. */
export function besiege(survey: Survey, squad: Force, targets: readonly Holding[]): Plan {
  const plan: Command[] = [];
  let free: readonly Entity[] = squad.units;
  for (const target of targets.slice(0, survey.profile.sieges)) {
    const isPrize = canWalkIn(survey, target) && !(target.isHq && canBreach(survey, squad, target));
    const party = isPrize ? runnerFor(survey, free, target) : gunsFor(survey, free, target);
    plan.push({ task: isPrize ? "move" : "attack", units: party, goal: target.tile });
    const taken = new Set(party);
    free = free.filter((unit) => !taken.has(unit));
  }
  // The rest join the first siege, or else escort the runner.
  const siege = plan.find(({ task, units }) => task === "attack" && units.length > 0);
  if (!siege) return [...plan, { task: "advance", units: free, goal: targets[0].tile, slack: 1 }];
  return plan.map((part) => (part === siege ? { ...part, units: [...part.units, ...free] } : part));
}

function runnerFor({ world }: Survey, units: readonly Entity[], { tile }: Holding): Entity[] {
  const turnsAway = (unit: Entity): number =>
    distance(world.grid, world.components.Position.tile[unit], tile) /
    unitTypeOf(world, unit).movement;
  const runner = best(units, (unit) => -turnsAway(unit));
  return runner === undefined ? [] : [runner];
}

/** Enough to bring the building down in a turn, those in reach first. None, if all would not hurt it. */
function gunsFor({ world }: Survey, units: readonly Entity[], target: Holding): Entity[] {
  const { Position, Health } = world.components;
  const needed = Health.hp[target.building] + target.type.defence;
  const inReach = (unit: Entity): boolean => reaches(world, unit, Position.tile[unit], target.tile);
  const guns: Entity[] = [];
  let damage = 0;
  for (const unit of [...units.filter(inReach), ...units.filter((unit) => !inReach(unit))]) {
    if (damage >= needed) break;
    guns.push(unit);
    damage += unitTypeOf(world, unit).damage;
  }
  return damage > target.type.defence ? guns : [];
}
