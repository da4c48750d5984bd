// Tries a squad's choices on the real engine, and keeps the one that turns out best.
import {
  type Battlefield,
  combat,
  distance,
  type Entity,
  movement,
  restoreSnapshot,
  takeSnapshot,
} from "@salient/ecs-core";
import { Desk, type Plan } from "./desk.ts";
import type { Force } from "./forces.ts";
import { WEIGHTS } from "./profile.ts";
import { best, strengthOf, unitTypeOf } from "./strength.ts";
import type { Survey } from "./survey.ts";

/** The first plan stands unless another is clearly better. The sandbox is left as it was found. */
export function tryPlans(
  survey: Survey,
  squad: Force,
  foes: readonly Force[],
  plans: readonly Plan[],
): Plan {
  const { world, player, profile } = survey;
  const found = takeSnapshot(world);
  setStage(survey, squad, foes);
  const stage = takeSnapshot(world);
  const chosen = best(plans, (plan) => {
    new Desk(world, player).carryOut(plan);
    for (let turn = 0; turn < (profile.lookAhead?.turns ?? 0); turn++) {
      movement(world);
      combat(world);
    }
    const lead = leadOf(world, player);
    restoreSnapshot(world, plan === plans.at(-1) ? found : stage);
    return plan === plans[0] ? lead + squad.strength * WEIGHTS.resolve : lead;
  });
  return chosen ?? plans[0];
}

/** The enemy's real orders are secret: all are dropped, and the foes are taken to come on. */
function setStage(
  { world, player, units, enemySquads }: Survey,
  squad: Force,
  foes: readonly Force[],
): void {
  for (const enemy of enemySquads) {
    const desk = new Desk(world, enemy.owner);
    desk.dropOrders(enemy.units);
    if (foes.includes(enemy))
      desk.carryOut([{ task: "advance", units: enemy.units, goal: squad.tile }]);
  }
  // Distant friends stand still, which saves finding their ways.
  const isDistant = (unit: Entity): boolean =>
    distance(world.grid, world.components.Position.tile[unit], squad.tile) >
    WEIGHTS.supportRadius + WEIGHTS.squadRadius;
  new Desk(world, player).dropOrders(units.filter(isDistant));
}

/** The player's strength, less everybody else's. */
function leadOf(world: Battlefield, player: number): number {
  const { Owner, Health } = world.components;
  let lead = 0;
  for (const unit of world.units()) {
    const strength = strengthOf(unitTypeOf(world, unit), Health.hp[unit]);
    lead += Owner.player[unit] === player ? strength : -strength;
  }
  return lead;
}
