// The map, with tiles as numbers, and distances across it.
import type { Battlefield, TerrainType } from "@salient/ecs-core";

export type Cell = [x: number, y: number];

export const FAR = 9999;

export class Ground {
  readonly width: number;
  readonly height: number;
  readonly terrain: readonly TerrainType[];
  /** By class and tile; 0 where the class cannot go. */
  readonly costs: readonly (readonly number[])[];
  readonly exposure: readonly (readonly number[])[];
  readonly #walks = new Map<number, Int16Array>();
  readonly #diamonds = new Map<number, number[]>();

  constructor(map: readonly string[], { rules, traits }: Pick<Battlefield, "rules" | "traits">) {
    const rows = [...map.join("")].map((symbol) =>
      rules.terrain.findIndex((type) => type.symbol === symbol),
    );
    this.height = map.length;
    this.width = rows.length / map.length;
    this.terrain = rows.map((row) => rules.terrain[row]);
    this.costs = traits.classes.map(({ moveCost }) => rows.map((row) => moveCost[row]));
    this.exposure = traits.classes.map(({ exposure }) => rows.map((row) => exposure[row]));
  }

  tile([x, y]: Cell): number {
    return y * this.width + x;
  }

  cell(tile: number): Cell {
    return [tile % this.width, Math.floor(tile / this.width)];
  }

  /** As a shot flies. */
  distance(one: number, other: number): number {
    const { width } = this;
    const down = Math.floor(one / width) - Math.floor(other / width);
    return Math.abs(down) + Math.abs((one % width) - (other % width));
  }

  /** The tiles within `radius`. */
  around(tile: number, radius: number): readonly number[] {
    const key = radius * this.terrain.length + tile;
    const known = this.#diamonds.get(key);
    if (known) return known;
    const [x, y] = this.cell(tile);
    const tiles: number[] = [];
    for (let row = Math.max(0, y - radius); row <= Math.min(this.height - 1, y + radius); row++) {
      const span = radius - Math.abs(row - y);
      const last = Math.min(this.width - 1, x + span);
      for (let column = Math.max(0, x - span); column <= last; column++) {
        tiles.push(row * this.width + column);
      }
    }
    this.#diamonds.set(key, tiles);
    return tiles;
  }

  /** The movement points from `start` to each tile, on an empty map. */
  walk(start: number, unitClass: number): Int16Array {
    const key = unitClass * this.terrain.length + start;
    const known = this.#walks.get(key);
    if (known) return known;
    const points = this.flood(start, this.costs[unitClass]);
    this.#walks.set(key, points);
    return points;
  }

  /** The cheapest way from `start` to each tile, at whole costs of which 0 means a wall. */
  flood(start: number, costs: readonly number[]): Int16Array {
    const { width } = this;
    const points = new Int16Array(costs.length).fill(FAR);
    const rings: number[][] = [[start]];
    points[start] = 0;
    const step = (tile: number, spent: number): void => {
      if (tile < 0 || tile >= costs.length || costs[tile] === 0 || points[tile] < FAR) return;
      points[tile] = spent + costs[tile];
      rings[points[tile]] ??= [];
      rings[points[tile]].push(tile);
    };
    for (let spent = 0; spent < rings.length; spent++) {
      for (const tile of rings[spent] ?? []) {
        step(tile - width, spent);
        step(tile + width, spent);
        if (tile % width > 0) step(tile - 1, spent);
        if (tile % width < width - 1) step(tile + 1, spent);
      }
    }
    return points;
  }
}
