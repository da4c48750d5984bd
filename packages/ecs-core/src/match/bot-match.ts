import type { Json } from "../json.ts";
import { createBotRunner } from "./bot-runner.ts";
import { Match } from "./match.ts";
import type { Bot, MatchConfig, Mode, ModeTypes } from "./mode.ts";
import type { TurnOptions, TurnResult } from "./turn.ts";

export interface BotMatchOptions<Types extends ModeTypes> extends TurnOptions {
  onTurn?(match: Match<Types>, result: TurnResult<Types>): void;
}

/** Plays a match to its end, with one bot for each player. */
export function playBotMatch<Types extends ModeTypes>(
  mode: Mode<Types>,
  config: MatchConfig<Types>,
  bots: readonly Bot<Types>[],
  options: BotMatchOptions<Types> = {},
): Match<Types> {
  const match = new Match(mode, config);
  if (bots.length !== match.world.players) {
    throw new Error(`The match has ${match.world.players} players, but ${bots.length} bots.`);
  }
  const runBot = createBotRunner(mode, config);
  const memories: Json[] = bots.map(() => null);
  while (!match.world.outcome) {
    const snapshot = match.snapshot();
    const orders = match.activePlayers().flatMap((player) => {
      const decision = runBot(bots[player], snapshot, player, memories[player]);
      memories[player] = decision.memory;
      return decision.orders.map((order) => ({ player, order }));
    });
    const result = match.playTurn({ orders }, options);
    options.onTurn?.(match, result);
  }
  return match;
}
