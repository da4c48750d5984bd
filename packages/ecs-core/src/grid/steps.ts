// What the two searches share, so that they choose the same way among equals.
import { NOBODY } from "../players.ts";
import { cellOf, type Grid, NO_TILE, type Tile, tileOf } from "./grid.ts";
import { EAST, type Ground, NORTH, SOUTH, WEST } from "./ground.ts";

/** What `next` answers on a tile where the way ends. */
export const ARRIVED = -1;
export const BLOCKED = -2;

/** In place of a cost. */
export const UNREACHED = 0;
export const FENCED = -1;

export interface Way {
  /** The tile to step to, `ARRIVED` or `BLOCKED`. The walker must be able to stand on `tile`. */
  next(tile: Tile): number;
}

/** The tiles that one player must walk around: those that anybody else holds. */
export interface Obstacles {
  readonly holder: Int8Array;
  readonly player: number;
}

export function isObstacle({ holder, player }: Obstacles, tile: Tile): boolean {
  return holder[tile] !== NOBODY && holder[tile] !== player;
}

/** Quarter turns clockwise from straight ahead, two bits each, from the lowest up. */
const RIGHT_FIRST = 0b10_11_01_00;
const LEFT_FIRST = 0b10_01_11_00;

/**
 * `cost` is that from each tile to the goal, plus that of the tile itself. Among equally cheap
 * steps it heads straight for the goal, a choice that is fair to every seat.
 */
export function chooseStep(ground: Ground, cost: Int32Array, goal: Tile, tile: Tile): number {
  const left = cost[tile] - ground.moveCost[tile];
  if (left === 0) return ARRIVED;
  const { width } = ground.grid;
  const down = ((goal / width) | 0) - ((tile / width) | 0);
  const across = goal - tile - down * width;
  const lead = Math.abs(across) - Math.abs(down);
  const isHorizontal = lead > 0 || (lead === 0 && across === down);
  const ahead = isHorizontal ? (across > 0 ? EAST : WEST) : down > 0 ? SOUTH : NORTH;
  const turnsLeft = isHorizontal ? across * down < 0 : across * down > 0;
  const turns = turnsLeft ? LEFT_FIRST : RIGHT_FIRST;
  for (let shift = 0; shift < 8; shift += 2) {
    const next = neighbourOf(ground, tile, (ahead + (turns >> shift)) & 3);
    if (next !== NO_TILE && cost[next] === left) return next;
  }
  return BLOCKED;
}

export function neighbourOf({ exits, strides }: Ground, tile: Tile, direction: number): Tile {
  return exits[tile] & (1 << direction) ? tile + strides[direction] : NO_TILE;
}

/** Where a search that has run dry starts again: behind its obstacles, so that walkers come up to them. */
export function tilesBehind(ground: Ground, fence: readonly Tile[]): Tile[] {
  const tiles: Tile[] = [];
  for (const tile of fence) {
    for (let direction = EAST; direction <= NORTH; direction++) {
      const behind = neighbourOf(ground, tile, direction);
      if (behind !== NO_TILE) tiles.push(behind);
    }
  }
  return tiles;
}

/** Where it starts again if it met none, so that walkers make for the nearest tile that they can reach. */
export function ringAround(grid: Grid, goal: Tile, radius: number): Tile[] {
  const [x, y] = cellOf(grid, goal);
  const ring: Tile[] = [];
  for (let down = -radius; down <= radius; down++) {
    const across = radius - Math.abs(down);
    ring.push(tileOf(grid, [x - across, y + down]), tileOf(grid, [x + across, y + down]));
  }
  return ring.filter((tile) => tile !== NO_TILE);
}

/** What a way that ends at an obstacle has left to pay, by which `chooseStep` tells it from an arrival. */
export const COST_BEYOND_FENCE = 1;
