import fc from "fast-check";
import { expect, it } from "vitest";
import { DistanceMap } from "../../grid/distance-map.ts";
import * as core from "../../index.ts";
import { kernelOf } from "./kernel.ts";

function landOf(grid) {
  return core.createBattlefield({
    rules: {
      units: [{ hp: 1, range: 1, damage: 1, movement: 1, cost: 1 }],
      buildings: [],
      terrain: [{ moveCost: 1, defence: 0, rangeBonus: 0 }],
      hq: -1,
      stackLimit: 10,
      entrench: 0,
    },
    grid,
    terrain: new Uint8Array(grid.width * grid.height),
    gold: [0, 0],
    seed: 1,
  });
}

it("measures the distance to the nearest tile, up to 255, with the kernel and without", () => {
  const widths = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constant(300));
  const places = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(widths, fc.integer({ min: 1, max: 9 }), places, (width, height, places) => {
      const grid = { shape: "square", width, height };
      const sources = places.map((place) => place % (width * height));
      const tiles = core.allTiles(grid);
      const nearest = tiles.map((tile) =>
        Math.min(255, ...sources.map((source) => core.distance(grid, tile, source))),
      );
      for (const kernel of [kernelOf(landOf(grid)), null]) {
        const map = new DistanceMap(grid);
        for (const source of sources) map.add(source);
        map.prepareFor(Infinity, kernel);
        expect(tiles.map((tile) => map.distanceFrom(tile))).toEqual(nearest);
      }
    }),
  );
});
