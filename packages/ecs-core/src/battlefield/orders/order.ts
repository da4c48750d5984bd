import type { Cell } from "../../grid/grid.ts";

/** Picks the player's units on a tile, or by their ids. With both, a unit must fit both. */
export type Selection = { readonly from?: Cell; readonly units?: readonly number[] };

/** With `queue`, the units first finish what they are doing. */
export type Errand = Selection & { readonly queue?: boolean };

export type WalkOrder = {
  readonly order: "move" | "advance";
  readonly to: Cell;
  /** The units walk at the pace of the slowest. */
  readonly together?: boolean;
} & Errand;
export type HoldOrder = { readonly order: "hold" } & Selection;
export type AttackOrder = {
  readonly order: "attack";
  readonly at: Cell;
  readonly together?: boolean;
} & Errand;
export type BuildOrder = {
  readonly order: "build";
  readonly type: string;
  readonly at: Cell;
} & Errand;
/** The builders pick one site after another, and leave `reserve` gold unspent. */
export type ExpandOrder = {
  readonly order: "expand";
  readonly type: string;
  readonly reserve?: number;
} & Selection;
export type StrikeOrder = { readonly order: "strike"; readonly at: Cell };

export type Recruits = { readonly type: string; readonly count?: number };

export type YardOrder = { readonly at: Cell } & (
  | { readonly order: "recruit"; readonly type: string; readonly count?: number }
  /** The batches of a `mix` are bought in turn. With neither that nor a `type`, it stops the repeating. */
  | {
      readonly order: "repeat";
      readonly type?: string;
      readonly count?: number;
      readonly mix?: readonly Recruits[];
    }
  /** Without `to`, it clears the rally point. */
  | { readonly order: "rally"; readonly to?: Cell }
  /** Sends the waiting recruits home, and returns their gold. */
  | { readonly order: "dismiss" }
);

export type BattleOrder =
  WalkOrder | HoldOrder | AttackOrder | BuildOrder | ExpandOrder | StrikeOrder | YardOrder;
