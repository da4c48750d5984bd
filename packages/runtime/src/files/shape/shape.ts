import { isJsonObject, type Json } from "@salient/ecs-core";
import * as z from "zod";
import { foldKey } from "../spelling.ts";

/**
 * The part of JSON Schema that our validators come to. Forgiveness, error messages, the table
 * editor and the published schemas are all driven by it.
 */
export interface Shape {
  readonly $ref?: string;
  /** The shapes that nest within themselves, or are used in many places, by name. */
  readonly $defs?: Readonly<Record<string, Shape>>;
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly format?: string;
  /** Our own addition, on an id: the rows that it may name. */
  readonly refersTo?: { readonly table: string; readonly others: readonly string[] };
  readonly default?: Json;
  readonly const?: Json;
  readonly enum?: readonly Json[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly items?: Shape | boolean;
  readonly prefixItems?: readonly Shape[];
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly propertyNames?: Shape;
  readonly additionalProperties?: Shape | boolean;
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
}

export const ANYTHING: Shape = {};

/** Remembers what a function gave for each object. */
export function once<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

export const shapeOf = once((schema: z.ZodType): Shape => {
  const { $schema: _, ...shape } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  linkReferences(shape, shape as Shape);
  return shape as Shape;
});

/** What each `$ref` points to. It is kept apart so that shapes stay trees. */
const TARGETS = new WeakMap<Shape, Shape>();

function linkReferences(node: unknown, root: Shape): void {
  if (typeof node !== "object" || node === null) return;
  const { $ref }: Shape = node;
  const target = typeof $ref === "string" && root.$defs?.[$ref.replace("#/$defs/", "")];
  if (target) TARGETS.set(node, target);
  for (const member of Object.values(node)) linkReferences(member, root);
}

/** The alternatives that a shape allows, each of one type. */
export const branchesOf = once((shape: Shape): readonly Shape[] => {
  const target = TARGETS.get(shape);
  if (target) return branchesOf(target);
  const branches = shape.anyOf ?? shape.oneOf;
  if (branches) return branches.flatMap(branchesOf);
  return typeof shape.type === "object" ? shape.type.map((type) => ({ ...shape, type })) : [shape];
});

export function choicesOf(shape: Shape): readonly Json[] | undefined {
  return shape.const === undefined ? shape.enum : [shape.const];
}

export function isRowId(shape: Shape | undefined): boolean {
  return shape?.format === "row-id";
}

/** An object's declared keys, by their folded spelling. */
export const keysOf = once(
  (shape: Shape): ReadonlyMap<string, string> =>
    new Map(Object.keys(shape.properties ?? {}).map((key) => [foldKey(key), key])),
);

/** The shape of one member of an object or a list. */
export function memberShape(shape: Shape, step: string | number): Shape {
  const { properties, additionalProperties, prefixItems, items } = shape;
  if (properties && Object.hasOwn(properties, step)) return properties[step];
  const member = typeof step === "number" ? (prefixItems?.[step] ?? items) : additionalProperties;
  return typeof member === "object" ? member : ANYTHING;
}

/** A member of an object or a list, and never an inherited one. */
export function memberOf(value: Json | undefined, step: string | number): Json | undefined {
  if (isJsonObject(value)) return Object.hasOwn(value, step) ? value[step] : undefined;
  return Array.isArray(value) && typeof step === "number" ? value[step] : undefined;
}

export function valueAt(
  value: Json | undefined,
  path: readonly (string | number)[],
): Json | undefined {
  return path.reduce(memberOf, value);
}
