import { type BotTurn, cellOf, distance, shuffled, type Tile, tileOf } from "@salient/ecs-core";
import { bestOf, opponentOf } from "@salient/runtime/kit";
import { rangeOf } from "../rules/orders.ts";
import { canHit, isRandom } from "../rules/skills.ts";
import {
  creatureOf,
  creatureRow,
  type DuelTypes,
  type DuelWorld,
  isCharged,
} from "../rules/world.ts";
import type { DuelOrder } from "../schema.ts";

/** Casts when it can hit; closes in when charged and healthy; else goes for items, or the centre. */
export function chooseEasily({ world, player, random }: BotTurn<DuelTypes>): DuelOrder {
  const { grid, components } = world;
  const self = creatureOf(world, player);
  const enemyTile = components.Position.tile[creatureOf(world, opponentOf(player))];
  const charged = isCharged(world, self);
  if (canHit(world, self, enemyTile) || (charged && isRandom(creatureRow(world, self).skill))) {
    return { order: "skill" };
  }
  const isBold = charged && components.Health.hp[self] >= world.tables.rules.easyBoldHp;
  const goal = isBold ? enemyTile : errand(world, components.Position.tile[self]);
  const moves = shuffled(random, rangeOf(world, self));
  const [tile] = bestOf(moves, 1, (move) => -distance(grid, move, goal));
  return { order: "move", to: cellOf(grid, tile) };
}

/** The nearest item, or the centre of a board that has none. */
function errand(world: DuelWorld, from: Tile): Tile {
  const { grid, components } = world;
  const items = world.items().map((item) => components.Position.tile[item]);
  const [nearest] = bestOf(items, 1, (tile) => -distance(grid, from, tile));
  return nearest ?? tileOf(grid, [grid.width >> 1, grid.height >> 1]);
}
