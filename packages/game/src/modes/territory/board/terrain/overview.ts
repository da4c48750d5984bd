import { clamp, createCanvas, paintFrame } from "@salient/renderer";
import type { TerrainLook } from "../../schema/art-names.ts";
import { channels, setColour } from "../colour.ts";
import { CELL, type Landscape, stained, terrainAt, wholeOf } from "./landscape.ts";
import { isWet, LOOKS } from "./looks.ts";
import { noise } from "./scatter.ts";
import { sceneryFrames, sceneryTiles } from "./scenery.ts";
import { paintShading } from "./shading.ts";
import { wayFrames } from "./way-art.ts";
import { wayTiles } from "./ways.ts";

const BEACH = channels(0xe9d9a0);
const TARGET_PIXELS = 512;
/** Below this many pixels a tile, a tree would be a smudge. */
const SCENERY_PIXELS = 6;
/** What shows around a picture that does not fill its tile. */
const BENEATH: Partial<Record<TerrainLook, TerrainLook>> = { track: "plains", bridge: "water" };

/** The whole map as one small picture: for the minimap, and for a board seen from far away. */
export function paintOverview(
  land: Landscape,
  scale = clamp(Math.floor(TARGET_PIXELS / Math.max(land.width, land.height)), 1, 12),
  shading = paintShading(land),
): HTMLCanvasElement {
  const context = createCanvas(land.width * scale, land.height * scale);
  context.putImageData(paintColours(land, scale), 0, 0);
  context.drawImage(shading, 0, 0, context.canvas.width, context.canvas.height);
  if (scale >= SCENERY_PIXELS) stampScenery(context, land, scale / CELL);
  return context.canvas;
}

function paintColours(land: Landscape, scale: number): ImageData {
  const image = new ImageData(land.width * scale, land.height * scale);
  const colours = land.styles.map((style) => {
    const look = (scale >= SCENERY_PIXELS && BENEATH[style.look]) || style.look;
    return channels(stained(LOOKS[look].colour, style));
  });
  const wet = land.styles.map(({ look }) => isWet(look));
  const at = (x: number, y: number): number => terrainAt(land, Math.floor(x), Math.floor(y));
  const wander = scale > 2 ? 0.8 : 0;
  const isShore = (x: number, y: number, step: number): boolean =>
    wet[at(x + step, y)] || wet[at(x, y + step)];
  const { width, height, data } = image;
  data.fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const u = ((pixel % width) + 0.5) / scale;
    const v = (Math.floor(pixel / width) + 0.5) / scale;
    const x = u + (wander && wander * (noise(u * 1.3, v * 1.3) - 0.5));
    const y = v + (wander && wander * (noise(v * 1.3 + 99, u * 1.3) - 0.5));
    const terrain = at(x, y);
    const isBeach = !wet[terrain] && (isShore(x, y, -0.28) || isShore(x, y, 0.28));
    setColour(data, pixel, isBeach ? BEACH : colours[terrain]);
  }
  return image;
}

function stampScenery(context: CanvasRenderingContext2D, land: Landscape, zoom: number): void {
  const frames = { ...wayFrames(land), ...sceneryFrames(land) };
  const whole = wholeOf(land);
  const pictures: Record<string, HTMLCanvasElement> = {};
  for (const { frame, x, y } of [...wayTiles(land, whole), ...sceneryTiles(land, whole)]) {
    const { width, height, anchor = { x: width / 2, y: height / 2 } } = frames[frame];
    pictures[frame] ??= paintFrame(frames[frame], zoom);
    context.drawImage(pictures[frame], (x - anchor.x) * zoom, (y - anchor.y) * zoom);
  }
}
