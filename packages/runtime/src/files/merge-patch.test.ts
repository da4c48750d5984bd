import { expect, test } from "vitest";
import { mergePatch } from "./merge-patch.ts";

test.each([
  [{ a: "b" }, { a: "c" }, { a: "c" }],
  [{ a: "b" }, { b: "c" }, { a: "b", b: "c" }],
  [{ a: "b", b: "c" }, { a: null }, { b: "c" }],
  [{ a: ["b"] }, { a: "c" }, { a: "c" }],
  [{ a: [{ b: "c" }] }, { a: [1] }, { a: [1] }],
  [{ a: { b: "c" } }, { a: { b: "d", c: null } }, { a: { b: "d" } }],
  [{ e: null }, { a: 1 }, { e: null, a: 1 }],
  [{}, { a: { bb: { ccc: null } } }, { a: { bb: {} } }],
  [{}, { constructor: { a: 1 } }, { constructor: { a: 1 } }],
])("%j patched with %j is %j", (target, patch, merged) => {
  const before = JSON.stringify(target);
  expect(JSON.stringify(mergePatch(target, patch))).toBe(JSON.stringify(merged));
  expect(JSON.stringify(target)).toBe(before);
});

test("a key named __proto__ reaches no prototype", () => {
  const merged = mergePatch({}, JSON.parse('{"__proto__": {"polluted": true}}'));
  expect(Object.keys(merged)).toEqual(["__proto__"]);
  expect(merged.polluted).toBeUndefined();
});
