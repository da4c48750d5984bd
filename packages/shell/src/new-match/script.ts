import type { PlayerOrder, Turn } from "@salient/ecs-core";
import type { Scenario } from "@salient/runtime";

/** A scenario's orders, with one entry for each turn up to the last that has any. */
export function scriptOf(orders: Scenario["orders"]): Turn[] {
  const turns: PlayerOrder[][] = [];
  for (const { turn, player, order } of orders) {
    turns[turn - 1] ??= [];
    turns[turn - 1].push({ player, order });
  }
  return Array.from(turns, (given = []) => ({ orders: given }));
}
