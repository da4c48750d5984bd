// Tries a squad's choices on the real engine, and keeps the one that turns out best.
import {
  type Battlefield,
  buildingTypeOf,
  capture,
  combat,
  distance,
  type Entity,
  movement,
  NOBODY,
  restoreSnapshot,
  takeSnapshot,
} from "@salient/ecs-core";
import { Desk, type Plan } from "./desk.ts";
import type { Force } from "./forces.ts";
import { WEIGHTS } from "./profile.ts";
import { best, strengthOf, sumOf, unitStrength, worthOf } from "./strength.ts";
import type { Survey } from "./survey.ts";

/** Nobody recruits, earns or strikes in a trial. */
const TRIAL_SYSTEMS = [movement, combat, capture];

/** The first plan stands unless another is clearly better. The sandbox is left as it was found. */
export function tryPlans(
  survey: Survey,
  squad: Force,
  foes: readonly Force[],
  plans: readonly Plan[],
): Plan {
  const { world, player, profile } = survey;
  if (world.units().length > WEIGHTS.mostUnitsTried) return plans[0];
  const found = takeSnapshot(world);
  const chosen = best(plans, (plan) => {
    setStage(survey, squad, foes);
    new Desk(world, player).carryOut(plan);
    for (let turn = 0; turn < (profile.lookAhead?.turns ?? 0); turn++) {
      for (const system of TRIAL_SYSTEMS) system(world);
      world.turnsPlayed++;
    }
    const lead = leadOf(world, player);
    restoreSnapshot(world, found);
    return plan === plans[0] ? lead + squad.strength * WEIGHTS.resolve : lead;
  });
  return chosen ?? plans[0];
}

/** The enemy's real orders are secret: all are dropped, and the foes are taken to come on. */
function setStage(survey: Survey, squad: Force, foes: readonly Force[]): void {
  const { world, player, units, enemySquads } = survey;
  for (const enemy of enemySquads) {
    const desk = new Desk(world, enemy.owner);
    desk.dropOrders(enemy.units);
    if (!foes.includes(enemy)) continue;
    desk.carryOut([{ task: "advance", units: enemy.units, goal: squad.tile }]);
  }
  // Distant friends stand still, which saves finding their ways.
  const isDistant = (unit: Entity): boolean =>
    distance(world.grid, world.components.Position.tile[unit], squad.tile) >
    WEIGHTS.supportRadius + WEIGHTS.squadRadius;
  new Desk(world, player).dropOrders(units.filter(isDistant));
}

/** What the player has, less what the enemies have. A building counts as the army that it would buy. */
function leadOf(world: Battlefield, player: number): number {
  const { Owner, Health } = world.components;
  const signOf = (piece: Entity): number => {
    if (Owner.player[piece] === NOBODY) return 0;
    return Owner.player[piece] === player ? 1 : -1;
  };
  const strengthPerGold = Math.max(
    ...world.rules.units.map((type) => strengthOf(type) / Math.max(1, type.cost)),
  );
  const buildings = sumOf(world.buildings(), (building) => {
    const type = buildingTypeOf(world, building);
    return (signOf(building) * worthOf(type) * Health.hp[building]) / type.hp;
  });
  const armies = sumOf(world.units(), (unit) => signOf(unit) * unitStrength(world, unit));
  return armies + buildings * strengthPerGold * WEIGHTS.buildingShare;
}
