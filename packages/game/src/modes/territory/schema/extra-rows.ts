// Rivers and roads have tables of their own, whose rows come after a mod's. In `terrain` and
// `styles` they would renumber that mod's rows, and so change its hashes, or merge with them.
import type { TerritoryTables } from "./rows.ts";

type TerrainRow = TerritoryTables["terrain"][string] & { readonly like?: readonly string[] };

/** A tile's terrain is one byte. */
const MAX_TERRAINS = 256;

/** Every terrain, in the order in which a world numbers them. */
export function terrainRows({
  terrain,
  extraTerrain = {},
}: TerritoryTables): Record<string, TerrainRow> {
  const rows: [string, TerrainRow][] = Object.entries(terrain);
  for (const [id, row] of Object.entries(extraTerrain)) {
    const isHidden = rows.some(([other, { symbol }]) => other === id || symbol === row.symbol);
    if (!isHidden && rows.length < MAX_TERRAINS) rows.push([id, row]);
  }
  return Object.fromEntries(rows);
}

/** Every style. The first is the usual one. */
export function styleRows({ styles, extraStyles }: TerritoryTables): TerritoryTables["styles"] {
  return { ...styles, ...extraStyles, ...styles };
}
