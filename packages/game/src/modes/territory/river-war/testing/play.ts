import { botsOf, playBotMatch } from "@salient/ecs-core";
import { territoryMode as mode } from "../../mode.ts";
import { configOf } from "../chapters.ts";

export const DOES_NOTHING = { decide: () => ({ orders: [], memory: null }) };

/** Plays a chapter with this player in the first seat, and the mission's bots in the others. */
export function playChapter(chapter, player, onTurn?) {
  const bots = chapter.file.seats.map((seat) => botsOf(mode).get(seat) ?? player);
  return playBotMatch(mode, configOf(chapter), bots, { onTurn });
}

/** One line for each turn, with the orders of every side. */
export function ordersFile({ id }) {
  return new URL(`orders/${id}.jsonl`, import.meta.url);
}
