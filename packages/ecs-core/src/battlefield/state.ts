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
};

export type Assignment = { task: Task; goal: Tile; blueprint: number };

/** The part of a battlefield's state that is too irregular for columns. */
export type BattleState = {
  players: PlayerState[];
  yards: Yard[];
  /** Ordered this turn, and not yet flown. */
  strikes: { owner: number; at: Tile }[];
  /** The tasks that follow a unit's present one, by the unit's id. */
  waypoints: Record<string, Assignment[]>;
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
