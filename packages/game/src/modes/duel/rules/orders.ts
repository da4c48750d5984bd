import {
  type Cell,
  distance,
  type Entity,
  NO_ENTITY,
  NO_TILE,
  type Refusal,
  type Tile,
  tileOf,
  tilesWithin,
} from "@salient/ecs-core";
import { cellName, missingRow, pieceAt } from "@salient/runtime/kit";
import type { DuelOrder } from "../schema.ts";
import { creatureOf, type DuelWorld, isCharged, isPicking } from "./world.ts";

/** Where the creature may move. Nothing blocks the way, but it cannot land on a creature. */
export function rangeOf(world: DuelWorld, creature: Entity): Tile[] {
  const { Position, Speed } = world.components;
  const taken = world.creatures().map((other) => Position.tile[other]);
  const near = tilesWithin(world.grid, Position.tile[creature], Speed.movement[creature]);
  return near.filter((tile) => !taken.includes(tile));
}

function refuseMove(world: DuelWorld, creature: Entity, to: Cell): Refusal | null {
  const { Position, Speed } = world.components;
  const tile = tileOf(world.grid, to);
  if (tile === NO_TILE) return { code: "off-board", reason: `${cellName(to)} is off the board.` };
  const occupant = pieceAt(world, world.creatures(), tile);
  if (occupant === creature) return { code: "no-move", reason: "A move must go to another cell." };
  if (occupant !== NO_ENTITY) return { code: "occupied", reason: "The enemy stands there." };
  const speed = Speed.movement[creature];
  if (distance(world.grid, Position.tile[creature], tile) <= speed) return null;
  return { code: "too-far", reason: `That cell is out of reach: your speed is ${speed}.` };
}

function refuseSkill(world: DuelWorld, creature: Entity): Refusal | null {
  if (isCharged(world, creature)) return null;
  const energy = world.components.Creature.energy[creature];
  const reason = `The skill needs ${world.tables.rules.fullEnergy} energy, and you have ${energy}.`;
  return { code: "not-enough-energy", reason };
}

function refusePick(world: DuelWorld, type: string): Refusal | null {
  if (!isPicking(world)) return { code: "already-picked", reason: "You have a creature already." };
  const reason = missingRow(world.tables.creatures, type, "creature");
  return reason === null ? null : { code: "no-such-creature", reason };
}

function refuseOrder(world: DuelWorld, player: number, order: DuelOrder): Refusal | null {
  if (order.order === "pick") return refusePick(world, order.creature);
  if (isPicking(world)) return { code: "pick-first", reason: "Pick a creature first." };
  const creature = creatureOf(world, player);
  return order.order === "move"
    ? refuseMove(world, creature, order.to)
    : refuseSkill(world, creature);
}

export function applyOrder(world: DuelWorld, player: number, order: DuelOrder): Refusal | null {
  const refusal = refuseOrder(world, player, order);
  if (!refusal) world.state.intent = order;
  return refusal;
}
