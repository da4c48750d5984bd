import type { Battlefield } from "./battlefield.ts";

/** Each player's team, named by its first player. `chosen` has any label, or none to play alone. */
export function formTeams(players: number, chosen: readonly (number | undefined)[] = []): number[] {
  return Array.from({ length: players }, (_, player) =>
    chosen[player] === undefined ? player : chosen.indexOf(chosen[player]),
  );
}

/** Whether `other`, who may be nobody, is the player or on the player's team. */
export function areAllies(world: Battlefield, player: number, other: number): boolean {
  if (player === other) return true;
  const { hasTeams, teams, players } = world;
  return hasTeams && other >= 0 && other < players && teams[player] === teams[other];
}

export function teamOf({ teams }: Battlefield, player: number): number {
  return teams[player];
}

/** For each player, the sum of their team's figures. */
export function teamTotals({ teams }: Battlefield, figures: readonly number[]): number[] {
  return teams.map((team) =>
    figures.reduce((sum, figure, player) => (teams[player] === team ? sum + figure : sum), 0),
  );
}
