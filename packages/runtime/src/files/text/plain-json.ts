import type { Json } from "@salient/ecs-core";

export type PlainJson =
  | { readonly value: Json; readonly fault?: undefined }
  | { readonly value?: undefined; readonly fault: "syntax" | "nesting" };

/** Reads strict JSON from outside. What is nested deeper would overflow the code that walks it. */
export function readPlainJson(text: string, nesting: number): PlainJson {
  try {
    const value: Json = JSON.parse(text);
    return isDeeperThan(value, nesting) ? { fault: "nesting" } : { value };
  } catch {
    return { fault: "syntax" };
  }
}

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  const items = Array.isArray(value) ? value : Object.values(value);
  return levels === 0 || items.some((item) => isDeeperThan(item, levels - 1));
}
