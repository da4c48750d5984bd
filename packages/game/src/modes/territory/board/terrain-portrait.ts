import type { TerritoryTables } from "../schema/tables.ts";
import { readTerrainStyles } from "./read-world.ts";
import { CELL } from "./terrain/landscape.ts";
import { paintOverview } from "./terrain/overview.ts";

/** One tile of a row of `terrain`, as a data URL. */
export function terrainPortrait(tables: TerritoryTables, row: number): string {
  const styles = [readTerrainStyles(tables)[row]];
  return paintOverview({ width: 1, height: 1, tiles: new Uint8Array(1), styles }, CELL).toDataURL();
}
