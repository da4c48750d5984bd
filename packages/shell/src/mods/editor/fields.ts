import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import {
  branchesOf,
  isEmbeddedPicture,
  isRowId,
  memberOf,
  type Shape,
  spacedOut,
  valueAt,
} from "@salient/runtime";

/** A row with no more keys than these has a column for each. */
const FEW_KEYS = 12;
const LONGEST_NAME = 60;

/** One value that the editor offers. */
export interface Column {
  readonly path: readonly string[];
  readonly shape: Shape;
  readonly isRequired: boolean;
}

/** An object's values, with those of the objects that it always holds. */
export function columnsOf({ properties = {}, required = [] }: Shape): Column[] {
  return Object.entries(properties).flatMap(([key, shape]) => {
    const isRequired = required.includes(key);
    if (!shape.properties || !isRequired) return [{ path: [key], shape, isRequired }];
    return columnsOf(shape).map((column) => ({ ...column, path: [key, ...column.path] }));
  });
}

/** Whether one box will do for it. */
export function isSimple({ shape, isRequired }: Column): boolean {
  const isProse = shape.type === "string" && (shape.maxLength ?? 0) > LONGEST_NAME;
  if (shape.type === "object" || shape.format === "picture" || (isProse && !isRequired))
    return false;
  return isRequired || branchesOf(shape).every(({ type }) => type !== "array");
}

/**
 * A table's columns, and the keys that fold away beneath each row. A column is for what most rows
 * have, since the rest would make a wall of empty boxes.
 */
export function layOut(row: Shape, rows: JsonObject): { columns: Column[]; folded: Column[] } {
  const all = columnsOf(row);
  const models = Object.values(rows);
  const isCommon = ({ path }: Column): boolean =>
    models.filter((model) => valueAt(model, path) !== undefined).length * 2 > models.length;
  const isColumn = (column: Column): boolean =>
    isSimple(column) &&
    (column.isRequired || all.length <= FEW_KEYS || column.path[0] === "name" || isCommon(column));
  // Optional text, such as a name, is the least used, and would push the figures off a phone.
  const rank = ({ shape, isRequired }: Column): number =>
    Number(!isRequired && shape.type === "string" && !isRowId(shape));
  return {
    columns: all.filter(isColumn).toSorted((a, b) => rank(a) - rank(b)),
    folded: all.filter((column) => !isColumn(column)),
  };
}

/** The ids that a value of this shape may be, if it says. */
export function referredIds({ refersTo }: Shape, tables: JsonObject | null): string[] | undefined {
  return refersTo && [...Object.keys(rowsOf(tables, refersTo.table)), ...refersTo.others];
}

export function rowsOf(tables: JsonObject | null, table: string): JsonObject {
  const rows = memberOf(tables, table);
  return isJsonObject(rows) ? rows : {};
}

/** A value in a few words, such as "infantry 4, vehicle 0.25". */
export function summaryOf(value: Json | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return textOf(value);
  const parts = Array.isArray(value)
    ? value.map(summaryOf)
    : Object.entries(value).map(([key, member]) => `${key} ${summaryOf(member)}`);
  return parts.join(", ") || "none";
}

/** A new row begins with the required figures of another. */
export function newRow(shape: Shape, id: string, model: Json | undefined): Json {
  const figures = Object.entries(isJsonObject(model) ? model : {}).filter(([key]) =>
    shape.required?.includes(key),
  );
  return Object.fromEntries(figures.map(([key, value]) => [key, key === "name" ? id : value]));
}

export function labelFor(path: readonly string[]): string {
  return spacedOut(path.join(" "));
}

export function textOf(value: Json | undefined): string {
  if (isEmbeddedPicture(value)) return "a picture";
  if (value === undefined || typeof value === "string") return value ?? "";
  return JSON.stringify(value, (_, member) => (isEmbeddedPicture(member) ? "a picture" : member), 1)
    .replace(/(?<=[[{])\n\s*|\n\s*(?=[\]}])/g, "")
    .replace(/\n\s*/g, " ");
}

/** A list with each item on a line of its own, so that the rows of a map line up. */
export function linesOf(value: Json | undefined): string {
  if (!Array.isArray(value)) return textOf(value);
  const items = value.map((item) =>
    typeof item === "string" ? JSON.stringify(item) : textOf(item),
  );
  return `[${items.join(",\n ")}]`;
}

/** What was typed. Anything that is not JSON stays text, for the validator to explain. */
export function parseTyped(text: string, shape: Shape): Json | undefined {
  if (text === "" || shape.type === "string") return text || undefined;
  try {
    const value: Json = JSON.parse(text);
    return typeof value === "number" && !Number.isFinite(value) ? text : (value ?? undefined);
  } catch {
    return text;
  }
}
