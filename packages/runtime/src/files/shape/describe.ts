import { isJsonObject, type Json } from "@salient/ecs-core";
import { formatNumber } from "../../wording.ts";
import { listWords, quote } from "../spelling.ts";
import { branchesOf, choicesOf, isRowId, type Shape } from "./shape.ts";

const MAX_LISTED = 20;
const MAX_SHOWN_LIST = 4;

/** What was found, in a few words. */
export function describeValue(value: Json | undefined): string {
  if (typeof value === "string") return quote(value);
  if (isJsonObject(value)) return "an object";
  if (!Array.isArray(value)) return String(value);
  const isShort = value.length <= MAX_SHOWN_LIST && value.every((item) => typeof item !== "object");
  return isShort
    ? `[${value.map(describeValue).join(", ")}]`
    : `a list of ${formatNumber(value.length)}`;
}

/** What is allowed, as the end of a sentence such as "It must be …". */
export function describeShape(shape: Shape): string {
  return listWords([...new Set(branchesOf(shape).map(describeBranch))], "or");
}

function describeBranch(shape: Shape): string {
  const choices = choicesOf(shape);
  if (choices) return listSome(choices.map(describeValue), "or");
  switch (shape.type) {
    case "integer":
      return `a whole number${describeBounds(shape)}`;
    case "number":
      return `a number${describeBounds(shape)}`;
    case "boolean":
      return "true or false";
    case "string":
      return `${isRowId(shape) ? "an id" : "text"}${describeLength(shape.minLength, shape.maxLength, "character")}`;
    case "array":
      return describeList(shape);
    case "object":
      return listKeys(shape) ? `an object (keys: ${listKeys(shape)})` : "an object";
    case "null":
      return "null";
    default:
      return "a value";
  }
}

export function listKeys(shape: Shape): string {
  return listSome(Object.keys(shape.properties ?? {}), "and");
}

function listSome(words: readonly string[], conjunction: "and" | "or"): string {
  const unlisted = words.length - MAX_LISTED;
  const listed = unlisted > 0 ? [...words.slice(0, MAX_LISTED), `${unlisted} more`] : words;
  return listWords(listed, conjunction);
}

function describeBounds(shape: Shape): string {
  const bounds = [shape.minimum, shape.maximum, shape.exclusiveMinimum, shape.exclusiveMaximum];
  const [min, max, above, below] = bounds.map((bound) =>
    bound === undefined || Math.abs(bound) >= Number.MAX_SAFE_INTEGER ? "" : formatNumber(bound),
  );
  if (min && max) return ` from ${min} to ${max}`;
  const limits = [
    min && `of ${min} or more`,
    above && `above ${above}`,
    max && `up to ${max}`,
    below && `below ${below}`,
  ];
  return limits.some(Boolean) ? ` ${limits.filter(Boolean).join(" and ")}` : "";
}

function describeList({ prefixItems, items, minItems, maxItems }: Shape): string {
  if (!prefixItems || typeof items === "object")
    return `a list${describeLength(minItems, maxItems, "item")}`;
  const kinds = new Set(prefixItems.map(describeShape));
  return `a list of ${prefixItems.length}, ${kinds.size === 1 ? "each " : ""}${listWords([...kinds], "and")}`;
}

function describeLength(min: number | undefined, max: number | undefined, noun: string): string {
  const count = (length: number): string =>
    `${formatNumber(length)} ${noun}${length === 1 ? "" : "s"}`;
  if (max === undefined) return min ? ` of at least ${count(min)}` : "";
  if (min === max) return ` of ${count(max)}`;
  return min ? ` of ${min} to ${count(max)}` : ` of at most ${count(max)}`;
}
