import type { Frame, PlacedTile } from "@salient/renderer";
import { fill, oval, stroke } from "@salient/shell/board";
import { TERRAIN_LOOKS } from "../../schema/art-names.ts";
import { css, WHITE } from "../colour.ts";
import {
  autotile,
  type Field,
  FULL_MASK,
  MASKS,
  maskAt,
  rounded,
  sample,
  tabulate,
} from "./autotile.ts";
import { CELL, type Landscape, stained, type TileRange, terrainAt } from "./landscape.ts";
import { isWet, LOOKS } from "./looks.ts";
import { chance } from "./scatter.ts";
import { wayFrames } from "./way-art.ts";
import { wayTiles } from "./ways.ts";

/** Edges repeat only after this many tiles, in any direction. */
const VARIANTS = 5;
const variantAt = (x: number, y: number): number => (x + 2 * y) % VARIANTS;

/** Wave numbers (a, b) with b = 2a modulo 5: such waves line up between any two neighbouring variants. */
const WAVES = [
  [1, 2],
  [2, -1],
  [3, 1],
  [-1, 3],
  [4, 3],
  [3, -4],
  [5, 5],
  [7, -1],
  [1, 7],
  [8, 6],
  [6, -8],
  [13, 1],
  [-2, 16],
  [14, 13],
  [17, -11],
];

function roughness(variant: number): Field {
  return (u, v) => {
    let sum = 0;
    for (const [a, b] of WAVES) {
      const phase = (a * (u + variant) + b * v) / VARIANTS + chance(a, b);
      sum += (0.05 * Math.sin(2 * Math.PI * phase)) / Math.max(1, Math.sqrt(a * a + b * b) / 4.5);
    }
    return sum;
  };
}

/** The terrains that are painted over the grass, lowest first. */
function layersOf({ styles }: Landscape): number[] {
  const rank = (terrain: number): number => TERRAIN_LOOKS.indexOf(styles[terrain].look);
  return [...styles.keys()]
    .filter((terrain) => styles[terrain].look !== "plains" || styles[terrain].stain !== null)
    .filter((terrain) => LOOKS[styles[terrain].look].ramp.length > 0)
    .sort((a, b) => rank(a) - rank(b));
}

/** Pixels a world unit: less when a mod has so many terrains that they would not fit one texture. */
export function groundResolution({ styles }: Landscape): number {
  if (styles.length <= 12) return 1.5;
  return styles.length <= 40 ? 0.75 : 0.125;
}

export function groundFrames(land: Landscape): Record<string, Frame> {
  const pixels = CELL * groundResolution(land);
  const rough = Array.from({ length: VARIANTS }, (_, variant) =>
    sample(roughness(variant), pixels),
  );
  const depths = MASKS.map((mask) => sample(rounded(mask), pixels));
  const frames = wayFrames(land);
  for (const variant of rough.keys()) frames[`grass ${variant}`] = grass(variant);
  for (const terrain of layersOf(land)) {
    const style = land.styles[terrain];
    const colours = tabulate(
      LOOKS[style.look].ramp.map(([depth, colour, alpha]) => [
        depth,
        stained(colour, style),
        alpha,
      ]),
    );
    for (const mask of MASKS) {
      rough.forEach((variant, index) => {
        frames[`${terrain} ${mask} ${index}`] = autotile(colours, depths[mask - 1], variant);
      });
    }
  }
  return frames;
}

export function groundTiles(land: Landscape, range: TileRange): PlacedTile[] {
  const water = land.styles.findIndex(({ look }) => look === "water");
  const beneath = land.styles.map(({ look }) => (look !== "water" && isWet(look) ? water : -1));
  const layers = layersOf(land).map((terrain) => ({
    terrain,
    covers(x: number, y: number): boolean {
      const here = terrainAt(land, x, y);
      return here === terrain || beneath[here] === terrain;
    },
  }));
  const tiles: PlacedTile[] = [];
  for (let y = range.top; y <= range.bottom; y++) {
    for (let x = range.left; x <= range.right; x++) {
      const variant = variantAt(x, y);
      const frames = [`grass ${variant}`];
      for (const { terrain, covers } of layers) {
        const mask = maskAt(covers, x, y);
        if (mask === FULL_MASK && beneath[terrain] < 0) frames.length = 0;
        if (mask) frames.push(`${terrain} ${mask} ${variant}`);
      }
      for (const frame of frames) tiles.push({ frame, x: x * CELL, y: y * CELL });
    }
  }
  return tiles.concat(wayTiles(land, range));
}

/** Dabs of paint, and the faint lines between cells. */
function grass(variant: number): Frame {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.fillStyle = css(LOOKS.plains.colour);
    context.fillRect(0, 0, CELL, CELL);
    for (let dab = 0; dab < 26; dab++) {
      const [x, y, size] = [0, 1, 2].map((salt) => chance(variant, dab, salt));
      const colour = dab % 2 ? css(0xd6dc84, 0.13) : css(0x5f9048, 0.09);
      const radius = 2 + size * 6;
      fill(
        context,
        colour,
        oval(radius + x * (CELL - 2 * radius), 3 + y * (CELL - 6), radius, radius * 0.38),
      );
    }
    stroke(context, css(0x2c4a28, 0.1), 1.2, "M32 0v64M0 32h64");
    stroke(context, css(WHITE, 0.05), 1, "M33 0v64M0 33h64");
  };
  return { width: CELL, height: CELL, seamless: true, paint };
}
