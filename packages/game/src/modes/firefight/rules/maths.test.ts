import { createRandom } from "@salient/ecs-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { logarithm, normalBelow, randomNormal, rotated } from "./maths.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });

test("the logarithm agrees with the engine's", () => {
  fc.assert(
    fc.property(between(1e-20, 1e6), (x) => void expect(logarithm(x)).toBeCloseTo(Math.log(x), 12)),
  );
});

test("a rotation agrees with the engine's sine and cosine", () => {
  fc.assert(
    fc.property(between(-12, 12), (angle) => {
      const [x, y] = rotated([1, 0], angle);
      expect(x).toBeCloseTo(Math.cos(angle), 13);
      expect(y).toBeCloseTo(Math.sin(angle), 13);
    }),
  );
  expect(rotated([0.6, 0.8], 0)).toEqual([0.6, 0.8]);
});

test.each([
  [0, 0.5],
  [1, 0.841344746],
  [-2, 0.022750132],
  [3, 0.998650102],
  [-5.9, 0.000000002],
  [Infinity, 1],
])("the normal distribution below %d is %d", (z, chance) => {
  expect(normalBelow(z)).toBeCloseTo(chance, 8);
});

test("normal draws pass a Kolmogorov-Smirnov test at the 1% level", () => {
  const random = createRandom(7);
  const count = 50_000;
  const draws = Float64Array.from({ length: count }, () => randomNormal(random)).sort();
  const gap = draws.reduce(
    (most, z, rank) => Math.max(most, Math.abs(normalBelow(z) - rank / count)),
    0,
  );
  expect(gap).toBeLessThan(1.63 / Math.sqrt(count));
});
