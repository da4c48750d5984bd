import type { Cell } from "../../grid/grid.ts";

/** Picks the player's units on a tile, or by their ids. With both, a unit must fit both. */
export type Selection = { readonly from?: Cell; readonly units?: readonly number[] };

/** With `queue`, the units first finish what they are doing. */
export type Errand = Selection & { readonly queue?: boolean };

export type WalkOrder = { readonly order: "move" | "advance"; readonly to: Cell } & Errand;
export type HoldOrder = { readonly order: "hold" } & Selection;
export type AttackOrder = { readonly order: "attack"; readonly at: Cell } & Errand;
export type BuildOrder = {
  readonly order: "build";
  readonly type: string;
  readonly at: Cell;
} & Errand;
export type StrikeOrder = { readonly order: "strike"; readonly at: Cell };

export type YardOrder = { readonly at: Cell } & (
  | { readonly order: "recruit"; readonly type: string; readonly count?: number }
  /** Without a `type`, it stops the repeating. */
  | { readonly order: "repeat"; readonly type?: string; readonly count?: number }
  /** Without `to`, it clears the rally point. */
  | { readonly order: "rally"; readonly to?: Cell }
  /** Sends the waiting recruits home, and returns their gold. */
  | { readonly order: "dismiss" }
);

export type BattleOrder =
  WalkOrder | HoldOrder | AttackOrder | BuildOrder | StrikeOrder | YardOrder;
