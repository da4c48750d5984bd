import { type Bot, cellOf, type Mode } from "@salient/ecs-core";
import { oneOrderBot, opponentOf, type Strategy, searchOrder } from "@salient/game/kit";
import { reachOf, type Types } from "./rules.ts";

/** How many turns a bot may try out before it must choose. */
const BUDGET = 3000;

const strategy: Strategy<Types> = {
  candidates: (lake, player) =>
    reachOf(lake, player).map((tile) => ({ order: "glide", to: cellOf(lake.grid, tile) })),
  evaluate: (lake, player) =>
    reachOf(lake, player).length - reachOf(lake, opponentOf(player)).length,
};

function lookingAhead(depth: number): Bot<Types> {
  return oneOrderBot((turn) => searchOrder(turn, strategy, { depth, budget: BUDGET }));
}

export const bots: Mode<Types>["bots"] = {
  easy: lookingAhead(1),
  normal: lookingAhead(2),
  hard: lookingAhead(6),
};
