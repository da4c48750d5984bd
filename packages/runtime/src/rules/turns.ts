import { currentTurn, type World } from "@salient/ecs-core";
import { wholeNumber } from "../schema/fields.ts";

const MAX_TURN_LIMIT = 100_000;

/** The `reason` of a match that was stopped as a draw. */
const TURN_LIMIT_REASON = "turn-limit";

export const turnLimitField = wholeNumber(
  1,
  MAX_TURN_LIMIT,
  "The match is a draw after this many turns. Each player's turn counts.",
);

export function opponentOf(player: number): number {
  return 1 - player;
}

/** Whose turn it is when two players alternate, and player 0 begins. */
export function playerToMove(world: Pick<World, "turnsPlayed">): number {
  return world.turnsPlayed % 2;
}

/** Run it after the victory system, so that a win on the last turn stands. */
export function drawAtTurnLimit(world: World, limit: number): void {
  if (!world.outcome && currentTurn(world) >= limit) {
    world.outcome = { winner: null, reason: TURN_LIMIT_REASON };
  }
}
