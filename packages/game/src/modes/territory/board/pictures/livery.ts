import { channels } from "../colour.ts";

/** How far red and blue may differ in a magenta, as a share of its strength. Lossy files blur them. */
const TOLERANCE = 0.3;

/**
 * Turns the magenta in RGBA pixels into a colour. A pixel is taken for a grey plus some pure
 * magenta, so shades, highlights and soft edges carry over.
 */
export function recolour(pixels: Uint8ClampedArray, colour: number): void {
  const dye = channels(colour);
  for (let at = 0; at < pixels.length; at += 4) {
    const [red, grey, blue] = [pixels[at], pixels[at + 1], pixels[at + 2]];
    const magenta = Math.min(red, blue) - grey;
    if (magenta <= 0 || Math.abs(red - blue) > magenta * TOLERANCE) continue;
    for (const [channel, level] of dye.entries())
      pixels[at + channel] = grey + (magenta * level) / 255;
  }
}
