import { sideStyle } from "@salient/shell";
import { channels, mix, WHITE } from "./colour.ts";
import type { Scene } from "./scene.ts";

const TERRITORIES = palette((colour) => colour, 95);
const UNITS = palette((colour) => colour, 255);
const BUILDINGS = palette((colour) => mix(colour, WHITE, 0.6), 255);
/** By whether the tile is in sight. */
const FOG = new Uint32Array(
  Uint8Array.from([135, 0].flatMap((alpha) => [...channels(0x141c30), alpha])).buffer,
);

/** Paints a scene at a pixel a tile, over a clear background: for the minimap and the far view. */
export function paintScenePixels(
  context: CanvasRenderingContext2D,
  scene: Scene,
  withPieces = true,
): void {
  const { width, height } = context.canvas;
  const { territory, occupants, buildings } = scene;
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let tile = 0; tile < pixels.length; tile++) {
    if (withPieces && occupants[tile] >= 0) pixels[tile] = UNITS[occupants[tile] + 1];
    else if (territory[tile] >= 0) pixels[tile] = TERRITORIES[territory[tile] + 1];
  }
  for (const { x, y, owner } of withPieces ? buildings : [])
    pixels[y * width + x] = BUILDINGS[owner + 1];
  context.putImageData(image, 0, 0);
}

/** Paints the fog at a pixel a tile, over a clear background. */
export function paintFog(context: CanvasRenderingContext2D, sight: Uint8Array): void {
  const image = context.createImageData(context.canvas.width, context.canvas.height);
  new Uint32Array(image.data.buffer).set(Uint32Array.from(sight, (isSeen) => FOG[isSeen]));
  context.putImageData(image, 0, 0);
}

/** One pixel for neutral, then one for each side. */
function palette(shade: (colour: number) => number, alpha: number): Uint32Array {
  const bytes = [-1, 0, 1, 2, 3].flatMap((side) => [
    ...channels(shade(sideStyle(side).colour)),
    alpha,
  ]);
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}
