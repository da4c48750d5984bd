import {
  type BattleEvent,
  type Battlefield,
  type Cell,
  cellOf,
  type Entity,
  idOf,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import type { Point } from "@salient/renderer";
import { groupBy, leastBy, tileOfPiece } from "../command/pieces.ts";
import type { Target } from "../commander.ts";

/** A piece that is drawn between tiles, with the tiles that it walks. */
export interface Glider extends Point {
  readonly path: readonly Point[];
}

/** Units that are drawn as one piece. `cell` has fractions while they walk. */
export interface Figure {
  readonly cell: Cell;
  readonly units: readonly Entity[];
}

/** How far from a gliding piece's middle a click still hits it, in tiles. */
const GRAB = 0.7;

/** Knows where units are drawn, since the world is already a turn ahead of an animation. */
export class DrawnUnits {
  readonly #gliders: () => readonly Glider[];
  /** Where each unit that walked in the latest turn set out from, by its id. */
  #origins = new Map<number, Tile>();

  constructor(gliders: () => readonly Glider[]) {
    this.#gliders = gliders;
  }

  follow(events: readonly BattleEvent[]): void {
    const moves = events.filter((event) => event.type === "moved");
    this.#origins = new Map(moves.map(({ unit, path }) => [unit, path[0]]));
  }

  figures(world: Battlefield, units: readonly Entity[]): Figure[] {
    const tileAt = ({ x, y }: Point): Tile => tileOf(world.grid, [x, y]);
    const walks = new Map(
      this.#gliders().map((glider) => {
        const { path } = glider;
        return [`${tileAt(path[0])} ${tileAt(path[path.length - 1])}`, glider];
      }),
    );
    const pieces = groupBy(units, (unit) => {
      const tile = tileOfPiece(world, unit);
      return walks.get(`${this.#origins.get(idOf(world, unit))} ${tile}`) ?? tile;
    });
    return [...pieces].map(([place, members]) => ({
      cell: typeof place === "number" ? cellOf(world.grid, place) : [place.x, place.y],
      units: members,
    }));
  }

  /** What a click hits. `at` is in tiles, with whole numbers at their middles. */
  pick(world: Battlefield, tile: Tile, at: Point): Target {
    const away = ({ cell: [x, y] }: Figure): number =>
      Math.max(Math.abs(x - at.x), Math.abs(y - at.y));
    const hits = this.figures(world, world.units()).filter((figure) =>
      figure.cell.every(Number.isInteger)
        ? tileOf(world.grid, figure.cell) === tile
        : away(figure) <= GRAB,
    );
    return { tile, units: leastBy(hits, away)?.units ?? [] };
  }

  /** The units that are drawn in a rectangle of cells. */
  within(world: Battlefield, min: Cell, max: Cell): Entity[] {
    const isInside = ({ cell }: Figure): boolean =>
      cell.every((value, axis) => Math.round(value) >= min[axis] && Math.round(value) <= max[axis]);
    return this.figures(world, world.units())
      .filter(isInside)
      .flatMap(({ units }) => units);
  }
}
