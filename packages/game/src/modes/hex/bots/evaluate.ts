import type { Entity } from "@salient/ecs-core";
import { opponentOf, playerToMove } from "../../shared/turns.ts";
import { armyOf, type HexWorld } from "../rules/world.ts";
import { gapTo, threatens } from "./survey.ts";

/** The hp that a killing blow wastes on average, and so what a unit is worth beyond its own. */
const OVERKILL = 2;
/** The share of a blow that being first to strike is worth, as the sides then trade in turn. */
const INITIATIVE = 0.5;
/** Small enough to break ties only: an army that keeps close can answer the next attack. */
const STEP_COST = 0.02;

/** Damage is read as fixed: the bots search with average blows. */
export function evaluate(world: HexWorld, player: number): number {
  const own = armyOf(world, player);
  const enemies = armyOf(world, opponentOf(player));
  const initiative =
    playerToMove(world) === player ? bestBlow(world, own, enemies) : -bestBlow(world, enemies, own);
  const { Position } = world.components;
  const lag = own.reduce((sum, unit) => sum + gapTo(world, Position.tile[unit], enemies), 0);
  return (
    strength(world, own) -
    strength(world, enemies) +
    INITIATIVE * initiative -
    (STEP_COST * lag) / own.length
  );
}

/** An hp of a hard hitter is worth more than one of a weakling. */
function worthOfHp(world: HexWorld, unit: Entity): number {
  return 1 + world.components.Damage.amount[unit];
}

function strength(world: HexWorld, army: readonly Entity[]): number {
  const { Health } = world.components;
  return army.reduce((sum, unit) => sum + (Health.hp[unit] + OVERKILL) * worthOfHp(world, unit), 0);
}

function bestBlow(world: HexWorld, army: readonly Entity[], targets: readonly Entity[]): number {
  const { Position, Damage } = world.components;
  let best = 0;
  for (const unit of army) {
    for (const target of targets) {
      if (!threatens(world, unit, Position.tile[target])) continue;
      best = Math.max(best, Damage.amount[unit] * worthOfHp(world, target));
    }
  }
  return best;
}
