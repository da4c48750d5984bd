import type { PlayerOrder } from "@salient/ecs-core";
import type { Log } from "../api-error.ts";
import { drawDice } from "../secrets.ts";
import type { Workers } from "../work/workers.ts";
import type { BotPlans } from "./entries.ts";
import type { HostedMatch } from "./hosted-match.ts";

/** Asks this turn's bots one by one, so that a match never holds more than one worker. */
export async function planBots(
  matchId: string,
  hosted: HostedMatch,
  { workers, log }: { readonly workers: Workers; readonly log: Log },
): Promise<BotPlans> {
  const { mode, config, seats } = hosted.opening;
  const snapshot = hosted.match.snapshot();
  const memories = [...hosted.memories];
  const orders: PlayerOrder[] = [];
  for (const player of hosted.match.activePlayers()) {
    const level = seats[player];
    if (level === "human") continue;
    const job = { matchId, mode, config, snapshot, level, player, memory: memories[player] };
    try {
      const decision = await workers.think({ ...job, dice: drawDice() });
      memories[player] = decision.memory;
      for (const order of decision.orders) orders.push({ player, order });
    } catch (error) {
      log(`Match ${matchId}: the bot in seat ${player} missed turn ${hosted.turn}.`, error);
    }
  }
  return { orders, memories };
}
