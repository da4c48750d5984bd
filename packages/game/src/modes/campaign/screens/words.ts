import { type CampaignWorld, PLAYER } from "../rules/world.ts";

export function playerName(player: number): string {
  return player === PLAYER ? "Party" : "Undead";
}

/** A figure to one decimal at most, and never 0 for something that is not. */
export function rounded(figure: number): number {
  return figure > 0 ? Math.max(0.1, Math.round(figure * 10) / 10) : 0;
}

export function explainOutcome({ outcome, levels, state, tables }: CampaignWorld): string {
  const { name } = levels[state.level - 1];
  if (outcome?.reason === "resigned") return `The party gave up on level ${state.level}, ${name}.`;
  if (outcome?.winner === null)
    return `Neither side had won after ${tables.rules.turnLimit} turns.`;
  return outcome?.winner === PLAYER
    ? `The last enemy has fallen on the last level, ${name}.`
    : `The party fell on level ${state.level} of ${levels.length}, ${name}.`;
}
