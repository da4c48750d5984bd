import { NO_TILE, type Tile } from "../grid/grid.ts";
import type { Battlefield } from "./battlefield.ts";
import { greatestReach } from "./rules.ts";
import { typeOfStack } from "./stacks.ts";
import { classesAt } from "./targets.ts";
import { areAllies } from "./teams.ts";

/** The tiles from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Shot {
  readonly from: Tile;
  readonly at: Tile;
  readonly owner: number;
  readonly unitType: number;
}

/**
 * Some of the last turn's shots, for a battle that has too many to tell: up to `limit` tiles of the
 * area whose units were hurt, evenly spread, each with the nearest enemy that has it in reach. It
 * works from the position after the turn, so it knows nothing of those who died.
 */
export function traceShots(world: Battlefield, area: Area, limit: number): Shot[] {
  const hurt = hurtTiles(world, area);
  const stride = Math.ceil(hurt.length / limit);
  const furthest = greatestReach(world.rules);
  const shots: Shot[] = [];
  // Another turn picks other tiles.
  for (let index = world.turnsPlayed % stride; index < hurt.length; index += stride) {
    const shot = nearestShot(world, hurt[index], furthest);
    if (shot) shots.push(shot);
  }
  return shots;
}

function hurtTiles({ grid, components, index }: Battlefield, area: Area): Tile[] {
  const { perUnit } = components.Wounds;
  const { headcount } = index.stacks;
  const [left, right] = [Math.max(0, area.left), Math.min(grid.width, area.right)];
  const hurt: Tile[] = [];
  for (let y = Math.max(0, area.top); y < Math.min(grid.height, area.bottom); y++) {
    for (let tile = y * grid.width + left, end = tile + right - left; tile < end; tile++) {
      if (perUnit[tile] > 0 && headcount[tile] > 0) hurt.push(tile);
    }
  }
  return hurt;
}

function nearestShot(world: Battlefield, at: Tile, furthest: number): Shot | null {
  const { width, height } = world.grid;
  const { headcount, holder } = world.index.stacks;
  const y = (at / width) | 0;
  const x = at - y * width;
  for (let away = 1; away <= furthest; away++) {
    const lastRow = Math.min(height - 1, y + away);
    for (let row = Math.max(0, y - away); row <= lastRow; row++) {
      const across = away - Math.abs(row - y);
      for (let column = x - across; column <= x + across; column += 2 * across || 1) {
        const from = column >= 0 && column < width ? row * width + column : NO_TILE;
        if (from === NO_TILE || headcount[from] === 0 || areAllies(world, holder[at], holder[from]))
          continue;
        const unitType = typeThatReaches(world, from, at, away);
        if (unitType >= 0) return { from, at, owner: holder[from], unitType };
      }
    }
  }
  return null;
}

/** -1 if there is none on the tile. */
function typeThatReaches(world: Battlefield, from: Tile, at: Tile, away: number): number {
  const { stacks, stackCount, slots } = world.index.stacks;
  for (let slot = from * slots; slot < from * slots + stackCount[from]; slot++) {
    const type = typeOfStack(stacks[slot]);
    const { minRange, dugInRange, targets } = world.traits.units[type];
    const reach = world.rules.units[type].range + dugInRange + world.index.rangeBonus[from];
    if (away >= minRange && away <= reach && classesAt(world, at) & targets) return type;
  }
  return -1;
}
