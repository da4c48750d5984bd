import type { Point } from "@salient/renderer";
import type { BuildingPiece, StackPiece } from "./scene.ts";

export interface March {
  readonly piece: StackPiece;
  /** Tile by tile, from start to end. */
  readonly path: readonly Point[];
}

export interface Shot {
  readonly kind: number;
  readonly from: Point;
  readonly to: Point;
}

/** A turn as the eye follows it: first the walking, then the firing, then what came of it. */
export interface Story {
  /** The units that stood still, and those that walked. */
  readonly waiting: readonly StackPiece[];
  readonly marches: readonly March[];
  /** Every stack after the walking and before the firing. */
  readonly engaged: readonly StackPiece[];
  readonly shots: readonly Shot[];
  readonly strikes: readonly {
    readonly side: number;
    readonly base: Point;
    readonly target: Point;
  }[];
  /** Hit points lost, by tile. */
  readonly wounds: readonly (Point & { readonly damage: number })[];
  readonly dead: readonly StackPiece[];
  readonly recruited: readonly StackPiece[];
  readonly built: readonly BuildingPiece[];
  /** The sites that become buildings. */
  readonly completed: readonly BuildingPiece[];
  readonly fallen: readonly BuildingPiece[];
  readonly captured: readonly BuildingPiece[];
}
