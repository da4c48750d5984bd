import fc from "fast-check";
import { expect, it } from "vitest";
import { createRandom, randomInt, randomItem } from "../world/random.ts";
import { FlowField } from "./flow-field.ts";
import { createGround } from "./ground.ts";
import { RouteSearch } from "./route-search.ts";
import { ARRIVED, BLOCKED } from "./steps.ts";

const maps = fc.record({
  seed: fc.nat(),
  width: fc.integer({ min: 1, max: 16 }),
  height: fc.integer({ min: 1, max: 16 }),
  costs: fc.constantFrom([1], [1, 1, 2, 3, 0], [1, 0, 0, 250], [7, 2, 0]),
  crowding: fc.constantFrom(3, 12, 1000),
});

it("finds the very way that a flow field does, with and without its landmarks", () => {
  const ends = new Set();
  const property = fc.property(maps, ({ seed, width, height, costs, crowding }) => {
    const random = createRandom(seed);
    const tiles = width * height;
    const moveCost = new Uint8Array(tiles).map(() => randomItem(random, costs));
    const holder = new Int8Array(tiles).map(() => (randomInt(random, 1, crowding) === 1 ? 1 : -1));
    const ground = createGround({ shape: "square", width, height }, moveCost);
    const [search, field] = [new RouteSearch(ground), new FlowField(ground)];
    // Enough searches for it to measure its landmarks part of the way through.
    for (let trip = 0; trip < 60; trip++) {
      const [start, goal] = [0, 1].map(() => randomInt(random, 0, tiles - 1));
      if (moveCost[start] === 0 || holder[start] === 1) continue;
      const obstacles = trip % 4 === 0 ? null : { holder, player: 0 };
      const expected = { tiles: [], end: start };
      field.aimAt(goal, [goal], obstacles);
      for (; expected.end >= 0; expected.end = field.next(expected.end))
        expected.tiles.push(expected.end);
      expect(search.find(start, goal, obstacles)).toEqual(expected);
      ends.add(expected.end);
    }
  });
  fc.assert(property, { seed: 17, numRuns: 80 });
  expect(ends).toEqual(new Set([ARRIVED, BLOCKED]));
});
