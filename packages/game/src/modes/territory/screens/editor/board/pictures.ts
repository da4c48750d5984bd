import { type Battlefield, NOBODY } from "@salient/ecs-core";
import { createCanvas, paintFrame } from "@salient/renderer";
import { buildingPortrait, unitPortrait } from "../../../board/index.ts";
import { readLandscape } from "../../../board/read-world.ts";
import { groundFrames, groundResolution, groundTiles } from "../../../board/terrain/ground.ts";
import { CELL, wholeOf } from "../../../board/terrain/landscape.ts";
import { sceneryFrames, sceneryTiles } from "../../../board/terrain/scenery.ts";
import type { PieceList } from "../../../editor/map-file.ts";
import type { TerrainLook } from "../../../schema/art-names.ts";
import type { TerritoryTables } from "../../../schema/tables.ts";

const SWATCH = { tiles: 3, pixels: 96 };
/** These are shown as a strip across another terrain. */
const RUNS_THROUGH: Partial<Record<TerrainLook, TerrainLook>> = {
  track: "plains",
  ford: "water",
  bridge: "water",
};

const swatches = new WeakMap<TerritoryTables, string[]>();

/** A data URL, or nothing for a type that the tables lack. */
export function pieceImage(
  tables: TerritoryTables,
  list: PieceList,
  type: string,
  owner: number | null | undefined,
): string | undefined {
  if (!Object.hasOwn(tables[list], type)) return undefined;
  return (list === "units" ? unitPortrait : buildingPortrait)(tables, type, owner ?? NOBODY);
}

/** A patch of each terrain as a data URL, in the world's order. */
export function terrainImages(tables: TerritoryTables, world: Battlefield): string[] {
  const images = swatches.get(tables) ?? paintSwatches(tables, world);
  swatches.set(tables, images);
  return images;
}

function paintSwatches(tables: TerritoryTables, world: Battlefield): string[] {
  const { tiles: side, pixels } = SWATCH;
  const { styles } = readLandscape(tables, world);
  const land = { width: side, height: side, tiles: new Uint8Array(side * side), styles };
  const frames = { ...groundFrames(land), ...sceneryFrames(land) };
  // The outer half of each edge tile is cropped.
  const zoom = pixels / ((side - 1) * CELL);
  return styles.map(({ look }, terrain) => {
    const around = styles.findIndex((style) => style.look === RUNS_THROUGH[look]);
    land.tiles.fill(around < 0 ? terrain : around).fill(terrain, side, 2 * side);
    const context = createCanvas(pixels, pixels);
    context.setTransform(zoom, 0, 0, zoom, (-zoom * CELL) / 2, (-zoom * CELL) / 2);
    const whole = wholeOf(land);
    for (const { frame, x, y } of [...groundTiles(land, whole), ...sceneryTiles(land, whole)]) {
      const { width, height, anchor = { x: width / 2, y: height / 2 } } = frames[frame];
      const picture = paintFrame(frames[frame], groundResolution(land));
      context.drawImage(picture, x - anchor.x, y - anchor.y, width, height);
    }
    return context.canvas.toDataURL();
  });
}
