import { expect, test } from "vitest";
import { suggestion } from "./spelling.ts";

const KEYS = ["name", "hp", "damage", "movement", "range", "cost", "icon"];

test("any two swapped letters lead back to their key", () => {
  for (const key of KEYS) {
    for (let at = 1; at < key.length; at++) {
      const swapped = key.slice(0, at - 1) + key[at] + key[at - 1] + key.slice(at + 1);
      expect(suggestion(swapped, KEYS), swapped).toBe(` Did you mean "${key}"?`);
    }
  }
});

test("a word that is like no key gets no suggestion", () => {
  expect(suggestion("armour", KEYS)).toBe("");
});
