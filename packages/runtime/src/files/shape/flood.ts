// The validator keeps every issue that it meets, so a million bad entries would exhaust the memory.
import { isJsonObject, type Json } from "@salient/ecs-core";
import { MAX_PROBLEMS } from "../limits.ts";
import { branchFor } from "./branch.ts";
import { choicesOf, memberOf, memberShape, type Shape } from "./shape.ts";

/** The validator copes with this many values, even if all are bad. */
const HARMLESS_VALUES = 50_000;
/** Cut no shorter, a cell or a list of players gains no fault that it did not have. */
const KEPT_MEMBERS = 8;

export function couldFlood(value: Json): boolean {
  return countValues(value) > HARMLESS_VALUES;
}

/**
 * The value with its lists and tables cut short, from where it has more faults than can be listed.
 * With fewer, it is the value itself.
 */
export function withoutFlood(root: Shape, whole: Json): Json {
  let faults = 0;

  function cut(allowed: Shape, value: Json): Json {
    const shape = branchFor(allowed, value);
    if (!seemsToFit(shape, value)) faults++;
    if (shape.type === "array" && Array.isArray(value)) {
      return takeSome(value, (item, index) => cut(memberShape(shape, index), item));
    }
    if (shape.type !== "object" || !isJsonObject(value)) return value;
    const cutMember = (key: string): [string, Json | undefined] => {
      const member = value[key];
      return [key, member === undefined ? member : cut(memberShape(shape, key), member)];
    };
    const keys = Object.keys(value);
    return Object.fromEntries(shape.properties ? keys.map(cutMember) : takeSome(keys, cutMember));
  }

  function takeSome<Item, Kept>(
    items: readonly Item[],
    keep: (item: Item, index: number) => Kept,
  ): Kept[] {
    const kept: Kept[] = [];
    while (kept.length < items.length && (faults <= MAX_PROBLEMS || kept.length < KEPT_MEMBERS)) {
      kept.push(keep(items[kept.length], kept.length));
    }
    return kept;
  }

  const shortened = cut(root, whole);
  return faults > MAX_PROBLEMS ? shortened : whole;
}

/** Looks at the value itself, and not at its members. */
function seemsToFit(shape: Shape, value: Json): boolean {
  const choices = choicesOf(shape);
  if (choices) return choices.includes(value);
  const { type, minimum, maximum, minLength, maxLength, minItems, maxItems, required } = shape;
  if (type === undefined) return true;
  if (typeof value === "number") {
    const isOfType = type === "number" || (type === "integer" && Number.isInteger(value));
    return isOfType && isWithin(value, minimum, maximum);
  }
  if (typeof value === "string")
    return type === "string" && isWithin(value.length, minLength, maxLength);
  if (Array.isArray(value)) return type === "array" && isWithin(value.length, minItems, maxItems);
  if (!isJsonObject(value)) return type === (value === null ? "null" : "boolean");
  return type === "object" && !required?.some((key) => memberOf(value, key) === undefined);
}

function isWithin(value: number, least = value, most = value): boolean {
  return value >= least && value <= most;
}

function countValues(value: Json | undefined): number {
  if (typeof value !== "object" || value === null) return 1;
  let count = 1;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    count += countValues(member);
    if (count > HARMLESS_VALUES) break;
  }
  return count;
}
