import {
  differenceEuclidean,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
} from "culori";
import { expect, test } from "vitest";
import { sideColour, sideStyle } from "../packages/shell/src/sides.ts";

const SIDES = [0, 1, 2, 3];
const PAIRS = SIDES.flatMap((side) => SIDES.slice(side + 1).map((other) => [side, other]));
/** In Oklab, where black and white are 1 apart. */
const PLAINLY_DIFFERENT = 0.12;

test.each([
  ["ordinary sight", (colour) => colour],
  ["protanopia", filterDeficiencyProt(1)],
  ["deuteranopia", filterDeficiencyDeuter(1)],
  ["tritanopia", filterDeficiencyTrit(1)],
])("every two sides differ in colour under %s", (_, see) => {
  for (const pair of PAIRS) {
    const apart = differenceEuclidean("oklab")(...pair.map((side) => see(sideColour(side))));
    expect(apart, pair.map((side) => sideStyle(side).name).join(" and ")).toBeGreaterThan(
      PLAINLY_DIFFERENT,
    );
  }
});

test("every side has a shape of its own, which neutral pieces lack", () => {
  const shapes = [...SIDES, -1].map((side) => sideStyle(side).shape);
  expect(new Set(shapes).size).toBe(5);
});
