// Boards on PixiJS. Nothing here knows any rules.

// The stage, and where things lie on it.
export { type FrameStats, Stage, type StageOptions } from "./stage.ts";
export type { Camera, DragButton } from "./camera.ts";
export type { Insets } from "./projection.ts";
export {
  between,
  type Box,
  type Cell,
  clamp,
  hexLayout,
  type Layout,
  type Point,
  sameCell,
  squareLayout,
} from "./layout.ts";

// Pictures, and the layers that show them.
export { type Atlas, createCanvas, type Frame, type Painter, paintFrame } from "./atlas.ts";
export { type PlacedTile, TileLayer } from "./tile-layer.ts";
export { SpritePool } from "./sprite-pool.ts";
export { type Highlight, Highlights } from "./highlights.ts";
export { Label, placeText } from "./label.ts";
export { HealthBar, placeBar } from "./health-bar.ts";

// Animation.
export { type Animator, ease } from "./animator.ts";
export { type EffectOptions, Effects } from "./effects.ts";

// Input.
export {
  type BoxEvent,
  type CellEvent,
  listenToPointer,
  type PointerHandlers,
} from "./pointer-input.ts";
export { CellCursor } from "./cell-cursor.ts";
