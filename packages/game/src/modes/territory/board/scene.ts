import type { Point } from "@salient/renderer";
import { CELL } from "./terrain/landscape.ts";

/** The units on one tile, as one piece. While it walks, `x` and `y` lie between tiles. */
export interface StackPiece extends Point {
  readonly owner: number;
  readonly count: number;
  /** From 0 to 1. */
  readonly health: number;
  /** Rows of the unit table, the dearest first. */
  readonly kinds: readonly number[];
  /** How many there are of each of `kinds`. */
  readonly counts: readonly number[];
}

export interface BuildingPiece extends Point {
  readonly owner: number;
  /** A row of the building table. */
  readonly kind: number;
  readonly health: number;
  readonly capture: { readonly side: number; readonly share: number } | null;
  /** For how many more turns it is a site; 0 once it stands. */
  readonly turnsLeft: number;
}

/** What stands on the map at one moment. It is a copy, so the world may move on. */
export interface Scene {
  readonly turn: number;
  readonly stacks: readonly StackPiece[];
  readonly buildings: readonly BuildingPiece[];
  /** Whose units stand on each tile, or -1. For a large army it is far cheaper than `stacks`. */
  readonly occupants: Int8Array;
  readonly occupiedTiles: number;
  /** The tiles with a gun that is dug in, and so has its longer reach. */
  readonly dugIn: ReadonlySet<number>;
  /** Under fog, 1 on each tile that the viewer sees. */
  readonly sight: Uint8Array | null;
  /** The owner of each tile, or -1. */
  readonly territory: Int8Array;
}

/** From tiles to world units. */
export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}
