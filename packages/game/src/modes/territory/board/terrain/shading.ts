import { clamp, createCanvas } from "@salient/renderer";
import type { TerrainLook } from "../../schema/art-names.ts";
import { channels, setColour } from "../colour.ts";
import type { Landscape } from "./landscape.ts";
import { isWet, LOOKS } from "./looks.ts";
import { noise } from "./scatter.ts";

const SUNLIGHT = channels(0xfff0a8);
const SHADE = channels(0x1d4a42);
const DEEP_WATER = channels(0x1c5688);

/**
 * A translucent wash for the whole map, a pixel a tile: sunlit and shaded slopes, deep water, and
 * broad patches of light that hide the repetition of the tiles.
 */
export function paintShading(land: Landscape): HTMLCanvasElement {
  const { width, height } = land;
  const heights = blur(
    land,
    perTile(land, (look) => LOOKS[look].height),
  );
  const wet = perTile(land, (look) => Number(isWet(look)));
  const depths = blur(land, blur(land, wet));
  const image = new ImageData(width, height);
  const { data } = image;
  for (let tile = 0; tile < wet.length; tile++) {
    const x = tile % width;
    const y = Math.floor(tile / width);
    const slope = read(land, heights, x + 1, y + 1) - read(land, heights, x - 1, y - 1);
    const patches = noise(x / 6, y / 6) + 0.5 * noise(x / 2.5, y / 2.5) - 0.75;
    const light = clamp(slope * 0.16 + patches * 0.26, -0.22, 0.28);
    const depth = land.styles[land.tiles[tile]].look === "water" ? depths[tile] : 0;
    const alpha = wet[tile] ? Math.max(0, depth - 0.5) * (1.25 - light) : Math.abs(light);
    const dry = light > 0 ? SUNLIGHT : SHADE;
    setColour(data, tile, wet[tile] ? DEEP_WATER : dry);
    data[tile * 4 + 3] = alpha * 255;
  }
  const context = createCanvas(width, height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

function perTile(
  { tiles, styles }: Landscape,
  measure: (look: TerrainLook) => number,
): Float32Array {
  const values = styles.map(({ look }) => measure(look));
  const grid = new Float32Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) grid[tile] = values[tiles[tile]];
  return grid;
}

function read({ width, height }: Landscape, grid: Float32Array, x: number, y: number): number {
  return grid[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)];
}

function blur({ width }: Landscape, grid: Float32Array): Float32Array {
  const across = new Float32Array(grid.length);
  const down = new Float32Array(grid.length);
  for (let tile = 0, x = 0; tile < grid.length; tile++, x = x + 1 < width ? x + 1 : 0) {
    const left = grid[x > 0 ? tile - 1 : tile];
    across[tile] = (left + grid[tile] + grid[x + 1 < width ? tile + 1 : tile]) / 3;
  }
  for (let tile = 0; tile < grid.length; tile++) {
    const above = across[tile >= width ? tile - width : tile];
    down[tile] =
      (above + across[tile] + across[tile + width < grid.length ? tile + width : tile]) / 3;
  }
  return down;
}
