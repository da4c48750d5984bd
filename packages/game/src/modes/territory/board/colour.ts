import type { Aura } from "@salient/ecs-core";

export const INK = 0x161b24;
export const BRASS = 0xe8b44c;
export const WHITE = 0xffffff;

/** Green for an aura that only heals, and gold for any other. */
export function auraColour({ damage }: Aura): number {
  return damage === null ? 0x7dffb0 : 0xffd23f;
}

export function channels(colour: number): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

/** Sets a pixel of an image, but not its opacity. `set` would cost several times as much. */
export function setColour(
  pixels: Uint8ClampedArray,
  pixel: number,
  colour: readonly number[],
): void {
  pixels[pixel * 4] = colour[0];
  pixels[pixel * 4 + 1] = colour[1];
  pixels[pixel * 4 + 2] = colour[2];
}

export function mix(from: number, to: number, share: number): number {
  const target = channels(to);
  return channels(from).reduce(
    (colour, value, index) => (colour << 8) | Math.round(value + (target[index] - value) * share),
    0,
  );
}

export function css(colour: number, alpha = 1): string {
  return `rgb(${channels(colour).join(" ")} / ${alpha})`;
}
