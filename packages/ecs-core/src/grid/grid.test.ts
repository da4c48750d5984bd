import { expect, it } from "vitest";
import { allTiles, distance, pathTo, reachableFrom, tilesWithin } from "../index.ts";

it.each(["square", "hex"])("measures a %s grid as a walk does", (shape) => {
  const grid = { shape, width: 7, height: 6 };
  for (const start of allTiles(grid)) {
    const walk = reachableFrom(grid, start, 99, () => true);
    expect(walk.size).toBe(42);
    for (const [tile, { steps }] of walk) expect(distance(grid, start, tile)).toBe(steps);
    const near = allTiles(grid).filter((tile) => walk.get(tile).steps <= 3);
    expect(tilesWithin(grid, start, 3)).toEqual(near);
  }
});

it("walks around walls, as far as its steps allow", () => {
  const grid = { shape: "square", width: 3, height: 2 };
  const isOpen = (tile) => tile !== 1;
  expect(pathTo(reachableFrom(grid, 0, 4, isOpen), 2)).toEqual([0, 3, 4, 5, 2]);
  expect(pathTo(reachableFrom(grid, 0, 3, isOpen), 2)).toEqual([]);
});
