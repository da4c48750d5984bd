import type { Mode } from "@salient/ecs-core";
import { unreadable } from "../file-error.ts";
import { once, type Shape, shapeOf } from "../shape/shape.ts";
import { foldKey, listWords } from "../spelling.ts";

const USUAL_TABLE = "units";

/** The mode's tables that have rows, each with the shape of a row. */
export const rowTablesOf = once((mode: Mode): ReadonlyMap<string, Shape> => {
  const tables = Object.entries(shapeOf(mode.schemas.tables).properties ?? {});
  return new Map(
    tables.flatMap(([name, { additionalProperties: row }]) =>
      typeof row === "object" && row.properties ? [[name, row] as const] : [],
    ),
  );
});

/** The table that a file's name names, as "My army - Buildings.csv" does, or else the usual one. */
export function tableNamedBy(mode: Mode, fileName: string): string {
  const tables = [...rowTablesOf(mode).keys()];
  const stem = fileName.replace(/^.*[\\/]|\.\w+$/g, "");
  const words = [...stem.split(/\P{L}+/u), ...stem.split(/\P{L}+|(?=\p{Lu})/u)].map(foldKey);
  const found = tables.filter((table) =>
    words.some((word) => [word, `${word}s`, `${word}es`].includes(foldKey(table))),
  );
  // "extraTerrain" names that table, and not "terrain" too.
  const named = found.filter(
    (table) => !found.some((other) => other !== table && foldKey(other).includes(foldKey(table))),
  );
  if (named.length > 1) {
    const message = `Its name names ${listWords(named, "and")}, but a sheet holds one table. Rename it.`;
    throw unreadable(fileName, message);
  }
  const table = named.at(0) ?? (tables.includes(USUAL_TABLE) ? USUAL_TABLE : tables.at(0));
  if (table === undefined) throw unreadable(fileName, `${mode.name} has no table with rows.`);
  return table;
}
