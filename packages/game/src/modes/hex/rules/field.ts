import {
  allTiles,
  cellOf,
  createRandom,
  type Grid,
  type MatchConfig,
  neighbours,
  type Problem,
  type Random,
  randomInt,
  randomItem,
  shuffled,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import { cellName } from "@salient/runtime/kit";
import type { HexTypes } from "./world.ts";

const WALL_DICE = 2;

/** A grid of walls gives the size too, unless the set-up states one. */
export function fieldGrid({ tables, setup }: MatchConfig<HexTypes>): Grid {
  const rows = Array.isArray(setup.walls) ? setup.walls : undefined;
  return {
    shape: "hex",
    width: setup.width ?? rows?.[0].length ?? tables.rules.width,
    height: setup.height ?? rows?.length ?? tables.rules.height,
  };
}

export function isEdgeColumn({ width }: Grid, x: number): boolean {
  return x === 0 || x === width - 1;
}

export function wallProblems({ setup }: MatchConfig<HexTypes>, grid: Grid): Problem[] {
  if (!Array.isArray(setup.walls)) return [];
  if (setup.walls.length !== grid.height) {
    const message = `The grid of walls is ${setup.walls.length} high, but the field is ${grid.height} high.`;
    return [{ path: ["walls"], message }];
  }
  return setup.walls.flatMap((row, y): Problem[] => {
    if (row.length !== grid.width) {
      const message = `This row has ${row.length} cells, but the field is ${grid.width} wide.`;
      return [{ path: ["walls", y], message }];
    }
    return [0, grid.width - 1]
      .filter((x) => row[x] === 1)
      .map((x) => ({
        path: ["walls", y, x],
        message: `There is a wall at ${cellName([x, y])}, but the first and last cell of a row must be empty.`,
      }));
  });
}

/** The set-up's own walls, or generated ones that leave a way between all the start tiles. */
export function fieldWalls(
  { tables, setup, seed }: MatchConfig<HexTypes>,
  grid: Grid,
  starts: readonly Tile[],
): Set<Tile> {
  const walls = setup.walls ?? tables.rules.walls;
  if (Array.isArray(walls)) {
    return new Set(
      allTiles(grid).filter((tile) => {
        const [x, y] = cellOf(grid, tile);
        return walls[y]?.[x] === 1;
      }),
    );
  }
  const random = createRandom(seed, WALL_DICE);
  const inner = allTiles(grid).filter((tile) => !isEdgeColumn(grid, tile % grid.width));
  const candidates = shuffled(random, inner);
  // The edge columns are always open, so one lane joins them, and another each start between them.
  const crossing = tileOf(grid, [grid.width - 1, randomInt(random, 0, grid.height - 1)]);
  const inland = starts.filter((tile) => !isEdgeColumn(grid, tile % grid.width));
  const lanes = new Set([crossing, ...inland].flatMap((tile) => laneLeft(grid, tile, random)));
  const count = Math.round((inner.length * walls) / 100);
  return new Set(candidates.filter((tile) => !lanes.has(tile)).slice(0, count));
}

/** A winding walk from a tile to the left column. */
function laneLeft(grid: Grid, start: Tile, random: Random): Tile[] {
  const across = (tile: Tile): number => {
    const [x, y] = cellOf(grid, tile);
    return 2 * x + (y % 2);
  };
  const lane = [start];
  for (let tile = start; tile % grid.width > 0; lane.push(tile)) {
    const here = across(tile);
    tile = randomItem(
      random,
      neighbours(grid, tile).filter((next) => across(next) < here),
    );
  }
  return lane;
}
