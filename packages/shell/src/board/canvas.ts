// What every game's art is painted with. A shape is SVG path data, so shapes join with `+`.
import type { Point } from "@salient/renderer";

export type Paint = string | CanvasGradient;

export function oval(x: number, y: number, across: number, down = across): string {
  const half = (by: number): string => `a${across} ${down} 0 1 1 ${by} 0`;
  return `M${x - across} ${y}${half(2 * across)}${half(-2 * across)}z`;
}

export function rect(x: number, y: number, width: number, height: number, radius = 0): string {
  const [w, h, r] = [width - 2 * radius, height - 2 * radius, radius];
  const turn = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${w}${turn(r, r)}v${h}${turn(-r, r)}h${-w}${turn(-r, -r)}v${-h}${turn(r, -r)}z`;
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}z`;
}

export function fill(context: CanvasRenderingContext2D, paint: Paint, shape: string): void {
  context.fillStyle = paint;
  context.fill(new Path2D(shape));
}

export function stroke(
  context: CanvasRenderingContext2D,
  paint: Paint,
  width: number,
  shape: string,
): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke(new Path2D(shape));
}
