import type { Tile } from "../grid/grid.ts";
import type { Task } from "./components.ts";

export type PlayerState = {
  gold: number;
  /** The first turn in which an air strike is allowed. */
  nextStrikeTurn: number;
  isOut: boolean;
};

export type Batch = { type: number; count: number };

/** The orders of one recruiting building. */
export type Yard = {
  at: Tile;
  /** Paid for, and waiting to come out. */
  waiting: Batch[];
  rally: Tile | null;
  /** Bought again whenever nobody is waiting. */
  repeat: Batch | null;
  /** The rest of a repeating mix, which follows `repeat`. A mix keeps its building busy all turn. */
  mix?: Batch[];
  /** Training points towards the first recruit who waits. */
  progress?: number;
};

export type Assignment = { task: Task; goal: Tile; blueprint: number; pace?: number };

/**
 * The part of a battlefield's state that is too irregular for columns. An optional key, here or in a
 * yard, is absent while it has nothing to say, so that a match that never uses it keeps its hashes.
 */
export type BattleState = {
  players: PlayerState[];
  yards: Yard[];
  /** Ordered this turn, and not yet flown. */
  strikes: { owner: number; at: Tile }[];
  /** The tasks that follow a unit's present one, by the unit's id. */
  waypoints: Record<string, Assignment[]>;
  /** The builders who pick their own sites, by id: what they build, and the gold that they leave. */
  expanders?: Record<string, { type: number; reserve: number }>;
  /** For how many turns in a row each player has held the share of territory that wins. */
  dominance?: number[];
  /** Under fog: how many ids each player's units have taken, and then the buildings. */
  idsTaken?: number[];
  /** In a view under fog: whose it is. The other teams' gold is then unknown, and not 0. */
  viewer?: number;
  /** How the latest HQ was lost. */
  lastHqLoss: "hq-destroyed" | "hq-captured";
};

export function initialState(gold: readonly number[]): BattleState {
  return {
    players: gold.map((amount) => ({ gold: amount, nextStrikeTurn: 1, isOut: false })),
    yards: [],
    strikes: [],
    waypoints: {},
    lastHqLoss: "hq-destroyed",
  };
}
