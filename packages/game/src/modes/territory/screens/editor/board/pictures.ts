import type { Battlefield } from "@salient/ecs-core";
import { NOBODY } from "@salient/ecs-core";
import { createCanvas, paintFrame } from "@salient/renderer";
import { css } from "../../../board/colour.ts";
import { buildingPortrait, unitPortrait } from "../../../board/index.ts";
import { readLandscape } from "../../../board/read-world.ts";
import { CELL, stained, wholeOf } from "../../../board/terrain/landscape.ts";
import { LOOKS } from "../../../board/terrain/looks.ts";
import { sceneryFrames, sceneryTiles } from "../../../board/terrain/scenery.ts";
import type { PieceList } from "../../../editor/map-file.ts";
import type { TerritoryTables } from "../../../schema/tables.ts";

const SWATCH = { tiles: 2, pixels: 96 };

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
  const { tiles: side, pixels } = SWATCH;
  const { styles } = readLandscape(tables, world);
  const land = { width: side, height: side, tiles: new Uint8Array(side * side), styles };
  const frames = sceneryFrames(land);
  const zoom = pixels / (side * CELL);
  return styles.map((style, terrain) => {
    const context = createCanvas(pixels, pixels);
    context.fillStyle = css(stained(LOOKS[style.look].colour, style));
    context.fillRect(0, 0, pixels, pixels);
    land.tiles.fill(terrain);
    for (const { frame, x, y } of sceneryTiles(land, wholeOf(land))) {
      const { anchor = { x: 0, y: 0 } } = frames[frame];
      context.drawImage(
        paintFrame(frames[frame], zoom),
        (x - anchor.x) * zoom,
        (y - anchor.y) * zoom,
      );
    }
    return context.canvas.toDataURL();
  });
}
