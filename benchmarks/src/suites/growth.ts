// Work that must grow no faster than its input. Each is timed at two sizes.
import {
  addBuilding,
  allTiles,
  type Battlefield,
  buildingAt,
  cellOf,
  createRandom,
  hasRoom,
  headcountAt,
  mayRecruit,
  NO_ENTITY,
  shuffled,
  type Tile,
  takeOrder,
  territoryMap,
} from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import type { Bench, Suite } from "../bench.ts";
import { type Figure, inSeconds } from "../figure.ts";
import type { Crowd } from "../marching/crowds.ts";
import { secondsAfterCollecting } from "../measure.ts";
import { playTurns, SEED, type Tables, THIS_BUILD, tablesWithHp } from "../scenes.ts";

export interface Growth {
  readonly name: string;
  readonly isLong?: boolean;
  /** What the sizes count. */
  readonly noun: string;
  readonly sizes: readonly [small: number, large: number];
  /** Sets the work up at a size, and times it. */
  measure(tables: Tables, size: number): number;
}

const ENDLESS_GOLD = 1e12;
const TILES_PER_BUILDING = 8;
const TURNS = 3;

export function growthSuite({ name, isLong, noun, sizes, measure }: Growth): Suite {
  const run = ({ tables }: Bench): Figure[] => {
    const [_warmUp, small, large] = [sizes[0], ...sizes].map((size) =>
      inSeconds(`${size.toLocaleString("en")} ${noun}`, measure(tables, size)),
    );
    const value = large.value / small.value / (sizes[1] / sizes[0]);
    const label = "growth against the input's";
    return [small, large, { label, value, unit: "times", target: { atMost: 1 } }];
  };
  return { name: `growth: ${name}`, isLong, run };
}

/** The mean of the first turns. */
export function timeMarch(crowd: Crowd, turns: number = TURNS): number {
  const world = crowd(THIS_BUILD);
  return secondsAfterCollecting(() => playTurns(world, turns)) / turns;
}

/** A turn in which each of so many barracks repeats a recruit. */
export function timeBarracks(tables: Tables, count: number): number {
  const world = landFor(tables, count);
  const { buildings, units, hq } = world.rules;
  const kind = buildings.findIndex((_, each) => each !== hq && mayRecruit(world, 0, each, 0));
  if (kind < 0) throw new Error(`It needs a building that recruits ${units[0].id}.`);
  for (const tile of build(world, kind, count)) {
    takeOrder(world, 0, { order: "repeat", at: cellOf(world.grid, tile), type: units[0].id });
  }
  const before = world.units().length;
  const seconds = timeMarch(() => world);
  if (world.units().length < before + count) throw new Error("The barracks recruited too few.");
  return seconds;
}

/** Working out whose each tile is, with so many towers of this radius. */
export function timeTerritory(usual: Tables, count: number, territoryRadius: number): number {
  const { tower } = usual.buildings;
  if (!tower) throw new Error('It needs a building called "tower".');
  const buildings = { ...usual.buildings, tower: { ...tower, territoryRadius } };
  const world = landFor({ ...usual, buildings }, count);
  const kind = world.rules.buildings.findIndex(({ id }) => id === "tower");
  build(world, kind, count, 2);
  return secondsAfterCollecting(() => territoryMap(world));
}

function landFor(usual: Tables, buildings: number): Battlefield {
  const side = Math.ceil(Math.sqrt(buildings * TILES_PER_BUILDING));
  const setup = { size: [side, side] as const, players: [{ gold: ENDLESS_GOLD }, {}] };
  return territoryMode.createWorld({ tables: tablesWithHp(usual, (hp) => hp), setup, seed: SEED });
}

/** Puts finished buildings on random free tiles, and deals them to the first `players`. */
function build(world: Battlefield, kind: number, count: number, players = 1): Tile[] {
  const isFree = (tile: Tile): boolean =>
    hasRoom(world, tile, 0) &&
    headcountAt(world, tile) === 0 &&
    buildingAt(world, tile) === NO_ENTITY;
  const tiles = shuffled(createRandom(SEED), allTiles(world.grid).filter(isFree)).slice(0, count);
  for (const [index, tile] of tiles.entries()) {
    const building = addBuilding(world, kind, index % players, tile);
    world.components.Building.builtInTurn[building] = 0;
  }
  return tiles;
}
