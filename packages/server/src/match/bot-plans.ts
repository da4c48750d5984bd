import type { PlayerOrder } from "@salient/ecs-core";
import type { Log } from "../api-error.ts";
import { drawDice } from "../secrets.ts";
import type { Subject } from "../work/jobs.ts";
import type { BotPlans } from "./entries.ts";
import type { HostedMatch } from "./hosted-match.ts";
import type { RefereeServices } from "./referee.ts";

/** Asks this turn's bots one by one, so that they never hold more than one worker. */
export async function planBots(
  subject: Subject,
  hosted: HostedMatch,
  { workers, limits, log }: RefereeServices & { readonly log: Log },
): Promise<BotPlans> {
  const { turn, position, seating } = hosted;
  const { kinds } = seating;
  const memories = [...hosted.memories];
  const orders: PlayerOrder[] = [];
  for (const player of position.active) {
    const level = kinds[player];
    if (level === "human") continue;
    const job = {
      ...subject,
      snapshot: position.snapshot,
      level,
      player,
      memory: memories[player],
    };
    try {
      const decision = await workers.think({ ...job, dice: drawDice() }, limits.workerMs);
      memories[player] = decision.memory;
      for (const order of decision.orders) orders.push({ player, order });
    } catch (error) {
      log(`Match ${subject.matchId}: the bot in seat ${player} missed turn ${turn}.`, error);
    }
  }
  return { orders, memories };
}
