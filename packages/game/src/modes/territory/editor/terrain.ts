// The shapes that the terrain tools cover, and the painting of them.
import {
  type Cell,
  cellOf,
  type Grid,
  NO_TILE,
  neighbours,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import { gridOf, type MapFile } from "./map-file.ts";
import { imagesOf, SYMMETRIES, type Symmetry, type Transform } from "./symmetry.ts";

/** The cells from one to another, each sharing a side with the last, so that a road can be walked. */
export function lineBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  const cells: Cell[] = [[fromX, fromY]];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((1 + 2 * x) * down < (1 + 2 * y) * across) x++;
    else y++;
    cells.push([fromX + x * Math.sign(toX - fromX), fromY + y * Math.sign(toY - fromY)]);
  }
  return cells;
}

/** What a round brush, `size` tiles across, covers along a path. */
export function brushTiles(grid: Grid, path: readonly Cell[], size: number): Tile[] {
  const middle = (size - 1) / 2;
  const radius = size / 2;
  const tiles = new Set<Tile>();
  for (let down = 0; down < size; down++) {
    for (let across = 0; across < size; across++) {
      const [dx, dy] = [across - middle, down - middle];
      if (dx * dx + dy * dy > radius * radius) continue;
      const [right, below] = [across - Math.floor(middle), down - Math.floor(middle)];
      for (const [x, y] of path) tiles.add(tileOf(grid, [x + right, y + below]));
    }
  }
  tiles.delete(NO_TILE);
  return [...tiles];
}

export function rectangleTiles({ width }: Grid, [fromX, fromY]: Cell, [toX, toY]: Cell): Tile[] {
  const tiles: Tile[] = [];
  for (let y = Math.min(fromY, toY); y <= Math.max(fromY, toY); y++) {
    for (let x = Math.min(fromX, toX); x <= Math.max(fromX, toX); x++) tiles.push(y * width + x);
  }
  return tiles;
}

/** The tiles that can be reached from one, side by side, through those that are `open`. */
export function flood(
  { width, height }: Grid,
  start: Tile,
  isOpen: (tile: Tile) => boolean,
): Tile[] {
  const isSeen = new Uint8Array(width * height);
  const found = [start];
  isSeen[start] = 1;
  const visit = (tile: Tile): void => {
    if (!isSeen[tile] && isOpen(tile)) found.push(tile);
    isSeen[tile] = 1;
  };
  for (const tile of found) {
    const x = tile % width;
    if (x > 0) visit(tile - 1);
    if (x < width - 1) visit(tile + 1);
    if (tile >= width) visit(tile - width);
    if (tile < isSeen.length - width) visit(tile + width);
  }
  return found;
}

/** The patch of one terrain that a cell lies in. */
export function patchTiles(file: MapFile, cell: Cell): Tile[] {
  const grid = gridOf(file);
  const symbols = symbolsOf(file);
  const start = tileOf(grid, cell);
  return flood(grid, start, (tile) => symbols[tile] === symbols[start]);
}

export function withImages(symmetry: Symmetry, grid: Grid, tiles: readonly Tile[]): Tile[] {
  const transforms: readonly Transform[] = SYMMETRIES[symmetry].transforms;
  return transforms
    .flatMap((transform) =>
      transform.back
        ? nearestImage(transform, grid, tiles)
        : tiles.map((tile) => tileOf(grid, transform.cell(cellOf(grid, tile), grid))),
    )
    .filter((tile) => tile !== NO_TILE);
}

/** Turned tile by tile, a lake would have holes and a road would have gaps. */
function nearestImage(
  { cell, back = cell }: Transform,
  grid: Grid,
  tiles: readonly Tile[],
): Tile[] {
  const source = new Set(tiles);
  const imageOf = (tile: Tile): Cell => cell(cellOf(grid, tile), grid);
  const image = new Set(tiles.map((tile) => tileOf(grid, imageOf(tile))));
  for (const tile of [...image].filter((found) => found !== NO_TILE)) {
    for (const next of neighbours(grid, tile))
      if (source.has(tileOf(grid, back(cellOf(grid, next), grid)))) image.add(next);
  }
  for (const tile of tiles) {
    for (const next of neighbours(grid, tile).filter((other) => source.has(other))) {
      const [[x, y], [nextX, nextY]] = [imageOf(tile), imageOf(next)];
      const corners = [tileOf(grid, [x, nextY]), tileOf(grid, [nextX, y])];
      if (!corners.some((corner) => image.has(corner))) image.add(corners[0]);
    }
  }
  return [...image];
}

export function paint(file: MapFile, tiles: readonly Tile[], symbol: string): MapFile {
  const symbols = symbolsOf(file);
  for (const tile of tiles) symbols[tile] = symbol;
  return withSymbols(file, symbols);
}

/** Gives every tile the terrain of the first of its copies, in reading order. */
export function makeSymmetric(file: MapFile, symmetry: Symmetry): MapFile {
  const grid = gridOf(file);
  const symbols = symbolsOf(file);
  const firstOf = (tile: Tile): Tile =>
    Math.min(...imagesOf(symmetry, grid, cellOf(grid, tile)).map(({ at }) => tileOf(grid, at)));
  const copied = symbols.map((_, tile) => symbols[firstOf(tile)]);
  return withSymbols(file, copied);
}

/** One for each tile. A row that is too long is cut, and one that is too short goes on as it ends. */
export function symbolsOf(file: MapFile): string[] {
  const { width } = gridOf(file);
  const symbols: string[] = [];
  for (const [...row] of file.map) {
    for (let x = 0; x < width; x++) symbols.push(row[Math.min(x, row.length - 1)]);
  }
  return symbols;
}

function withSymbols(file: MapFile, symbols: readonly string[]): MapFile {
  const { width } = gridOf(file);
  return {
    ...file,
    map: file.map.map((_, y) => symbols.slice(y * width, (y + 1) * width).join("")),
  };
}
