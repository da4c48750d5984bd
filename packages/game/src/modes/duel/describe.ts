import {
  type Cell,
  cellOf,
  type Entity,
  idOf,
  type JsonObject,
  NO_ENTITY,
} from "@salient/ecs-core";
import { PLAYERS } from "./rules/opening.ts";
import {
  activePlayer,
  creatureOf,
  creatureType,
  type DuelWorld,
  isPicking,
  itemType,
} from "./rules/world.ts";

export type CreatureFacts = {
  readonly type: string;
  readonly owner: number;
  readonly at: Cell;
  readonly hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly speed: number;
  readonly energy: number;
};

export type ItemFacts = { readonly id: number; readonly type: string; readonly at: Cell };

/** `null` until the player has picked. */
export function describeCreature(world: DuelWorld, player: number): CreatureFacts | null {
  const creature = creatureOf(world, player);
  if (creature === NO_ENTITY) return null;
  const { Position, Health, Damage, Speed, Creature } = world.components;
  return {
    type: creatureType(world, creature),
    owner: player,
    at: cellOf(world.grid, Position.tile[creature]),
    hp: Health.hp[creature],
    maxHp: Health.max[creature],
    attack: Damage.amount[creature],
    speed: Speed.movement[creature],
    energy: Creature.energy[creature],
  };
}

export function describeItem(world: DuelWorld, item: Entity): ItemFacts {
  const at = cellOf(world.grid, world.components.Position.tile[item]);
  return { id: idOf(world, item), type: itemType(world, item), at };
}

export function turnsUntilItem({ state, tables }: DuelWorld): number {
  return tables.rules.itemEvery - (state.fightTurns % tables.rules.itemEvery);
}

export function describe(world: DuelWorld): JsonObject {
  return {
    width: world.grid.width,
    height: world.grid.height,
    phase: isPicking(world) ? "pick" : "fight",
    creatures: PLAYERS.map((player) => describeCreature(world, player)),
    items: world.items().map((item) => describeItem(world, item)),
    turnsUntilItem: turnsUntilItem(world),
    toMove: world.outcome ? null : activePlayer(world),
  };
}

export function standings(world: DuelWorld): Record<string, number>[] {
  return PLAYERS.map((player) => {
    const { hp = 0, attack = 0, speed = 0, energy = 0 } = describeCreature(world, player) ?? {};
    return { hp, attack, speed, energy };
  });
}
