// Pieces name their type by its place in a table, but a tool that rewrites JSON may sort its keys.
import { isJsonObject, type Json } from "@salient/ecs-core";

/** Every key of an object and of the objects in it, as they are written. */
export function listKeys(value: Json | undefined): string[] {
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, member]) =>
    member === undefined ? [] : [key, ...listKeys(member)],
  );
}

/** The value with its keys as `listKeys` gave them, or as it is if the list does not fit it. */
export function withKeyOrder(value: Json | undefined, keys: readonly Json[]): Json | undefined {
  let next = 0;
  const reorder = (whole: Json | undefined): Json | undefined => {
    if (!isJsonObject(whole)) return whole;
    const members = Object.keys(whole).map(() => {
      const key = keys[next++];
      const isOwn = typeof key === "string" && Object.hasOwn(whole, key);
      return isOwn ? [key, reorder(whole[key])] : [];
    });
    return Object.fromEntries(members);
  };
  const ordered = reorder(value);
  return listKeys(ordered).length === listKeys(value).length ? ordered : value;
}
