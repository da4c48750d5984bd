import { type Random, randomFraction } from "@salient/ecs-core";
import type { Frame } from "@salient/renderer";
import { fill, type Paint, stroke } from "./canvas.ts";

/** The outline of every figure. */
export const INK = "#171a24";

/** A few short strokes over Canvas 2D, for flat figures with crisp outlines. */
export class Brush {
  readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  fill(outline: string, paint: Paint): this {
    fill(this.context, paint, outline);
    return this;
  }

  line(outline: string, paint: Paint = INK, width = 2): this {
    stroke(this.context, paint, width, outline);
    return this;
  }

  /** A filled, outlined shape. What `detail` paints is clipped to it, under the outline. */
  shape(outline: string, paint: Paint, detail?: () => void, width = 2.4): this {
    this.fill(outline, paint);
    if (detail) this.within(outline, detail);
    return this.line(outline, INK, width);
  }

  within(outline: string, draw: () => void): this {
    this.context.save();
    this.context.clip(new Path2D(outline));
    draw();
    this.context.restore();
    return this;
  }

  /** Draws with the origin moved to (x, y), and scaled. */
  at(x: number, y: number, scale: number, draw: () => void): this {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
    return this;
  }

  /** Colours spread evenly from one height down to another. */
  downwards(top: number, bottom: number, ...colours: readonly string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(0, top, 0, bottom), colours);
  }

  /** Colours spread evenly from a point out to a radius. */
  outwards(x: number, y: number, radius: number, ...colours: readonly string[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), colours);
  }
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}

/** A frame that is painted with a brush. */
export function brushed(box: Omit<Frame, "paint">, draw: (brush: Brush) => void): Frame {
  return { ...box, paint: (context) => draw(new Brush(context)) };
}

/** A random offset of up to `reach` either way, so that what repeats looks hand-made. */
export function jitter(random: Random, reach: number): number {
  return (randomFraction(random) - 0.5) * 2 * reach;
}
