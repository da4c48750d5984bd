import type { TerrainLook } from "../../schema/art-names.ts";
import { mix } from "../colour.ts";

/** World units a tile. All the art is drawn to this size. */
export const CELL = 64;

export interface TerrainStyle {
  readonly look: TerrainLook;
  /** Stains the ground, to tell this terrain from another with the same look. */
  readonly stain: number | null;
  /** A mod's picture, which stands on each tile in place of the look's trees and rocks. */
  readonly picture?: HTMLImageElement;
}

export interface Landscape {
  readonly width: number;
  readonly height: number;
  /** For each tile, row by row, its place in `styles`. */
  readonly tiles: Uint8Array;
  readonly styles: readonly TerrainStyle[];
}

/** Tiles from `left` and `top` up to, but without, `right` and `bottom`. */
export interface TileRange {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function wholeOf({ width, height }: Landscape): TileRange {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** Beyond the map's edge, the nearest tile goes on. */
export function terrainAt({ width, height, tiles }: Landscape, x: number, y: number): number {
  const row = Math.max(0, Math.min(y, height - 1));
  return tiles[row * width + Math.max(0, Math.min(x, width - 1))];
}

export function lookAt(land: Landscape, x: number, y: number): TerrainLook {
  return land.styles[terrainAt(land, x, y)].look;
}

export function stained(colour: number, { stain }: TerrainStyle): number {
  return stain === null ? colour : mix(colour, stain, 0.45);
}
