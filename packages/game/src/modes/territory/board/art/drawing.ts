import { fill, stroke } from "@salient/shell/board";
import { css, INK } from "../colour.ts";

/** A fixed colour, or one of the owner's three. */
export type Paint = number | "colour" | "light" | "dark";

export interface Part {
  readonly paint: Paint;
  /** SVG path data. */
  readonly path: string;
  /** Makes the path a line of this width rather than an area. */
  readonly width?: number;
  /** A detail has no outline of its own. */
  readonly isDetail?: boolean;
}

export type Livery = Readonly<Record<Exclude<Paint, number>, number>>;

export const area = (paint: Paint, path: string): Part => ({ paint, path });
export const line = (paint: Paint, width: number, path: string): Part => ({ paint, path, width });
export const detail = (paint: Paint, path: string, width?: number): Part => ({
  paint,
  path,
  width,
  isDetail: true,
});

/** The same shape at each of several places. */
export function repeat(places: readonly number[], shape: (place: number) => string): string {
  return places.map(shape).join("");
}

const OUTLINE = 5.4;
const INNER_LINE = 1.8;

/** A pale edge outside the outline, which lifts a figure off woods and off the building behind it. */
export function paintHalo(context: CanvasRenderingContext2D, parts: readonly Part[]): void {
  for (const { path, width = 0, isDetail } of parts) {
    if (!isDetail) stroke(context, css(0xfffae6, 0.3), width + OUTLINE + 3, path);
  }
}

/** Paints parts from back to front, with a heavy line around the whole and a fine one around each. */
export function paintParts(
  context: CanvasRenderingContext2D,
  parts: readonly Part[],
  livery: Livery,
): void {
  for (const { path, width = 0, isDetail } of parts) {
    if (!isDetail) stroke(context, css(INK), width + OUTLINE, path);
  }
  for (const { paint, path, width, isDetail } of parts) {
    const style = css(typeof paint === "number" ? paint : livery[paint]);
    if (!isDetail) stroke(context, css(INK, 0.85), (width ?? 0) + INNER_LINE, path);
    if (width) stroke(context, style, width, path);
    else fill(context, style, path);
  }
}
