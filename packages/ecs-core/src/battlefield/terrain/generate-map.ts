import { FlowField } from "../../grid/flow-field.ts";
import { cellOf, distance, NO_TILE, type Tile, tileOf, tilesWithin } from "../../grid/grid.ts";
import { createGround } from "../../grid/ground.ts";
import { createRandom, type Random, randomFraction, randomInt } from "../../world/random.ts";
import { type Draft, type GeneratedMap, type MapPlan, moveCostAt, paint } from "./draft.ts";
import { growTerrain } from "./landscape.ts";
import { layRiver } from "./river.ts";
import { layRoads } from "./roads.ts";
import { imagesOf, pointOf, rotationsOf, tileAt } from "./symmetry.ts";
import { unevenness } from "./unevenness.ts";

const ATTEMPTS = 8;
const CANDIDATES_PER_SITE = 12;
const DRAWS_PER_SITE = 400;
const MIN_SITE_GAP = 3;
/** A path takes a detour of up to this many tiles to save one tile of fill. */
const FILL_COST = 12;
/** For three players, the most even of several drafts is kept: so many, in so many tiles in all. */
const DRAFTS = { most: 16, tiles: 40_000 };

/**
 * A map on which every home and site can be walked to. It is the same for each of two or four
 * players, and for three as nearly so as square tiles allow.
 */
export function generateMap(plan: MapPlan): GeneratedMap {
  const { width, height } = plan.grid;
  const random = createRandom(plan.seed, width, height);
  const length = plan.players === 3 ? Math.min(DRAFTS.most, DRAFTS.tiles / (width * height)) : 1;
  if (length < 2) return variedMap(plan, random);
  return Array.from({ length }, () => variedMap(plan, random))
    .map((map) => ({ map, score: unevenness(plan, map) }))
    .reduce((best, other) => (other.score < best.score ? other : best)).map;
}

function variedMap(plan: MapPlan, random: Random): GeneratedMap {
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
  const { grid, clearing, river, road } = plan;
  const draft = { plan, random, terrain: growTerrain(plan, random) };
  const homes = plan.players === 3 ? chooseThreeHomes(draft) : copiesOf(plan, chooseHome(draft));
  const banks = river ? layRiver(draft, river, homes[0]) : [];
  for (const tile of homes.flatMap((home) => tilesWithin(grid, home, clearing))) open(draft, tile);

  const sites: Tile[][] = [];
  while (sites.length < plan.sitesPerPlayer) {
    const site = chooseSite(draft, [...homes, ...sites.flat()]);
    if (site === NO_TILE) break;
    sites.push(copiesOf(plan, site));
    for (const copy of copiesOf(plan, site)) openSurroundings(draft, copy);
  }
  connect(draft, homes[0], [...homes, ...sites.flat()]);
  const map = { terrain: draft.terrain, homes, sites };
  if (road !== undefined) layRoads(draft, road, map, banks);
  return map;
}

/** The place in each player's share that answers to this one. For three, it may be `NO_TILE`. */
function copiesOf({ grid, players }: MapPlan, tile: Tile): Tile[] {
  if (players !== 3) return rotationsOf(grid, players, tile);
  return imagesOf(players, pointOf(grid, tile)).map((point) => tileAt(grid, point));
}

/** With the first on a diagonal, the walks between the three differ least. */
function chooseThreeHomes({ plan: { grid, homeInset }, random }: Draft): Tile[] {
  const reach = ((grid.width - 1) / 2) * (1 - homeInset * (1.5 + 0.6 * randomFraction(random)));
  const first = [-reach * Math.SQRT1_2, reach * Math.SQRT1_2] as const;
  return imagesOf(3, first).map((point) => tileAt(grid, point));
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
    const copies = copiesOf(plan, tile);
    if (copies.some((copy) => copy === NO_TILE || isAtEdge(plan, copy))) continue;
    // The ground that is opened around a site would dam the river.
    const isRiver = (near: Tile): boolean => terrain[near] === plan.river?.terrain;
    if (plan.river && copies.some((copy) => tilesWithin(plan.grid, copy, 2).some(isRiver)))
      continue;
    const gap = Math.min(
      ...copies.flatMap((copy, place) =>
        [...taken, ...copies.slice(place + 1)].map((other) => distance(plan.grid, copy, other)),
      ),
    );
    if (gap >= MIN_SITE_GAP) tried++;
    if (gap > widestGap) [best, widestGap] = [tile, gap];
  }
  return best;
}

function isAtEdge({ grid }: MapPlan, tile: Tile): boolean {
  const [x, y] = cellOf(grid, tile);
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}

/** With a way all round it, a site never plugs a path, even under rules that make it a wall. */
function openSurroundings(draft: Draft, site: Tile): void {
  open(draft, site);
  const [x, y] = cellOf(draft.plan.grid, site);
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1])
      makePassable(draft, tileOf(draft.plan.grid, [x + across, y + down]));
  }
}

/** Fills in what is impassable on the cheapest way from each place to the home. */
function connect(draft: Draft, home: Tile, places: readonly Tile[]): void {
  const { grid, terrainTypes, river } = draft.plan;
  const costs = draft.terrain.map((kind) => (terrainTypes[kind].moveCost > 0 ? 1 : FILL_COST));
  const field = new FlowField(createGround(grid, costs)).aimAt(home, [home], null);
  for (const place of places) {
    for (let tile = place; tile >= 0; tile = field.next(tile)) {
      if (draft.terrain[tile] === river?.terrain) paint(draft, tile, river.crossings[0]);
      else makePassable(draft, tile);
    }
  }
}

function makePassable(draft: Draft, tile: Tile): void {
  if (moveCostAt(draft, tile) === 0) open(draft, tile);
}

function open(draft: Draft, tile: Tile): void {
  paint(draft, tile, draft.plan.openGround);
}
