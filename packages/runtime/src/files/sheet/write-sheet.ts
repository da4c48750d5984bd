import { isJsonObject, type Json, type JsonObject, type Mode } from "@salient/ecs-core";
import Papa from "papaparse";
import { memberOf, memberShape, type Shape, valueAt } from "../shape/shape.ts";
import { listWords, quote } from "../spelling.ts";
import { guard, writeCell } from "./cells.ts";
import { ID_COLUMN } from "./grid.ts";
import type { Heading } from "./headings.ts";
import { rowTablesOf } from "./row-tables.ts";

/** Without it, Excel reads the file in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** One table as a CSV file, with a column for each key that some row has. */
export function writeSheet(mode: Mode, tables: JsonObject, table: string): string {
  const shape = rowTablesOf(mode).get(table);
  if (!shape) {
    const known = listWords([...rowTablesOf(mode).keys()], "and");
    throw new Error(`There is no table ${quote(table)} with rows. ${mode.name} has ${known}.`);
  }
  const found = memberOf(tables, table);
  const rows = Object.entries(isJsonObject(found) ? found : {});
  const used = headingsOf(
    { path: [], shape },
    rows.map(([, row]) => row),
  );
  // A header needs a key beside the id.
  const [firstKey] = Object.keys(shape.properties ?? {});
  const headings = used.length > 0 ? used : [{ path: [firstKey], shape }];
  const lines = [
    [ID_COLUMN, ...headings.map(({ path }) => path.join("."))],
    ...rows.map(([id, row]) => [
      guard(id),
      ...headings.map((heading) => writeCell(valueAt(row, heading.path), heading.shape)),
    ]),
  ];
  return `${BYTE_ORDER_MARK}${Papa.unparse(lines)}\r\n`;
}

function headingsOf({ path, shape }: Heading, values: readonly (Json | undefined)[]): Heading[] {
  const present = values.filter((value) => value !== undefined);
  if (present.length === 0) return [];
  if (shape.type !== "object") return [{ path, shape }];
  return keysIn(shape, present).flatMap((key) =>
    headingsOf(
      { path: [...path, key], shape: memberShape(shape, key) },
      present.map((value) => memberOf(value, key)),
    ),
  );
}

function keysIn({ properties }: Shape, values: readonly Json[]): string[] {
  if (properties) return Object.keys(properties);
  return [...new Set(values.flatMap((value) => (isJsonObject(value) ? Object.keys(value) : [])))];
}
