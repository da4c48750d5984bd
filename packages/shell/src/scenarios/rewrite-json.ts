// Carries a change of a value over to the text that it was read from. What did not change stays as
// it was typed, and a comment travels with the entry that it stands beside.
import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import { foldKey, memberOf } from "@salient/runtime";
import type { Node } from "jsonc-parser";
import { indentAt, keyOf, parseRoot, valueNodeOf } from "../mods/text/jsonc.ts";
import { commentsIn, formatJson, INDENT, layOut, type Member, refill } from "./layout.ts";

/**
 * `before` is what `text` was read as. It may spell keys properly where the text does not, and the
 * keys that it lacks are left alone.
 */
export function rewriteJson(text: string, before: JsonObject, after: JsonObject): string {
  const root = parseRoot(text);
  const rest = text.slice(root.offset + root.length);
  return text.slice(0, root.offset) + rewrite(text, root, before, after) + rest;
}

function rewrite(text: string, node: Node, before: Json | undefined, after: Json): string {
  const written = sourceOf(text, node);
  if (JSON.stringify(before) === JSON.stringify(after)) return written;
  const indent = indentAt(text, node.offset);
  let members: Member[];
  if (node.type === "object" && isJsonObject(before) && isJsonObject(after)) {
    members = propertiesOf(text, node, before, after);
  } else if (node.type === "array" && Array.isArray(before) && Array.isArray(after)) {
    members = itemsOf(text, node, before, after);
  } else {
    const rescued = commentsIn(written).map((comment) => `${comment}\n${indent}`);
    return rescued.join("") + formatJson(after, indent);
  }
  if (written.includes("\n") || commentsIn(written).length > 0) return refill(text, node, members);
  const texts = members.map((member) => member.text);
  return layOut(node.type === "array", texts, indent);
}

function propertiesOf(text: string, node: Node, before: JsonObject, after: JsonObject): Member[] {
  const properKeys = new Map(Object.keys(before).map((key) => [foldKey(key), key]));
  const members = (node.children ?? []).flatMap(
    (property, source): (Member & { key?: string })[] => {
      const spelt = keyOf(property);
      const key = Object.hasOwn(before, spelt) ? spelt : properKeys.get(foldKey(spelt));
      if (key === undefined) return [{ source, text: sourceOf(text, property) }];
      const value = memberOf(after, key);
      if (value === undefined) return [];
      const old = valueNodeOf(property);
      const label = text.slice(property.offset, old.offset);
      return [{ key, source, text: label + rewrite(text, old, before[key], value) }];
    },
  );
  const indent = indentAt(text, node.offset) + INDENT;
  // A new key follows the one that it follows in `after`.
  let place = 0;
  for (const [key, value] of Object.entries(after)) {
    if (value === undefined) continue;
    const index = members.findIndex((member) => member.key === key);
    if (index < 0)
      members.splice(place, 0, { text: `${JSON.stringify(key)}: ${formatJson(value, indent)}` });
    place = (index < 0 ? place : index) + 1;
  }
  return members;
}

function itemsOf(
  text: string,
  node: Node,
  before: readonly Json[],
  after: readonly Json[],
): Member[] {
  const { children = [] } = node;
  const indent = indentAt(text, node.offset) + INDENT;
  return sourcesOf(before, after).map((source, index) =>
    source === undefined
      ? { text: formatJson(after[index], indent) }
      : { source, text: rewrite(text, children[source], before[source], after[index]) },
  );
}

/** For each item, the old one that it is: an equal one if there is any, or else the one in its place. */
function sourcesOf(before: readonly Json[], after: readonly Json[]): (number | undefined)[] {
  // The rows of a map are often alike, and stay where they are.
  if (before.length === after.length && !before.some(isJsonObject)) return [...after.keys()];
  const unclaimed = new Map<string, number[]>();
  for (const [index, item] of before.entries()) {
    const key = JSON.stringify(item);
    unclaimed.set(key, [...(unclaimed.get(key) ?? []), index]);
  }
  const equals = after.map((item) => unclaimed.get(JSON.stringify(item))?.shift());
  const free = new Set([...unclaimed.values()].flat());
  return equals.map((source, index) => source ?? (free.has(index) ? index : undefined));
}

function sourceOf(text: string, { offset, length }: Node): string {
  return text.slice(offset, offset + length);
}
