import { HQ_ID, type TerritoryTables } from "../schema/tables.ts";
import { inUsualOrder, type MapFile } from "./map-file.ts";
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
  const { name, ruleset, size, style } = plan;
  const seed = style === undefined ? BLANK_SEED : plan.seed;
  const players = Array.from({ length: plan.players }, () => ({}));
  const generated = withMapDrawn({ name, ruleset, players, size, style, seed }, tables);
  const file = inUsualOrder({ ...generated, seed: undefined });
  if (style !== undefined) return file;
  return {
    ...file,
    map: new Array(size[1]).fill(openSymbolOf(tables).repeat(size[0])),
    buildings: file.buildings?.filter(({ type }) => type === HQ_ID),
  };
}
