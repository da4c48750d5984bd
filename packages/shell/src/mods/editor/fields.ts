import { isJsonObject, type Json } from "@salient/ecs-core";
import { type Shape, spacedOut } from "@salient/runtime";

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

/** Optional text, such as a name, is the least used, and would push the figures off a phone. */
export function figuresFirst(columns: readonly Column[]): Column[] {
  const rank = ({ shape, isRequired }: Column): number =>
    Number(!isRequired && shape.type === "string");
  return columns.toSorted((a, b) => rank(a) - rank(b));
}

/** The shape of a table's rows, if the shape is a table's. */
export function rowShapeOf({ additionalProperties: row }: Shape): Shape | undefined {
  return typeof row === "object" && row.properties ? row : undefined;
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
  if (value === undefined || typeof value === "string") return value ?? "";
  return JSON.stringify(value, null, 1)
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
