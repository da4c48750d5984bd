import { NOBODY } from "@salient/ecs-core";
import type { Frame, PlacedTile } from "@salient/renderer";
import { drawPicture } from "../pictures/draw-picture.ts";
import { CELL, type Landscape, type TileRange, terrainAt } from "./landscape.ts";
import { LOOKS } from "./looks.ts";
import { chance, noise } from "./scatter.ts";
import { type Dice, SCENERY_ART } from "./scenery-art.ts";

const VARIANTS = 6;

function dice(x: number, y: number): Dice {
  let rolls = 0;
  return () => chance(x, y, rolls++);
}

export function sceneryFrames({ styles }: Landscape): Record<string, Frame> {
  const builtIn = Object.entries(SCENERY_ART).flatMap(([kind, frame], row) =>
    Array.from({ length: VARIANTS }, (_, variant) => [
      `${kind} ${variant}`,
      frame(dice(variant, row)),
    ]),
  );
  const own = styles.flatMap(({ picture }, terrain) =>
    picture ? [[`own ${terrain}`, pictureFrame(picture)]] : [],
  );
  return Object.fromEntries([...builtIn, ...own]);
}

function pictureFrame(picture: HTMLImageElement): Frame {
  return {
    width: CELL,
    height: CELL,
    anchor: { x: CELL / 2, y: CELL / 2 },
    seamless: true,
    paint: (context) => drawPicture(context, picture, NOBODY, [0, 0, CELL]),
  };
}

/** Trees, peaks and reeds, from back to front. A cell's scenery depends on nothing but the map. */
export function sceneryTiles(land: Landscape, range: TileRange): PlacedTile[] {
  const tiles: PlacedTile[] = [];
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++) tiles.push(...sceneryAt(land, x, y));
  }
  return tiles.sort((a, b) => a.y - b.y);
}

function* sceneryAt(land: Landscape, x: number, y: number): Generator<PlacedTile> {
  const terrain = terrainAt(land, x, y);
  if (land.styles[terrain].picture) {
    yield { frame: `own ${terrain}`, x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
    return;
  }
  const isInner = [-1, 1].every(
    (step) => terrainAt(land, x + step, y) === terrain && terrainAt(land, x, y + step) === terrain,
  );
  const roll = dice(x, y);
  for (const sprinkle of LOOKS[land.styles[terrain].look].scenery) {
    const kinds = (isInner && sprinkle.inner) || sprinkle.kinds;
    const shift = (sprinkle.stagger ?? 0) * (y % 2 ? 1 : -1);
    const astray = (): number => (roll() * 2 - 1) * sprinkle.jitter;
    for (const [across, down] of sprinkle.spots) {
      if (kinds.length === 0 || roll() > sprinkle.likelihood) continue;
      const kind = kinds[Math.floor((0.6 * noise(x / 5, y / 5) + 0.4 * roll()) * kinds.length)];
      yield {
        frame: `${kind} ${Math.floor(roll() * VARIANTS)}`,
        x: (x + 0.5 + across + shift + astray()) * CELL,
        y: (y + 0.5 + down + astray()) * CELL,
      };
    }
  }
}
