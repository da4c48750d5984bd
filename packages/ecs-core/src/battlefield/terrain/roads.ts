import { FlowField } from "../../grid/flow-field.ts";
import { distance, neighbours, type Tile } from "../../grid/grid.ts";
import { createGround, setMoveCost } from "../../grid/ground.ts";
import { randomInt } from "../../world/random.ts";
import { type Draft, type GeneratedMap, paint } from "./draft.ts";
import { tileAt, twinsOf } from "./symmetry.ts";

/** What a tile of road costs to lay, by chance, so that roads wind. Following one costs 1. */
const NEW_ROAD = { least: 4, most: 7 };
/** Roads go through woods and over hills, where they are of use, but round what is slower still. */
const ROUGH = { moveCost: 3, extra: 4 };
/** Keeps two roads from running side by side. */
const BESIDE_ROAD = 14;

/**
 * Joins each site to the nearest place that is joined already, each home to the next, and then
 * each of the `banks` of the river. Without a river, the main roads meet in the middle.
 */
export function layRoads(
  draft: Draft,
  road: number,
  { homes, sites }: GeneratedMap,
  banks: readonly Tile[],
): void {
  const { grid, players } = draft.plan;
  const pave = paver(draft, road);
  // With three players, painting does not copy a road to the others' shares.
  const shares = players === 3 ? [0, 1, 2] : [0];
  if (!draft.plan.river) for (const share of shares) pave(homes[share], tileAt(grid, [0, 0]));
  const joined = [...homes];
  const nearest = (tile: Tile): Tile =>
    joined.reduce((a, b) => (distance(grid, tile, b) < distance(grid, tile, a) ? b : a));
  for (const waiting = new Set(sites); waiting.size > 0; ) {
    const [{ site }] = [...waiting]
      .map((site) => ({ site, gap: distance(grid, site[0], nearest(site[0])) }))
      .sort((a, b) => a.gap - b.gap);
    for (const share of shares) pave(site[share], nearest(site[share]));
    waiting.delete(site);
    joined.push(...site);
  }
  for (const share of shares) pave(homes[share], homes[(share || homes.length) - 1]);
  for (const bank of banks) pave(bank, nearest(bank));
}

function paver(draft: Draft, road: number): (from: Tile, to: Tile) => void {
  const { plan, terrain, random } = draft;
  const { grid, players, river, openGround } = plan;
  const isWay = (kind: number): boolean =>
    kind !== openGround && (kind === road || river?.crossings.includes(kind) === true);
  const costs = terrain.map((kind) => {
    const { moveCost } = plan.terrainTypes[kind];
    if (moveCost === 0 || isWay(kind)) return moveCost;
    const extra = moveCost >= ROUGH.moveCost ? ROUGH.extra : 0;
    return randomInt(random, NEW_ROAD.least, NEW_ROAD.most) + extra;
  });
  const ground = createGround(grid, costs);
  ground.dearestStep = Math.max(ground.dearestStep, BESIDE_ROAD);
  const field = new FlowField(ground);
  return (from, to) => {
    field.aimAt(to, [to], null);
    const path: Tile[] = [];
    for (let tile = from; tile >= 0; tile = field.next(tile)) path.push(tile);
    const laid = path.filter((tile) => !isWay(terrain[tile]));
    for (const tile of laid) paint(draft, tile, road);
    for (const tile of laid.flatMap((tile) => twinsOf(grid, players, tile))) {
      setMoveCost(ground, tile, 1);
      for (const beside of neighbours(grid, tile)) {
        if (costs[beside] > 0 && !isWay(terrain[beside])) setMoveCost(ground, beside, BESIDE_ROAD);
      }
    }
  };
}
