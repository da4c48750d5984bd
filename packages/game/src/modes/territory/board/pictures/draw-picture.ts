import { createCanvas } from "@salient/renderer";
import { sideStyle } from "@salient/shell";
import { recolour } from "./livery.ts";

/** Draws a picture as large as it fits in a square, standing on the square's lower edge. */
export function drawPicture(
  context: CanvasRenderingContext2D,
  picture: HTMLImageElement,
  side: number,
  [left, top, size]: readonly [left: number, top: number, size: number],
): void {
  const { naturalWidth, naturalHeight } = picture;
  const dyed = createCanvas(naturalWidth, naturalHeight);
  dyed.drawImage(picture, 0, 0);
  const pixels = dyed.getImageData(0, 0, naturalWidth, naturalHeight);
  recolour(pixels.data, sideStyle(side).colour);
  dyed.putImageData(pixels, 0, 0);
  const scale = size / Math.max(naturalWidth, naturalHeight);
  const [width, height] = [naturalWidth * scale, naturalHeight * scale];
  // Enlarged, a small picture is pixel art.
  context.imageSmoothingEnabled = scale < 1;
  context.imageSmoothingQuality = "high";
  context.drawImage(dyed.canvas, left + (size - width) / 2, top + size - height, width, height);
}
