import type { Aura } from "@salient/ecs-core";
import type { Cell, Point } from "@salient/renderer";

/** Sets the colour of a line or a ping. */
export type OrderTone = "move" | "advance" | "attack" | "build" | "refused";

export interface PathOverlay {
  /** Tile by tile, from where the units stand. */
  readonly cells: readonly Cell[];
  /** Where the units will be after each turn. */
  readonly turnMarks?: readonly { readonly cell: Cell; readonly turn: number }[];
  readonly tone?: OrderTone;
}

export interface OrderOverlay {
  /** Where the units stand, then each goal in turn. */
  readonly cells: readonly Cell[];
  readonly tone: OrderTone;
}

export interface GhostOverlay {
  readonly cell: Cell;
  /** An id from the building table. */
  readonly building: string;
  readonly side: number;
  readonly allowed: boolean;
}

/** All that the interface may draw over the map. Capture progress comes from the world. */
export interface Overlays {
  readonly selection: readonly Cell[];
  readonly hover: Cell | null;
  /** In world units, as `boxDrag` gives it. */
  readonly box: { readonly from: Point; readonly to: Point } | null;
  readonly paths: readonly PathOverlay[];
  /** Standing orders, as dotted lines. */
  readonly orders: readonly OrderOverlay[];
  readonly reach: readonly Cell[];
  /** The tiles that are too near for a gun to fire on. */
  readonly deadZone: readonly Cell[];
  readonly auras: readonly { readonly cells: readonly Cell[]; readonly aura: Aura }[];
  /** Each level runs from 0 to 1. */
  readonly threat: readonly { readonly cell: Cell; readonly level: number }[];
  readonly buildSites: readonly Cell[];
  /** The building under the pointer, and those that are planned. */
  readonly ghosts: readonly GhostOverlay[];
  readonly rallies: readonly { readonly from: Cell; readonly to: Cell; readonly side: number }[];
  /** The places that allies have marked. */
  readonly pings: readonly Cell[];
  readonly reticle: { readonly cell: Cell; readonly allowed: boolean } | null;
  /** Short ASCII captions above tiles, such as a damage forecast. */
  readonly captions: readonly {
    readonly cell: Cell;
    readonly text: string;
    readonly colour?: number;
  }[];
}

export const NO_OVERLAYS: Overlays = {
  selection: [],
  hover: null,
  box: null,
  paths: [],
  orders: [],
  reach: [],
  deadZone: [],
  auras: [],
  threat: [],
  buildSites: [],
  ghosts: [],
  rallies: [],
  pings: [],
  reticle: null,
  captions: [],
};

export const TONE_COLOURS: Readonly<Record<OrderTone, number>> = {
  move: 0xffffff,
  advance: 0xffc94d,
  attack: 0xff5a4d,
  build: 0x8ff0d0,
  refused: 0xff5a4d,
};
