import type { Entity, Tile } from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { cellsApart, damageOf } from "../rules/actions.ts";
import type { CampaignWorld } from "../rules/world.ts";
import { WEIGHTS } from "./profile.ts";

function strengthOf(world: CampaignWorld, character: Entity): number {
  const { Damage, Character } = world.components;
  const attack = Damage.amount[character] * (1 + WEIGHTS.reachWeight * Damage.range[character]);
  return 1 + (attack + WEIGHTS.defenceWeight * Character.defence[character]) / THOUSANDTHS;
}

export function worthOf(world: CampaignWorld, character: Entity): number {
  const { hp, max } = world.components.Health;
  return strengthOf(world, character) * (WEIGHTS.life + hp[character] / max[character]);
}

/** The worth that one attack takes from its target. */
export function blowOf(world: CampaignWorld, attacker: Entity, target: Entity): number {
  const { hp, max } = world.components.Health;
  const damage = damageOf(world, attacker, target);
  if (damage >= hp[target]) return worthOf(world, target);
  return (strengthOf(world, target) * damage) / max[target];
}

/** Roughly how many moves the attacker, standing on `from`, needs to bring `to` within reach. */
export function movesToReach(world: CampaignWorld, attacker: Entity, from: Tile, to: Tile): number {
  const { Damage, Speed } = world.components;
  const gap = cellsApart(world.grid, from, to) - Damage.range[attacker];
  return gap <= 0 ? 0 : 1 + (gap - 1) / (Speed.movement[attacker] + 1);
}

export function menaceOf(blow: number, moves: number): number {
  return blow / (1 + WEIGHTS.fade * moves);
}
