import {
  type Bot,
  type BotLevel,
  type BotTurn,
  isJsonObject,
  randomFraction,
  shuffled,
} from "@salient/ecs-core";
import { oneOrderBot, type SearchLimits, searchOrder } from "@salient/runtime/kit";
import { legalOrders } from "../describe.ts";
import type { CampaignTypes } from "../rules/world.ts";
import type { CampaignOrder } from "../schema.ts";
import { LEVELS } from "./profile.ts";
import { type Style, strategyFor } from "./strategy.ts";

/** The hardest blow on offer, or else the move that promises one soonest, whatever the risk. */
function charge({ world, player }: BotTurn<CampaignTypes>): CampaignOrder | null {
  const strategy = strategyFor(world, { attacks: 1, moves: 1, caution: 0 });
  return strategy.candidates(world, player)[0] ?? null;
}

/** Gives a random legal order on this share of its turns. */
function erring(share: number, bot: Bot<CampaignTypes>): Bot<CampaignTypes> {
  return {
    decide(turn) {
      if (randomFraction(turn.random) >= share) return bot.decide(turn);
      const orders = shuffled(turn.random, legalOrders(turn.world, turn.player));
      return { orders: orders.slice(0, 1), memory: turn.memory };
    },
  };
}

/** Searches ahead, until `patience` of its turns pass without a blow. Then it charges. */
function planner(level: Style & SearchLimits & { readonly patience: number }): Bot<CampaignTypes> {
  return {
    decide(turn) {
      const { world, memory } = turn;
      const scores = world.state.scores.join();
      const isQuiet = isJsonObject(memory) && memory.scores === scores;
      const quietTurns = isQuiet ? Number(memory.quietTurns) + 1 : 0;
      const order =
        quietTurns < level.patience
          ? searchOrder(turn, strategyFor(world, level), level)
          : charge(turn);
      return { orders: order ? [order] : [], memory: { scores, quietTurns } };
    },
  };
}

export const BOTS: Readonly<Record<BotLevel, Bot<CampaignTypes>>> = {
  easy: erring(LEVELS.easy.errors, oneOrderBot(charge)),
  normal: erring(LEVELS.normal.errors, planner(LEVELS.normal)),
  hard: planner(LEVELS.hard),
};
