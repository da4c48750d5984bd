import { NO_TILE, type Tile } from "../grid/grid.ts";
import { perWorld } from "../world/per-world.ts";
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

const workOf = perWorld(({ ground, rules }: Battlefield) => ({
  hurt: new Int32Array(ground.moveCost.length),
  furthest: greatestReach(rules),
}));

/**
 * Some of the last turn's shots, for a battle that has too many to tell: up to `limit` tiles of the
 * area whose units were hurt, evenly spread, each with the nearest enemy that has it in reach. It
 * works from the position after the turn, so it knows nothing of those who died.
 */
export function traceShots(world: Battlefield, area: Area, limit: number): Shot[] {
  const hurt = hurtTiles(world, area);
  const stride = Math.ceil(hurt.length / limit);
  const { furthest } = workOf(world);
  const shots: Shot[] = [];
  // Another turn picks other tiles.
  for (let index = world.turnsPlayed % stride; index < hurt.length; index += stride) {
    const shot = nearestShot(world, hurt[index], furthest);
    if (shot) shots.push(shot);
  }
  return shots;
}

function hurtTiles(world: Battlefield, area: Area): Int32Array {
  const { width, height } = world.grid;
  const { perUnit } = world.components.Wounds;
  const { hurt } = workOf(world);
  const [left, right] = [Math.max(0, area.left), Math.min(width, area.right)];
  let count = 0;
  for (let y = Math.max(0, area.top); y < Math.min(height, area.bottom); y++) {
    for (let tile = y * width + left, end = tile + right - left; tile < end; tile++) {
      if (perUnit[tile] > 0) hurt[count++] = tile;
    }
  }
  return hurt.subarray(0, count);
}

function nearestShot(world: Battlefield, at: Tile, furthest: number): Shot | null {
  const { width, height } = world.grid;
  const { headcount, holder } = world.index.stacks;
  if (headcount[at] === 0) return null;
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
