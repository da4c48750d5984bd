import { allTiles, cellOf, createRandom, NO_TILE, type Tile, tileOf } from "@salient/ecs-core";
import { type Frame, type Layout, squareLayout } from "@salient/renderer";
import { sideColour } from "@salient/shell";
import { Brush, INK, oval } from "@salient/shell/board";
import { type FirefightWorld, kindAt } from "../../rules/world.ts";
import type { TileKind } from "../../schema.ts";
import { CELL_SIZE } from "./soldiers.ts";
import { type Joins, painterOf, paintFloor } from "./tiles.ts";

export const YARD_MARGIN = 20;

const ALONE: Joins = { up: false, down: false, left: false, right: false };

/** The whole map. It goes by where tiles lie on the screen, so an upright board is lit alike. */
export function paintYard(brush: Brush, layout: Layout, world: FirefightWorld): void {
  const random = createRandom(world.grid.width, world.grid.height);
  const inside = `M0 0h${layout.width}v${layout.height}H0z`;
  const onTile = (tile: Tile, paint: () => void): void => {
    const { x, y } = layout.centre(cellOf(world.grid, tile));
    brush.at(x - CELL_SIZE / 2, y - CELL_SIZE / 2, 1, paint);
  };
  const tiles = allTiles(world.grid);

  brush.line(inside, INK, 30).line(inside, "#465363", 25).line(inside, "#2a3442", 12);
  for (const tile of tiles) onTile(tile, () => paintFloor(brush, random));
  for (const [team, spawns] of world.spawns.slice(0, world.players).entries()) {
    for (const tile of spawns) onTile(tile, () => paintSpawn(brush, sideColour(team)));
  }
  brush.within(inside, () => {
    paintLight(brush, layout);
    for (const tile of tiles.filter((each) => !kindAt(world, each).shoot)) {
      onTile(tile, () => brush.fill("M0 0h64l13 11v64H13L0 64z", "#0b122433"));
    }
  });
  for (const tile of tiles) {
    onTile(tile, () =>
      painterOf(kindAt(world, tile))?.(brush, joinsOf(world, layout, tile), random),
    );
  }
  brush.line(inside, INK, 3);
}

function paintSpawn(brush: Brush, colour: string): void {
  brush.fill("M2 2h60v60H2z", `${colour}26`);
  brush.line("M6 16V6h10M48 6h10v10M58 48v10H48M16 58H6V48", `${colour}bb`, 2);
}

/** A warm floodlight over the middle, and the night at the edges. */
function paintLight(brush: Brush, { width, height }: Layout): void {
  const [x, y, radius] = [width / 2, height / 2, Math.hypot(width, height) / 2];
  brush.fill(
    oval(x, y, radius),
    brush.outwards(x, y, radius, "#ffdfa044", "#ffdfa022", "#16223c18", "#0b122470"),
  );
}

function joinsOf(world: FirefightWorld, layout: Layout, tile: Tile): Joins {
  const { x, y } = layout.centre(cellOf(world.grid, tile));
  const isJoined = (across: number, down: number): boolean => {
    const cell = layout.cellAt({ x: x + across * CELL_SIZE, y: y + down * CELL_SIZE });
    const other = cell ? tileOf(world.grid, cell) : NO_TILE;
    return other !== NO_TILE && kindAt(world, other) === kindAt(world, tile);
  };
  return {
    up: isJoined(0, -1),
    down: isJoined(0, 1),
    left: isJoined(-1, 0),
    right: isJoined(1, 0),
  };
}

/** The map in miniature, in the middle of a picture of one size for all maps. */
export function thumbnailOf(world: FirefightWorld): Frame {
  const [width, height] = [150, 112];
  const layout = squareLayout(world.grid.width, world.grid.height, CELL_SIZE);
  const scale = Math.min((width - 6) / layout.width, (height - 6) / layout.height);
  return {
    width,
    height,
    paint(context: CanvasRenderingContext2D): void {
      const brush = new Brush(context);
      const [x, y] = [(width - layout.width * scale) / 2, (height - layout.height * scale) / 2];
      brush.at(x, y, scale, () => paintYard(brush, layout, world));
    },
  };
}

export function sampleOf(kind: TileKind): Frame {
  return {
    width: CELL_SIZE,
    height: CELL_SIZE,
    paint(context: CanvasRenderingContext2D): void {
      const [brush, random] = [new Brush(context), createRandom(1)];
      paintFloor(brush, random);
      painterOf(kind)?.(brush, ALONE, random);
    },
  };
}
