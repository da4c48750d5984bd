import {
  cellOf,
  despawn,
  idOf,
  NO_ENTITY,
  pathTo,
  randomInt,
  type System,
} from "@salient/ecs-core";
import { drawAtTurnLimit, opponentOf, playerToMove } from "@salient/runtime/kit";
import { rangeOf, unitAt } from "./orders.ts";
import { armyOf, damageOf, type HexWorld } from "./world.ts";

function walk(world: HexWorld): void {
  const { intent } = world.state;
  if (!intent || intent.from === intent.to) return;
  const unit = unitAt(world, intent.from);
  world.events?.push({
    type: "moved",
    unit: idOf(world, unit),
    path: pathTo(rangeOf(world, unit), intent.to).map((tile) => cellOf(world.grid, tile)),
  });
  world.components.Position.tile[unit] = intent.to;
}

function attack(world: HexWorld): void {
  const { intent } = world.state;
  if (!intent) return;
  const { Health, Owner } = world.components;
  const unit = unitAt(world, intent.to);
  const target = unitAt(world, intent.target);
  if (target === NO_ENTITY || Owner.player[target] === Owner.player[unit]) return;
  const damage = randomInt(world.random, ...damageOf(world, unit));
  Health.hp[target] -= damage;
  world.events?.push({
    type: "attacked",
    unit: idOf(world, unit),
    target: idOf(world, target),
    at: cellOf(world.grid, intent.target),
    damage,
    hp: Math.max(0, Health.hp[target]),
  });
}

function removeFallen(world: HexWorld): void {
  const { Health, Position } = world.components;
  for (const unit of world.units()) {
    if (Health.hp[unit] > 0) continue;
    const at = cellOf(world.grid, Position.tile[unit]);
    world.events?.push({ type: "died", unit: idOf(world, unit), at });
    despawn(world, unit);
  }
}

function checkVictory(world: HexWorld): void {
  const player = playerToMove(world);
  if (armyOf(world, opponentOf(player)).length === 0) {
    world.outcome = { winner: player, reason: "army-destroyed" };
  }
}

function closeTurn(world: HexWorld): void {
  world.state.intent = null;
  drawAtTurnLimit(world, world.tables.rules.turnLimit);
}

export const systems: readonly System<HexWorld>[] = [
  walk,
  attack,
  removeFallen,
  checkVictory,
  closeTurn,
];
