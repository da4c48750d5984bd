import { cellOf, isAlive } from "@salient/ecs-core";
import { shapeOf } from "@salient/runtime";
import { randomOrders } from "../../packages/game/src/modes/territory/testing/random-play.ts";
import { rowIdsOf } from "../../packages/runtime/src/files/formats.ts";
import { randomEdit, randomValue } from "../trials/random-json.ts";

/** Where blind draws would seldom be legal, a mode has orders that are aimed at its pieces. */
const AIMED_ORDERS = { territory: randomOrders };
const NONSENSE = [null, 7, "move", [], {}, { order: "surrender" }];

/**
 * Makes orders that no bot would give: drawn from the schema, a bot's with one change, or plain
 * nonsense. A few are for a player who may not order, or who does not exist.
 */
export function createOrderSource({ mode, config, world }, dice) {
  const shape = shapeOf(mode.schemas.order);
  const aimed = AIMED_ORDERS[mode.id]?.(config.seed);
  const anyPiece = () => {
    const rows = Array.from({ length: 4 }, () => dice.int(0, world.registry.size - 1));
    return rows.find((row) => isAlive(world, row)) ?? 0;
  };
  const nearAPiece = () => {
    const reach = dice.pick([0, 0, 1, 3]);
    const cell = cellOf(world.grid, world.components.Position.tile[anyPiece()]);
    return cell.map((coordinate) => coordinate + dice.int(-reach, reach));
  };
  const hints = { ids: rowIdsOf(mode, config.tables), cell: nearAPiece };

  return (botOrders) => {
    if (aimed && dice.oneIn(2)) return aimed(world, 1)[0];
    if (botOrders.length > 0 && dice.oneIn(2)) {
      const { player, order } = dice.pick(botOrders);
      return { player, order: randomEdit(shape, order, dice, hints) };
    }
    const player = dice.oneIn(8)
      ? dice.int(-1, world.players)
      : dice.pick(mode.activePlayers(world));
    if (dice.oneIn(10)) return { player, order: dice.pick(NONSENSE) };
    return { player, order: randomValue(shape, dice, hints) };
  };
}
