import { FlowField } from "../../grid/flow-field.ts";
import { cellOf, distance, NO_TILE, type Tile, tileOf, tilesWithin } from "../../grid/grid.ts";
import { createGround } from "../../grid/ground.ts";
import { createRandom, type Random, randomFraction, randomInt } from "../../world/random.ts";
import type { TerrainType } from "../rules.ts";
import { growTerrain, type Landscape } from "./landscape.ts";
import { rotationsOf } from "./symmetry.ts";

export interface MapPlan extends Landscape {
  readonly seed: number;
  readonly terrainTypes: readonly TerrainType[];
  /** How many neutral sites each player's share of the map should have. */
  readonly sitesPerPlayer: number;
  /** The radius of the open ground around each home. */
  readonly clearing: number;
  /** How far homes lie from the corners, as a share of the map's side. */
  readonly homeInset: number;
}

export interface GeneratedMap {
  readonly terrain: Uint8Array;
  /** One for each player. */
  readonly homes: readonly Tile[];
  /** Each entry is one site in all its rotations. A small map may have fewer than were planned. */
  readonly sites: readonly (readonly Tile[])[];
}

interface Draft {
  readonly plan: MapPlan;
  readonly random: Random;
  readonly terrain: Uint8Array;
}

const ATTEMPTS = 8;
const CANDIDATES_PER_SITE = 12;
const DRAWS_PER_SITE = 400;
const MIN_SITE_GAP = 3;
/** A road takes a detour of up to this many tiles to save one tile of fill. */
const FILL_COST = 12;

/** A map that is the same for every player, on which every home and site can be walked to. */
export function generateMap(plan: MapPlan): GeneratedMap {
  const random = createRandom(plan.seed, plan.grid.width, plan.grid.height);
  let map = draftMap(plan, random);
  // On a small map, the clearings can wipe out a rare terrain.
  for (let attempt = 1; attempt < ATTEMPTS && !hasEveryTerrain(plan, map); attempt++) {
    map = draftMap(plan, random);
  }
  return map;
}

function hasEveryTerrain({ habitats }: MapPlan, { terrain }: GeneratedMap): boolean {
  return habitats.every((habitat) => habitat.cover === 0 || terrain.includes(habitat.terrain));
}

function draftMap(plan: MapPlan, random: Random): GeneratedMap {
  const { grid, players, clearing } = plan;
  const draft = { plan, random, terrain: growTerrain(plan, random) };
  const homes = rotationsOf(grid, players, chooseHome(draft));
  for (const tile of tilesWithin(grid, homes[0], clearing)) open(draft, tile);

  const sites: Tile[][] = [];
  while (sites.length < plan.sitesPerPlayer) {
    const site = chooseSite(draft, [...homes, ...sites.flat()]);
    if (site === NO_TILE) break;
    sites.push(rotationsOf(grid, players, site));
    openSurroundings(draft, site);
  }
  layRoads(draft, homes[0], [...homes, ...sites.flat()]);
  return { terrain: draft.terrain, homes, sites };
}

/** In the bottom left corner, give or take. */
function chooseHome({ plan: { grid, homeInset }, random }: Draft): Tile {
  const inset = (side: number): number =>
    Math.max(1, Math.floor(side * homeInset * (0.8 + 0.4 * randomFraction(random))));
  return tileOf(grid, [inset(grid.width), grid.height - 1 - inset(grid.height)]);
}

/** Best-candidate sampling: of a few random tiles, the one furthest from all that is placed. */
function chooseSite({ plan, random, terrain }: Draft, taken: readonly Tile[]): Tile {
  let best = NO_TILE;
  let widestGap = MIN_SITE_GAP - 1;
  for (let draws = 0, tried = 0; draws < DRAWS_PER_SITE && tried < CANDIDATES_PER_SITE; draws++) {
    const { width, height } = plan.grid;
    const tile = tileOf(plan.grid, [
      randomInt(random, 1, width - 2),
      randomInt(random, 1, height - 2),
    ]);
    if (terrain[tile] !== plan.openGround) continue;
    const others = [...taken, ...rotationsOf(plan.grid, plan.players, tile).slice(1)];
    const gap = Math.min(...others.map((other) => distance(plan.grid, tile, other)));
    if (gap >= MIN_SITE_GAP) tried++;
    if (gap > widestGap) [best, widestGap] = [tile, gap];
  }
  return best;
}

/** With a way all round it, a site never plugs a road, even under rules that make it a wall. */
function openSurroundings(draft: Draft, site: Tile): void {
  const [x, y] = cellOf(draft.plan.grid, site);
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1])
      makePassable(draft, tileOf(draft.plan.grid, [x + across, y + down]));
  }
}

/** Fills in what is impassable on the cheapest way from each place to the home. */
function layRoads(draft: Draft, home: Tile, places: readonly Tile[]): void {
  const { grid, terrainTypes } = draft.plan;
  const costs = draft.terrain.map((kind) => (terrainTypes[kind].moveCost > 0 ? 1 : FILL_COST));
  const field = new FlowField(createGround(grid, costs)).aimAt(home, [home], null);
  for (const place of places) {
    for (let tile = place; tile >= 0; tile = field.next(tile)) makePassable(draft, tile);
  }
}

function makePassable(draft: Draft, tile: Tile): void {
  if (draft.plan.terrainTypes[draft.terrain[tile]].moveCost === 0) open(draft, tile);
}

function open({ plan, terrain }: Draft, tile: Tile): void {
  for (const other of rotationsOf(plan.grid, plan.players, tile)) terrain[other] = plan.openGround;
}
