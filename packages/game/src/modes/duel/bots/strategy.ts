import { cellOf, distance, type Entity, type Tile } from "@salient/ecs-core";
import { bestOf, opponentOf, type Strategy } from "@salient/runtime/kit";
import { rangeOf } from "../rules/orders.ts";
import { canHit, covers, isRandom } from "../rules/skills.ts";
import {
  activePlayer,
  creatureOf,
  creatureRow,
  type DuelTypes,
  type DuelWorld,
  isCharged,
  itemRow,
} from "../rules/world.ts";
import type { DuelOrder } from "../schema.ts";
import { WEIGHTS } from "./profile.ts";

/** The pull of the most tempting item on a creature that stood on this tile. */
function lure(world: DuelWorld, creature: Entity, tile: Tile): number {
  const { Position, Speed } = world.components;
  let best = 0;
  for (const item of world.items()) {
    const moves = distance(world.grid, tile, Position.tile[item]) / Speed.movement[creature];
    best = Math.max(
      best,
      WEIGHTS.itemWorth[itemRow(world, item).raises] / (moves > 0 ? 2 + moves : 1),
    );
  }
  return best;
}

/** How much a charged creature on this tile presses its enemy. */
function pressure(world: DuelWorld, creature: Entity, tile: Tile, enemyTile: Tile): number {
  const { skill } = creatureRow(world, creature);
  if (!isCharged(world, creature) || isRandom(skill)) return 0;
  const aim = covers(world.grid, skill, tile, enemyTile) ? WEIGHTS.worth.aim : 0;
  return aim - WEIGHTS.worth.step * distance(world.grid, tile, enemyTile);
}

function promisingMoves(world: DuelWorld, self: Entity, enemy: Entity): DuelOrder[] {
  const enemyTile = world.components.Position.tile[enemy];
  const promise = (tile: Tile): number =>
    lure(world, self, tile) +
    pressure(world, self, tile, enemyTile) -
    (canHit(world, enemy, tile) ? WEIGHTS.worth.danger : 0);
  const tiles = bestOf(rangeOf(world, self), WEIGHTS.movesTried, promise);
  return tiles.map((tile) => ({ order: "move", to: cellOf(world.grid, tile) }));
}

/** The hits that a creature can still take, counting one that its enemy is about to land. */
function stamina(world: DuelWorld, creature: Entity, enemy: Entity): number {
  const { Position, Health, Damage, Owner } = world.components;
  const hits = Health.hp[creature] / Math.max(1, Damage.amount[enemy]);
  const isEnemysTurn = activePlayer(world) === Owner.player[enemy];
  const pending = isEnemysTurn && canHit(world, enemy, Position.tile[creature]) ? 1 : 0;
  // Half the exact count, and half the fraction, which sees what the next item will change.
  return Math.max(0.01, (Math.ceil(hits) + hits) / 2 - pending);
}

function prospects(world: DuelWorld, creature: Entity, enemy: Entity): number {
  const { Position, Speed, Creature } = world.components;
  const tile = Position.tile[creature];
  return (
    WEIGHTS.worth.speed * Speed.movement[creature] +
    (WEIGHTS.worth.fullEnergy * Creature.energy[creature]) / world.tables.rules.fullEnergy +
    lure(world, creature, tile) +
    pressure(world, creature, tile, Position.tile[enemy])
  );
}

function evaluate(world: DuelWorld, player: number): number {
  const self = creatureOf(world, player);
  const enemy = creatureOf(world, opponentOf(player));
  const [own, theirs] = [stamina(world, self, enemy), stamina(world, enemy, self)];
  const lead = own / (own + theirs) - 0.5;
  return WEIGHTS.worth.lead * lead + prospects(world, self, enemy) - prospects(world, enemy, self);
}

/**
 * Plans for the turn that follows `turnsPlayed`. No position dodges a random skill, so it is
 * weighed only as the order at hand, and cast at once unless the caster is in danger.
 */
export function duelStrategy(turnsPlayed: number): Strategy<DuelTypes> {
  return {
    candidates(world: DuelWorld, player: number): DuelOrder[] {
      const { tile } = world.components.Position;
      const self = creatureOf(world, player);
      const enemy = creatureOf(world, opponentOf(player));
      const mayGamble =
        world.turnsPlayed === turnsPlayed &&
        isCharged(world, self) &&
        isRandom(creatureRow(world, self).skill);
      if (mayGamble && !canHit(world, enemy, tile[self])) return [{ order: "skill" }];
      const moves = promisingMoves(world, self, enemy);
      return mayGamble || canHit(world, self, tile[enemy]) ? [{ order: "skill" }, ...moves] : moves;
    },
    evaluate,
    throws(world: DuelWorld, { order }: DuelOrder): number {
      if (order !== "skill") return 1;
      return isRandom(creatureRow(world, creatureOf(world, activePlayer(world))).skill)
        ? WEIGHTS.throws
        : 1;
    },
  };
}
