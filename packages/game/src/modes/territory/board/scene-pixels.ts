import { channels, INK, mix } from "./art/colour.ts";
import { sideStyle } from "./art/sides.ts";
import type { Scene } from "./scene.ts";

const TERRITORY_ALPHA = 95;

/** Paints a scene at a pixel a tile, over a clear background: for the minimap and the far view. */
export function paintScenePixels(context: CanvasRenderingContext2D, scene: Scene): void {
  const { width, height } = context.canvas;
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const tints = palette((colour) => colour, TERRITORY_ALPHA);
  const strong = palette((colour) => colour, 255);
  const hurt = palette((colour) => mix(colour, INK, 0.35), 255);
  for (let tile = 0; tile < pixels.length; tile++) {
    const owner = scene.territory[tile];
    if (owner >= 0) pixels[tile] = tints[owner + 1];
  }
  for (const { x, y, owner } of scene.buildings) pixels[y * width + x] = hurt[owner + 1];
  for (const { x, y, owner, health } of scene.stacks) {
    pixels[y * width + x] = (health < 0.6 ? hurt : strong)[owner + 1];
  }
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
