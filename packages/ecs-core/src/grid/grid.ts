/** A place as people and files write it, counted from the top left. */
export type Cell = readonly [x: number, y: number];

/** A place as the simulation holds it: `y * width + x`. */
export type Tile = number;

export const NO_TILE: Tile = -1;

export interface Grid {
  /** Squares have four neighbours. Hexagons have six, and their odd rows are shifted right. */
  readonly shape: "square" | "hex";
  readonly width: number;
  readonly height: number;
}

// biome-ignore-start format: steps read best as rows
const SQUARE_STEPS: readonly Cell[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
const EVEN_ROW_HEX_STEPS: readonly Cell[] = [
  [-1, -1],
  [0, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
];
const ODD_ROW_HEX_STEPS: readonly Cell[] = [
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
// biome-ignore-end format: steps read best as rows

/** `NO_TILE` for a cell beyond the edge. */
export function tileOf({ width, height }: Grid, cell: Cell): Tile {
  const x = cell[0];
  const y = cell[1];
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : NO_TILE;
}

export function cellOf({ width }: Grid, tile: Tile): Cell {
  return [tile % width, (tile / width) | 0];
}

export function allTiles({ width, height }: Grid): Tile[] {
  return Array.from({ length: width * height }, (_, tile) => tile);
}

export function neighbours(grid: Grid, tile: Tile): Tile[] {
  const [x, y] = cellOf(grid, tile);
  const hexSteps = y % 2 === 0 ? EVEN_ROW_HEX_STEPS : ODD_ROW_HEX_STEPS;
  const found: Tile[] = [];
  for (const step of grid.shape === "hex" ? hexSteps : SQUARE_STEPS) {
    const neighbour = tileOf(grid, [x + step[0], y + step[1]]);
    if (neighbour !== NO_TILE) found.push(neighbour);
  }
  return found;
}

/** The fewest steps between two tiles, were nothing in the way: Manhattan distance on squares. */
export function distance({ shape, width }: Grid, from: Tile, to: Tile): number {
  const fromY = (from / width) | 0;
  const toY = (to / width) | 0;
  const across = to - toY * width - (from - fromY * width);
  const down = toY - fromY;
  if (shape === "square") return Math.abs(across) + Math.abs(down);
  const slanted = across - ((toY >> 1) - (fromY >> 1));
  return (Math.abs(slanted) + Math.abs(down) + Math.abs(slanted + down)) / 2;
}

/** The tiles no further than `radius` from the centre, itself included, in reading order. */
export function tilesWithin(grid: Grid, centre: Tile, radius: number): Tile[] {
  const [centreX, centreY] = cellOf(grid, centre);
  const found: Tile[] = [];
  const lastY = Math.min(grid.height - 1, centreY + radius);
  for (let y = Math.max(0, centreY - radius); y <= lastY; y++) {
    const span = grid.shape === "square" ? radius - Math.abs(y - centreY) : radius;
    const lastX = Math.min(grid.width - 1, centreX + span);
    for (let x = Math.max(0, centreX - span); x <= lastX; x++) {
      const tile = y * grid.width + x;
      if (grid.shape === "square" || distance(grid, centre, tile) <= radius) found.push(tile);
    }
  }
  return found;
}
