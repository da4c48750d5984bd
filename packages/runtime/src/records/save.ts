import { type Match, type ModeTypes, snapshotToJson } from "@salient/ecs-core";
import type { Seat } from "../seat.ts";
import type { Save } from "./record.ts";
import { recordReplay } from "./replay.ts";

/** The save of a match as it stands, with its pending orders. Its bots will resume with no memory. */
export function recordSave<Types extends ModeTypes>(
  match: Match<Types>,
  seats: readonly Seat[],
): Save<Types> {
  return {
    ...recordReplay(match, seats),
    snapshot: snapshotToJson(match.world),
    pending: match.pendingTurn().orders,
    ready: [],
    memories: seats.map(() => null),
    script: [],
  };
}
