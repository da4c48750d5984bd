import { FIRST_PIECE, type Match, type Order, type Snapshot } from "@salient/ecs-core";

/** A match between two turns, as plain data. It never changes, and any thread can go on from it. */
export interface Position {
  readonly snapshot: Snapshot;
  readonly hash: string;
  /** The players who may give orders. */
  readonly active: readonly number[];
  /** For each player, the one who stands for their team. */
  readonly teams: readonly number[];
  /** While it has, nobody may be given anything but their own view of it. */
  readonly hasFog: boolean;
  readonly tiles: number;
  readonly pieces: number;
}

/** A position as one seat has it, or a spectator. */
export interface Stance {
  readonly position: Position;
  readonly player: number | null;
  readonly pending: readonly Order[];
}

export function positionOf(match: Match): Position {
  const { mode, world } = match;
  const { grid, registry, players } = world;
  return {
    snapshot: match.snapshot(),
    hash: match.hash(),
    active: [...match.activePlayers()],
    teams: Array.from({ length: players }, (_, player) => mode.teamOf?.(world, player) ?? player),
    hasFog: mode.hasFog?.(world) ?? false,
    tiles: grid.width * grid.height,
    pieces: registry.size - FIRST_PIECE,
  };
}
