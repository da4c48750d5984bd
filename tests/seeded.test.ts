import fc from "fast-check";
import { expect, test } from "vitest";

test("a property test that names no seed tries the same cases in every run", () => {
  const { seed } = fc.check(fc.property(fc.nat(), () => true));
  expect(seed).toBe(Number(process.env.SALIENT_SEED ?? 1));
});
