import type { FirefightWorld } from "../rules/world.ts";

const TEAM_NAMES = ["Blue", "Orange", "Violet", "Yellow"];

export function playerName(team: number): string {
  return TEAM_NAMES[team];
}

export function percent(chance: number): string {
  // Nothing is certain while a shot can stray, and the figure should not say so.
  return `${Math.min(chance > 1 - 1e-9 ? 100 : 99, Math.round(chance * 100))}%`;
}

export function explainOutcome({ outcome, tables }: FirefightWorld): string {
  if (outcome?.reason === "resigned") return "One team is left: the last of the others resigned.";
  if (outcome?.reason === "no-survivors") return "The last pawns fell in the same volley.";
  const winner = outcome?.winner ?? null;
  if (winner === null) return `No team had won after ${tables.rules.roundLimit} rounds.`;
  return `${playerName(winner)} is the last team standing.`;
}
