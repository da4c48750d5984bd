import { isJsonObject, type Json, type JsonObject, type Mode } from "@salient/ecs-core";
import {
  foldId,
  foldKey,
  memberShape,
  modShape,
  patchAt,
  type Shape,
  valueAt,
} from "@salient/runtime";
import type { Node } from "jsonc-parser";
import {
  addProperty,
  hasComments,
  keyOf,
  parseRoot,
  removeProperty,
  replaceValue,
  valueNodeOf,
} from "./jsonc.ts";

export type Path = readonly string[];

/** What a mod's text is about. */
export interface Subject {
  readonly mode: Mode;
  /** The tables under the mod. */
  readonly base: JsonObject;
}

/**
 * Writes one value in the text of a mod, and leaves its comments and spelling alone. `undefined`
 * has the mod say nothing about the key.
 */
export function editText(
  subject: Subject,
  text: string,
  path: Path,
  value: Json | undefined,
): string {
  const trail = trailOf(subject.mode, text, path);
  if (trail.length < path.length) return value === undefined ? text : add(text, trail, path, value);
  const property = trail[trail.length - 1];
  if (value === undefined) return leaveOut(subject, text, trail, path);
  const old = valueNodeOf(property);
  if (old.type !== "object" || !isJsonObject(value)) return replaceValue(text, property, value);
  // Key by key, so that the comments inside stay where they are.
  const shape = path.reduce(memberShape, modShape(subject.mode));
  const wanted = Object.keys(value);
  const unwanted = (old.children ?? [])
    .map(keyOf)
    .filter((written) => !wanted.some((key) => isSpelling(shape, key, written)));
  const filled = wanted.reduce(
    (now, key) => editText(subject, now, [...path, key], value[key]),
    text,
  );
  return unwanted.reduce(
    (now, written) => editText(subject, now, [...path, properKey(shape, written)], undefined),
    filled,
  );
}

/** Takes a key out together with its value, as for one that the game does not know. */
export function deleteKey(mode: Mode, text: string, path: Path): string {
  const trail = trailOf(mode, text, path);
  return trail.length < path.length ? text : removeProperty(text, trail[trail.length - 1]);
}

/** Whether the text has this key, however it is spelt. */
export function hasKey(mode: Mode, text: string, path: Path): boolean {
  return trailOf(mode, text, path).length === path.length;
}

function add(text: string, trail: readonly Node[], path: Path, value: Json): string {
  const holder = trail.at(-1);
  const object = holder ? valueNodeOf(holder) : parseRoot(text);
  const [key, ...rest] = path.slice(trail.length);
  // Whatever is in the way and no object is replaced whole.
  if (holder && object.type !== "object")
    return replaceValue(text, holder, patchAt([key, ...rest], value));
  if (rest.length > 0) return addProperty(text, object, [key, patchAt(rest, value)]);
  const isLabel = !holder && !isJsonObject(value);
  const lastLabel = object.children?.findLast((other) => valueNodeOf(other).type !== "object");
  return addProperty(text, object, [key, value], isLabel ? lastLabel : undefined);
}

/** A key that has comments stays, with a value that changes nothing. */
function leaveOut(subject: Subject, text: string, trail: readonly Node[], path: Path): string {
  const property = trail[trail.length - 1];
  const before = valueAt(subject.base, path);
  if (hasComments(text, property))
    return editText(subject, text, path, isJsonObject(before) ? {} : (before ?? null));
  const holder = trail.at(-2);
  // An empty object changes nothing, unless it is what makes a new row.
  const isIdle = path.length === 2 || isJsonObject(valueAt(subject.base, path.slice(0, -1)));
  if (holder && isIdle && property.parent?.children?.length === 1 && !hasComments(text, holder))
    return leaveOut(subject, text, trail.slice(0, -1), path.slice(0, -1));
  return removeProperty(text, property);
}

/** The properties along the path, as far as the text has them. */
function trailOf(mode: Mode, text: string, path: Path): Node[] {
  const trail: Node[] = [];
  let [node, shape] = [parseRoot(text), modShape(mode)];
  for (const key of path) {
    const properties = node.type === "object" ? (node.children ?? []) : [];
    const property =
      properties.findLast((candidate) => keyOf(candidate) === key) ??
      properties.findLast((candidate) => isSpelling(shape, key, keyOf(candidate)));
    if (!property) break;
    trail.push(property);
    [node, shape] = [valueNodeOf(property), memberShape(shape, key)];
  }
  return trail;
}

/** As the reader has it: "move cost" is the key `moveCost`, but "heavy tank" is not the id "heavytank". */
function isSpelling({ properties }: Shape, key: string, written: string): boolean {
  const fold = properties ? foldKey : foldId;
  return fold(key) === fold(written);
}

function properKey(shape: Shape, written: string): string {
  const declared = Object.keys(shape.properties ?? {});
  return declared.find((key) => isSpelling(shape, key, written)) ?? foldId(written);
}
