import { isJsonObject, type Json, type JsonObject, type Problem } from "@salient/ecs-core";
import { MAX_ROWS } from "../../schema/fields.ts";
import { formatNumber } from "../../wording.ts";
import { MAX_PROBLEMS } from "../limits.ts";
import { foldChoice, foldId, foldKey, quote, suggestion } from "../spelling.ts";
import { branchFor } from "./branch.ts";
import { listKeys } from "./describe.ts";
import { choicesOf, isRowId, keysOf, memberShape, type Shape } from "./shape.ts";

export interface Forgiven {
  /** As a clean file would have it, less its unknown keys. */
  readonly value: JsonObject;
  /** Unknown and duplicate keys. Whether the values are allowed is for the validator to say. */
  readonly problems: readonly Problem[];
}

interface Walk {
  readonly path: (string | number)[];
  readonly problems: Problem[];
  /** The proper spelling of each id that has been met. */
  readonly ids: Map<string, string>;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const BOOLEANS = new Map([
  ["true", true],
  ["false", false],
]);

/**
 * Mends what can only mean one thing: the case and spacing of keys, ids and choices, and numbers
 * in quotes. Ids become lower case, but for `knownIds`, which keep their spelling.
 */
export function forgive(
  shape: Shape,
  value: JsonObject,
  knownIds: readonly string[] = [],
): Forgiven {
  const walk: Walk = {
    path: [],
    problems: [],
    ids: new Map(knownIds.map((id) => [foldId(id), id])),
  };
  return { value: forgiveObject(shape, value, walk), problems: walk.problems };
}

function forgiveMember(parent: Shape, step: string | number, value: Json, walk: Walk): Json {
  if (typeof value === "number" || typeof value === "boolean" || value === null) return value;
  const shape = branchFor(memberShape(parent, step), value);
  if (typeof value === "string") return forgiveText(shape, value, walk);
  if (shape.type !== (isJsonObject(value) ? "object" : "array")) return value;
  walk.path.push(step);
  const forgiven = isJsonObject(value)
    ? forgiveObject(shape, value, walk)
    : value.map((item, index) => forgiveMember(shape, index, item, walk));
  walk.path.pop();
  return forgiven;
}

function forgiveText(shape: Shape, text: string, walk: Walk): Json {
  if (shape.type === "integer" || shape.type === "number") {
    const digits = foldId(text);
    return NUMBER.test(digits) ? Number(digits) : text;
  }
  if (shape.type === "boolean") return BOOLEANS.get(foldKey(text)) ?? text;
  return forgiveName(shape, text, walk);
}

function forgiveName(shape: Shape, text: string, { ids }: Walk): string {
  if (isRowId(shape)) {
    const id = ids.get(text) ?? ids.get(foldId(text)) ?? foldId(text);
    ids.set(text, id);
    return id;
  }
  const choices = choicesOf(shape);
  if (!choices || choices.includes(text)) return text;
  const words = choices.filter((choice) => typeof choice === "string");
  return words.find((word) => foldChoice(word) === foldChoice(text)) ?? text;
}

function forgiveObject(shape: Shape, object: JsonObject, walk: Walk): JsonObject {
  const forgiven: Record<string, Json> = {};
  const keys = Object.keys(object);
  // A patch may remove a table's worth of rows, and add as many.
  if (isRowId(shape.propertyNames) && keys.length > 2 * MAX_ROWS) {
    const message = `Found ${formatNumber(keys.length)} rows, but a table has at most ${MAX_ROWS}.`;
    walk.problems.push({ path: [...walk.path], message });
    return forgiven;
  }
  for (const written of keys) {
    if (walk.problems.length > MAX_PROBLEMS) break;
    const key = forgiveKey(shape, written, walk);
    if (key === null) continue;
    if (Object.hasOwn(forgiven, key)) {
      report(
        walk,
        key,
        `Duplicate key ${quote(key)}: it is here in two spellings. Keep one of them.`,
      );
    }
    forgiven[key] = forgiveMember(shape, key, object[written] ?? null, walk);
  }
  return forgiven;
}

/** The key as the schema spells it, or `null` if it has no place here. */
function forgiveKey(shape: Shape, written: string, walk: Walk): string | null {
  const { properties, propertyNames, additionalProperties } = shape;
  if (properties && Object.hasOwn(properties, written)) return written;
  const declared = keysOf(shape).get(foldKey(written));
  if (declared !== undefined) return declared;
  if (properties && !additionalProperties) {
    const hint = suggestion(written, Object.keys(properties));
    const allowed = listKeys(shape)
      ? `The keys here are ${listKeys(shape)}.`
      : "No key belongs here.";
    return report(walk, written, `Unknown key ${quote(written)}.${hint} ${allowed}`);
  }
  const key = propertyNames ? forgiveName(propertyNames, written, walk) : written;
  // JavaScript objects give this one key a meaning of its own.
  if (key === "__proto__")
    return report(walk, written, `${quote(key)} is reserved. Choose another id.`);
  return key;
}

function report({ path, problems }: Walk, key: string, message: string): null {
  problems.push({ path: [...path, key], message });
  return null;
}
