// Dual-grid autotiles. A tile lies over the point where four cells meet, and is chosen by a mask
// of which of them are inside a region: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
// Each of its pixels has a depth inside the region, which a ramp turns into a colour.
import { clamp, type Frame } from "@salient/renderer";
import { channels } from "../colour.ts";
import { CELL } from "./landscape.ts";

export type Stop = readonly [depth: number, colour: number, alpha: number];
/** A value for each point of a tile; u and v run from 0 to 1. */
export type Field = (u: number, v: number) => number;

export const FULL_MASK = 15;
export const MASKS = Array.from({ length: FULL_MASK }, (_, index) => index + 1);
const RAMP_STEPS = 512;

export function maskAt(isInside: (x: number, y: number) => boolean, x: number, y: number): number {
  const upper = Number(isInside(x - 1, y - 1)) + 2 * Number(isInside(x, y - 1));
  return upper + 4 * Number(isInside(x - 1, y)) + 8 * Number(isInside(x, y));
}

/** Samples a field at the middle of each pixel of a tile. */
export function sample(field: Field, pixels: number): Float32Array {
  const values = new Float32Array(pixels * pixels);
  for (let i = 0; i < values.length; i++) {
    values[i] = field(((i % pixels) + 0.5) / pixels, (Math.floor(i / pixels) + 0.5) / pixels);
  }
  return values;
}

/** A ramp as a table of pixels. */
export function tabulate(ramp: readonly Stop[]): Uint32Array {
  const bytes = new Uint8ClampedArray(RAMP_STEPS * 4);
  for (let step = 0; step < RAMP_STEPS; step++) {
    const depth = step / (RAMP_STEPS - 1);
    const from = ramp.findLast(([at]) => at <= depth) ?? ramp[0];
    const to = ramp.find(([at]) => at > depth) ?? from;
    const share = to === from ? 0 : (depth - from[0]) / (to[0] - from[0]);
    const [a, b] = [from, to].map(([, colour, alpha]) => [...channels(colour), alpha * 255]);
    bytes.set(
      a.map((value, i) => value + (b[i] - value) * share),
      step * 4,
    );
  }
  return new Uint32Array(bytes.buffer);
}

/** A tile that colours its depths, which `roughness` pushes about most at the region's edge. */
export function autotile(
  colours: Uint32Array,
  depths: Float32Array,
  roughness?: Float32Array,
): Frame {
  const paint = (context: CanvasRenderingContext2D): void => {
    const side = Math.sqrt(depths.length);
    const image = context.createImageData(side, side);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      const depth = depths[i];
      const rough = roughness ? depth + roughness[i] * 4 * depth * (1 - depth) : depth;
      pixels[i] = colours[Math.round(clamp(rough, 0, 1) * (RAMP_STEPS - 1))];
    }
    context.putImageData(image, 0, 0);
  };
  return { width: CELL, height: CELL, seamless: true, paint };
}

/** Depths whose contours are curves. */
export function rounded(mask: number): Field {
  const [a, b, c, d] = [1, 2, 4, 8].map((corner) => (mask & corner ? 1 : 0));
  return (u, v) => (a * (1 - u) + b * u) * (1 - v) + (c * (1 - u) + d * u) * v;
}

/** Depths whose contours are straight, so that a staircase of cells gets one diagonal edge. */
export function chamfered(mask: number): Field {
  const corners = [1, 2, 4, 8].filter((corner) => mask & corner).length;
  const cones = (bits: number, u: number, v: number): number =>
    Math.max(
      0,
      bits & 1 ? 1 - u - v : 0,
      bits & 2 ? u - v : 0,
      bits & 4 ? v - u : 0,
      bits & 8 ? u + v - 1 : 0,
    );
  if (corners === 3) return (u, v) => 1 - cones(~mask, u, v);
  if (corners === 1 || mask === 6 || mask === 9) return (u, v) => cones(mask, u, v);
  return rounded(mask);
}
