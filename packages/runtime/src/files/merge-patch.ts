import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import { memberOf } from "./shape/shape.ts";

/** Applies a JSON merge patch (RFC 7396). Neither argument is changed. */
export function mergePatch(target: Json | undefined, patch: JsonObject): JsonObject {
  const merged = new Map(Object.entries(isJsonObject(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, isJsonObject(value) ? mergePatch(merged.get(key), value) : value);
  }
  return Object.fromEntries(merged);
}

/** A patch that sets the one value at a path. */
export function patchAt([key, ...rest]: readonly (string | number)[], value: Json): JsonObject {
  return { [key]: rest.length > 0 ? patchAt(rest, value) : value };
}

/** The smallest patch that turns one value into another; `undefined` if they are equal. */
export function patchBetween(before: Json | undefined, after: Json | undefined): Json | undefined {
  if (!isJsonObject(before) || !isJsonObject(after)) {
    return JSON.stringify(before) === JSON.stringify(after) ? undefined : (after ?? null);
  }
  const changes = [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .map((key) => [key, patchBetween(memberOf(before, key), memberOf(after, key))])
    .filter(([, change]) => change !== undefined);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}
