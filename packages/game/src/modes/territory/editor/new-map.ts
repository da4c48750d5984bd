import { HQ_ID, type TerritoryTables } from "../schema/tables.ts";
import { inUsualOrder, type MapFile, type Piece } from "./map-file.ts";
import { openSymbolOf, withMapDrawn } from "./position.ts";
import type { Size } from "./resize.ts";

export const MIN_SIDE = 8;
export const MAX_SIDE = 256;
/** Blank maps of one size are all alike. */
const BLANK_SEED = 1;

export interface MapPlan {
  readonly name: string;
  readonly ruleset: string;
  readonly size: Size;
  readonly players: number;
  /** Without one the map is blank. */
  readonly style?: string;
  readonly seed: number;
}

/** A map that can be played as it is: even a blank one has the usual HQs, armies and gold. */
export function newMap(plan: MapPlan, tables: TerritoryTables): MapFile {
  return plan.style === undefined ? blankMap(plan, tables) : generatedMap(plan, tables);
}

function generatedMap(plan: MapPlan, tables: TerritoryTables): MapFile {
  const { name, ruleset, size, style, seed } = plan;
  const players = Array.from({ length: plan.players }, () => ({}));
  const generated = withMapDrawn({ name, ruleset, players, size, style, seed }, tables);
  return inUsualOrder({ ...generated, seed: undefined });
}

function blankMap(plan: MapPlan, tables: TerritoryTables): MapFile {
  const [width, height] = plan.size;
  // The generator seats three or four on a square only, so their places are stretched from one.
  const side = Math.min(width, height);
  const size: Size = plan.players > 2 ? [side, side] : plan.size;
  const file = generatedMap({ ...plan, size, seed: BLANK_SEED }, tables);
  const stretched = (piece: Piece): Piece => ({
    ...piece,
    at: [stretch(piece.at[0], size[0], width), stretch(piece.at[1], size[1], height)],
  });
  return inUsualOrder({
    ...file,
    map: new Array(height).fill(openSymbolOf(tables).repeat(width)),
    buildings: file.buildings?.filter(({ type }) => type === HQ_ID).map(stretched),
    units: file.units?.map(stretched),
  });
}

/** Measured from the nearer edge, so that rounding keeps opposite places opposite. */
function stretch(step: number, from: number, to: number): number {
  const scaled = (steps: number): number => Math.round((steps * (to - 1)) / (from - 1));
  return step < from / 2 ? scaled(step) : to - 1 - scaled(from - 1 - step);
}
