import type { Entity } from "@salient/ecs-core";
import { opponentOf, playerToMove } from "@salient/runtime/kit";
import { armyOf, type HexWorld } from "../rules/world.ts";
import { WEIGHTS } from "./profile.ts";
import { gapTo, threatens } from "./survey.ts";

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
    WEIGHTS.initiative * initiative -
    (WEIGHTS.stepCost * lag) / own.length
  );
}

/** An hp of a hard hitter is worth more than one of a weakling. */
function worthOfHp(world: HexWorld, unit: Entity): number {
  return 1 + world.components.Damage.amount[unit];
}

function strength(world: HexWorld, army: readonly Entity[]): number {
  const { Health } = world.components;
  return army.reduce(
    (sum, unit) => sum + (Health.hp[unit] + WEIGHTS.overkill) * worthOfHp(world, unit),
    0,
  );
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
