// What a form needs to know about each value of a scenario. It is read from the schema, so a new
// condition or action gets its form without a line here.
import { type Cell, isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import {
  branchesOf,
  branchFor,
  choicesOf,
  type Shape,
  shapeOf,
  valueAt,
} from "@salient/runtime/kit";
import { compileRules } from "../compile-rules.ts";
import { nameOf } from "../name-of.ts";
import { setupSchema } from "../schema/setup.ts";
import type { TerritoryTables } from "../schema/tables.ts";
import { gridOf, MAX_PLAYERS, type MapFile, type Path } from "./map-file.ts";
import { kindMentionedBy, namesOf } from "./names.ts";

/** A place in a file, with what may stand there. */
export interface Slot {
  readonly path: Path;
  readonly shape: Shape;
}

export interface Surroundings {
  readonly file: MapFile;
  readonly tables: TerritoryTables;
}

export type FieldKind =
  | "condition"
  | "action"
  | "order"
  | "object"
  | "list"
  | "tile"
  | "player"
  | "choice"
  | "name"
  | "text"
  | "number"
  | "flag";

export interface Choice {
  readonly value: string;
  readonly label: string;
}

type Table = "units" | "buildings" | "terrain";

/** The tables that a `type` is a row of, by the key or the order that it stands in. */
const TABLES: Readonly<Record<string, readonly Table[] | undefined>> = {
  terrain: ["terrain"],
  buildings: ["buildings"],
  build: ["buildings"],
  expand: ["buildings"],
  remove: ["units", "buildings"],
  owner: ["units", "buildings"],
};

/** The optional keys that a new value begins with, since it would say too little without them. */
const STARTS_WITH: Readonly<Record<string, readonly string[] | undefined>> = {
  holds: ["place", "turns"],
  arrived: ["place"],
  units: ["player", "atLeast"],
  buildings: ["player", "atLeast"],
  gold: ["atLeast"],
  territory: ["atLeast"],
  spawn: ["count"],
  build: ["owner"],
  remove: ["place"],
  owner: ["place"],
  terrain: ["place"],
  tell: ["place"],
  bots: ["place"],
  order: ["from"],
};

const FIRST_VALUES: Readonly<Record<string, Json | undefined>> = {
  turn: 10,
  turns: 5,
  repeat: 5,
  radius: 2,
  amount: 100,
  text: "Something happens.",
  speaker: "Scout",
  name: "captain",
};

export function slotAt(path: Path, file: MapFile): Slot {
  const root: Slot = { path: [], shape: shapeOf(setupSchema) };
  return path.reduce((slot, step) => memberOf(slot, valueAt(file, slot.path), step), root);
}

/** The form that a value is edited in. One that may be short, such as `"say": "Hello"`, is edited in full. */
export function formOf({ shape }: Slot, value: Json | undefined): Shape {
  const branches = branchesOf(shape);
  const objects = branches.filter(({ type }) => type === "object");
  if (objects.length < 2) return objects[0] ?? branches[0];
  const fitting = branchFor(shape, value);
  return objects.includes(fitting) ? fitting : objects[0];
}

/** An object in full, from whatever stands for it. */
export function inFull(slot: Slot, value: Json | undefined): JsonObject {
  if (isJsonObject(value)) return value;
  const [key] = formOf(slot, value).required ?? [];
  return key === undefined || value === undefined ? {} : { [key]: value };
}

export function memberOf(slot: Slot, value: Json | undefined, step: Path[number]): Slot {
  const { properties, items, additionalProperties } = formOf(slot, value);
  const member = typeof step === "number" ? items : (properties?.[step] ?? additionalProperties);
  return { path: [...slot.path, step], shape: typeof member === "object" ? member : {} };
}

export function kindOf(slot: Slot): FieldKind {
  const form = formOf(slot, undefined);
  const { type, properties, format, maximum } = form;
  if (properties?.not) return "condition";
  if (properties?.spawn) return "action";
  if (properties) return properties.order ? "order" : "object";
  if (type === "array") return form.prefixItems ? "tile" : "list";
  if (type === "boolean") return "flag";
  if (type !== "string") return maximum === MAX_PLAYERS - 1 ? "player" : "number";
  if (format !== "row-id") return choicesOf(form) ? "choice" : "text";
  return ["id", "name"].includes(keyOf(slot.path)) ? "name" : "choice";
}

/** The innermost key of a path. */
export function keyOf(path: Path): string {
  return path.findLast((step) => typeof step === "string") ?? "";
}

export function choicesFor(slot: Slot, { file, tables }: Surroundings): Choice[] {
  const key = keyOf(slot.path);
  const titled = (value: Json): Choice => ({ value: `${value}`, label: nameOf(`${value}`, {}) });
  const listed = choicesOf(formOf(slot, undefined));
  if (listed) return listed.map(titled);
  const mentioned = kindMentionedBy(key);
  if (mentioned) return namesOf(file, mentioned).map((value) => ({ value, label: value }));
  const holder = slot.path.slice(0, -1);
  const subject = valueAt(file, [...holder, "order"]) ?? keyOf(holder);
  const rules = compileRules(tables);
  return (TABLES[`${subject}`] ?? ["units"]).flatMap((table) =>
    rules[table].map(({ id, name }) => ({ value: id, label: name })),
  );
}

/** A value to begin with, which is sound if the mission has anything for it to name. */
export function firstValue(slot: Slot, around: Surroundings, form = formOf(slot, undefined)): Json {
  const key = keyOf(slot.path);
  switch (kindOf(slot)) {
    case "condition":
      return { turn: FIRST_VALUES.turn };
    case "action":
      return { say: FIRST_VALUES.text };
    case "order":
    case "object":
      return firstObject(slot, around, form);
    case "list":
      return [firstValue(memberOf(slot, [], 0), around)];
    case "tile":
      return middleOf(around.file);
    case "player":
      return 0;
    case "choice":
      return choicesFor(slot, around)[0]?.value ?? "";
    case "flag":
      return true;
    case "number":
      return FIRST_VALUES[key] ?? Math.max(1, form.minimum ?? 1);
    default:
      return FIRST_VALUES[key] ?? key;
  }
}

function firstObject({ path }: Slot, around: Surroundings, form: Shape): JsonObject {
  const { properties = {}, required = [] } = form;
  const place = namesOf(around.file, "area").length > 0 ? "area" : "at";
  const usual = (STARTS_WITH[keyOf(path)] ?? []).map((key) => (key === "place" ? place : key));
  // The `type` of an order depends on which order it is.
  const order = properties.order && choicesOf(properties.order)?.[0];
  const within = typeof order === "string" ? [order] : path;
  const wanted = [...required, ...usual, ...(order === "repeat" ? ["type"] : [])];
  return Object.fromEntries(
    Object.entries(properties)
      .filter(([key]) => wanted.includes(key))
      .map(([key, shape]) => [key, firstValue({ path: [...within, key], shape }, around)]),
  );
}

function middleOf(file: MapFile): Cell {
  const { width, height } = gridOf(file);
  return [width >> 1, height >> 1];
}
