import type { Refusal } from "../../match/mode.ts";
import type { Battlefield } from "../battlefield.ts";
import { orderBuild } from "../orders/build.ts";
import { orderExpand } from "../orders/expand.ts";
import type { BattleOrder } from "../orders/order.ts";
import { orderStrike } from "../orders/strike.ts";
import { orderAttack, orderHold, orderWalk } from "../orders/unit-orders.ts";
import { orderYard } from "../orders/yard-orders.ts";

/** The first step of a turn, once for each order. A refused order changes nothing. */
export function takeOrder(world: Battlefield, player: number, order: BattleOrder): Refusal | null {
  switch (order.order) {
    case "move":
    case "advance":
      return orderWalk(world, player, order);
    case "hold":
      return orderHold(world, player, order);
    case "attack":
      return orderAttack(world, player, order);
    case "build":
      return orderBuild(world, player, order);
    case "expand":
      return orderExpand(world, player, order);
    case "strike":
      return orderStrike(world, player, order);
    case "recruit":
    case "repeat":
    case "rally":
    case "dismiss":
      return orderYard(world, player, order);
  }
}
