// What every kind of session shows a viewer, and tells one who may not give an order.
import type { Match, ModeTypes, Refusal } from "@salient/ecs-core";

export const MATCH_OVER: Refusal = { code: "match-over", reason: "The match is over." };
export const ONLY_WATCHING: Refusal = {
  code: "spectator",
  reason: "You are only watching this match.",
};
export const NOT_YOUR_TURN: Refusal = { code: "not-your-turn", reason: "It is not your turn." };

/** The world with the viewer's pending orders applied. */
export function positionFor(match: Match, viewer: number | null): ModeTypes["world"] {
  // An alternating order is shown by its animation, which a preview would give away.
  const isPreviewed = viewer !== null && match.mode.turns === "simultaneous";
  return isPreviewed ? match.preview(viewer) : match.world;
}
