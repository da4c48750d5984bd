export { type Animator, ease } from "./animator.ts";
export { type Atlas, createCanvas, type Frame, type Painter, paintFrame } from "./atlas.ts";
export type { Camera, DragButton } from "./camera.ts";
export { CellCursor } from "./cell-cursor.ts";
export { type EffectOptions, Effects } from "./effects.ts";
export { HealthBar, placeBar } from "./health-bar.ts";
export { type Highlight, Highlights } from "./highlights.ts";
export { Label, placeText } from "./label.ts";
export {
  type Box,
  between,
  type Cell,
  clamp,
  hexLayout,
  type Layout,
  type Point,
  sameCell,
  squareLayout,
} from "./layout.ts";
export {
  type BoxEvent,
  type CellEvent,
  listenToPointer,
  type PointerHandlers,
} from "./pointer-input.ts";
export type { Insets } from "./projection.ts";
export { SpritePool } from "./sprite-pool.ts";
export { type FrameStats, Stage, type StageOptions } from "./stage.ts";
export { type Tile, TileLayer } from "./tile-layer.ts";
