import { createBotRunner } from "@salient/ecs-core";
import { expect } from "vitest";
import { territoryMode } from "../../mode.ts";
import { battle, piece } from "../../testing/battle.ts";
import { createBot } from "../general.ts";

export const HOME = [1, 4];
export const AWAY = [38, 4];

/** A bot with these neither builds nor recruits, so that a test can watch its army alone. */
export const SOLDIERLY = {
  builders: 0,
  mostBuilders: 0,
  armyGrowth: 0,
  armyToEnemy: 0,
  vanguard: 0,
  scouts: 0,
  openings: { usual: {} },
};

export const plain = (width = 40, height = 9) =>
  Array.from({ length: height }, () => ".".repeat(width));
export const tanks = (owner, at, count) => piece("tank", owner, at, { count });

/** The bot is player 0. The others do only what a test tells them to: player 1, unless an order says. */
export function scene(level, setup) {
  const game = battle({ map: plain(), hqs: [HOME, AWAY], ...setup });
  const bot = createBot(level);
  const runBot = createBotRunner(territoryMode, game.match.config);
  const given = [];
  let memory = null;
  return {
    ...game,
    given: (kind) => given.filter(({ order }) => order === kind),
    own: (type) => game.state().buildings.filter((it) => it.owner === 0 && it.type === type),
    memory: () => memory,
    /** How many of each type it has recruited. */
    recruits() {
      const counts = {};
      for (const { order, type, count } of given) {
        if (order === "recruit") counts[type] = (counts[type] ?? 0) + count;
      }
      return counts;
    },
    play(turns, ...enemyOrders) {
      for (let turn = 0; turn < turns && !game.match.world.outcome; turn++) {
        const decision = runBot(bot, game.match.snapshot(), 0, memory);
        memory = decision.memory;
        given.push(...decision.orders);
        const theirs = turn === 0 ? enemyOrders.map((order) => ({ player: 1, ...order })) : [];
        expect(game.turn(...decision.orders, ...theirs)).toEqual([]);
      }
    },
  };
}
