import type { Json } from "../json.ts";
import { createRandom, reseed } from "../world/random.ts";
import { restoreSnapshot, type Snapshot } from "../world/snapshot.ts";
import type { Bot, BotDecision, MatchConfig, Mode, ModeTypes } from "./mode.ts";

export type BotRunner<Types extends ModeTypes = ModeTypes> = (
  bot: Bot<Types>,
  snapshot: Snapshot,
  player: number,
  memory: Json,
) => BotDecision<Types>;

const SANDBOX_DICE = 1;
const BOT_CHOICES = 2;

/**
 * Runs bots in a sandbox world with dice of its own, so that they can search ahead but cannot
 * touch the match or see its secrets. A decision depends on the arguments alone, on any thread.
 */
export function createBotRunner<Types extends ModeTypes>(
  mode: Mode<Types>,
  config: MatchConfig<Types>,
): BotRunner<Types> {
  const world = mode.createWorld(config);
  return (bot, snapshot, player, memory) => {
    const seeds = [config.seed, snapshot.turnsPlayed, player];
    restoreSnapshot(world, snapshot);
    mode.conceal?.(world, player);
    reseed(world.random, SANDBOX_DICE, ...seeds);
    return bot.decide({ mode, world, player, memory, random: createRandom(BOT_CHOICES, ...seeds) });
  };
}
