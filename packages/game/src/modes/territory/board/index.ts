export { drawMapPreview } from "./map-preview.ts";
export {
  type GhostOverlay,
  NO_OVERLAYS,
  type OrderOverlay,
  type OrderTone,
  type Overlays,
  type PathOverlay,
} from "./overlays.ts";
export { buildingPortrait, planePortrait, unitPortrait } from "./portraits.ts";
export { TerritoryBoard } from "./territory-board.ts";
