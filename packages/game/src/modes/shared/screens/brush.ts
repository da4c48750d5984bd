import type { Point } from "@salient/renderer";

export type Paint = string | CanvasGradient;

/** The outline of every figure. */
export const INK = "#171a24";

/** SVG path data, or a path already made. */
type Outline = string | Path2D;

/** A few short strokes over Canvas 2D, for flat figures with crisp outlines. */
export class Brush {
  readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  fill(outline: Outline, paint: Paint): this {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(outline));
    return this;
  }

  line(outline: Outline, paint: Paint = INK, width = 2): this {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(outline));
    return this;
  }

  /** A filled, outlined shape. What `detail` paints is clipped to it, under the outline. */
  shape(outline: Outline, paint: Paint, detail?: () => void, width = 2.4): this {
    this.fill(outline, paint);
    if (detail) this.within(outline, detail);
    return this.line(outline, INK, width);
  }

  within(outline: Outline, draw: () => void): this {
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

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}z`;
}
