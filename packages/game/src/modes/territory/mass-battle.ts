import {
  allTiles,
  type Battlefield,
  buildingAt,
  type Cell,
  cellOf,
  createRandom,
  groundOf,
  NO_ENTITY,
  type Random,
  randomInt,
  randomItem,
  shuffled,
  type Tile,
} from "@salient/ecs-core";
import { createTerritoryWorld } from "./opening/create-world.ts";
import { drawMap } from "./opening/drawn-map.ts";
import type { BuildingEntry, TerritorySetup, UnitEntry } from "./schema/setup.ts";
import { HQ_ID, type TerritoryTables } from "./schema/tables.ts";

export interface MassBattlePlan {
  /** The map is square. */
  readonly side: number;
  /** Fewer are placed if the map cannot hold them. */
  readonly units: number;
  /** Two armies that meet down the middle, or tiles dealt to the two at random. */
  readonly layout: "front" | "intermixed";
  readonly seed: number;
}

/** Armies at a front stand this many to a tile, on average, where the map has the room. */
const FRONT_DENSITY = 4;
const TILES_PER_BUILDING = 40;

/** A huge two-player position for benchmarks: every unit type, with buildings, in shuffled order. */
export function massBattle(tables: TerritoryTables, plan: MassBattlePlan): TerritorySetup {
  const { side, layout, seed } = plan;
  const random = createRandom(seed);
  const land = createTerritoryWorld({ tables, seed, setup: { size: [side, side] } });
  const hqs = land
    .buildings()
    .slice(0, land.players)
    .map((hq) => land.components.Position.tile[hq]);
  const owners = new Int8Array(side * side).map((_, tile) =>
    layout === "front" ? Number(tile % side >= side / 2) : randomInt(random, 0, 1),
  );
  for (const [player, tile] of hqs.entries()) owners[tile] = player;

  const tiles = battleground(land, plan);
  const entryAt = (tile: Tile, type: string): { type: string; owner: number; at: Cell } => ({
    type,
    owner: owners[tile],
    at: cellOf(land.grid, tile),
  });
  const shelters = land.rules.buildings.filter(({ cost }) => cost !== null);
  const buildings: BuildingEntry[] = tiles
    .filter((tile) => buildingAt(land, tile) === NO_ENTITY && shelters.length > 0)
    .filter(() => randomInt(random, 1, TILES_PER_BUILDING) === 1)
    .map((tile) => entryAt(tile, randomItem(random, shelters).id));
  const places = scatter(random, tiles, plan.units, land.rules.stackLimit);
  const units = places.flatMap((tile): UnitEntry[] => {
    const able = land.rules.units.filter((_, type) => groundOf(land, type).moveCost[tile] > 0);
    return able.length > 0 ? [entryAt(tile, randomItem(random, able).id)] : [];
  });
  return {
    map: drawMap(land),
    buildings: [...hqs.map((tile) => entryAt(tile, HQ_ID)), ...buildings],
    units,
  };
}

function battleground(land: Battlefield, { side, units, layout }: MassBattlePlan): Tile[] {
  const passable = allTiles(land.grid).filter((tile) => land.ground.moveCost[tile] > 0);
  if (layout === "intermixed") return passable;
  const fromFront = (tile: Tile): number => Math.abs((tile % side) + 0.5 - side / 2);
  return passable
    .sort((a, b) => fromFront(a) - fromFront(b))
    .slice(0, Math.ceil(units / FRONT_DENSITY));
}

/** A random tile for each unit, with no more than `limit` on any. */
function scatter(random: Random, tiles: readonly Tile[], units: number, limit: number): Tile[] {
  const open = tiles.map((tile) => ({ tile, room: limit }));
  const places: Tile[] = [];
  while (places.length < units && open.length > 0) {
    const index = randomInt(random, 0, open.length - 1);
    places.push(open[index].tile);
    if (--open[index].room > 0) continue;
    open[index] = open[open.length - 1];
    open.pop();
  }
  return shuffled(random, places);
}
