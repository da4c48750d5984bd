import fc from "fast-check";
import { expect, test } from "vitest";
import { allTiles, cellOf, tileOf } from "./grid.ts";
import { traceLine } from "./trace.ts";

function trace(rows, from, [x, y], limit = 99) {
  const grid = { shape: "square", width: rows[0].length, height: rows.length };
  const direction = [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  const isSolid = (tile) => rows.join("")[tile] === "#";
  const { tiles, ...rest } = traceLine(grid, tileOf(grid, from), direction, limit, isSolid);
  return { cells: tiles.map((tile) => cellOf(grid, tile).join("")).join(" "), ...rest };
}

test("a line ends on the face of the first solid tile", () => {
  expect(trace(["...#."], [0, 0], [1, 0])).toEqual({
    cells: "00 10 20",
    length: 2.5,
    end: "solid",
  });
});

test.each([
  [[1, 0], "11 21"],
  [[-1, 0], "11 01"],
  [[0, 1], "11 12"],
  [[0, -1], "11 10"],
])("a line along %j ends at the map's edge", (direction, cells) => {
  const open = ["...", "...", "..."];
  expect(trace(open, [1, 1], direction)).toEqual({ cells, length: 1.5, end: "edge" });
});

test("a line leaves through the map's corner", () => {
  expect(trace(["..", ".."], [1, 1], [-1, -1])).toMatchObject({ cells: "11 00", end: "edge" });
});

test("a line ends at its limit, and does not enter a tile that it only reaches", () => {
  expect(trace(["....."], [0, 0], [1, 0], 2)).toEqual({
    cells: "00 10 20",
    length: 2,
    end: "limit",
  });
  expect(trace(["....."], [0, 0], [1, 0], 1.5).cells).toBe("00 10");
});

test("a line grazes one solid corner, but not a hair inside it", () => {
  expect(trace([".#", ".."], [0, 0], [1, 1])).toMatchObject({ cells: "00 11", end: "edge" });
  expect(trace([".#", ".."], [0, 0], [1.000001, 1])).toMatchObject({ cells: "00", end: "solid" });
  expect(trace([".#", ".."], [0, 0], [1, 1.000001]).cells).toBe("00 01 11");
});

test("a corner off the diagonal is a graze too, whatever the rounding", () => {
  expect(trace(["..#.", "...."], [0, 0], [3, 1]).cells).toBe("00 10 21 31");
  expect(trace(["....", ".#.."], [0, 0], [3, 1]).cells).toBe("00 10 21 31");
});

test("a line cannot slip between two solid tiles that touch at a corner", () => {
  expect(trace([".#", "#."], [0, 0], [1, 1])).toMatchObject({ cells: "00", end: "solid" });
});

test("the tiles are those whose square the line cuts", () => {
  const grid = { shape: "square", width: 9, height: 7 };
  const check = (start, radians) => {
    const direction = [Math.cos(radians + 0.1), Math.sin(radians + 0.1)];
    const { tiles, length } = traceLine(grid, start, direction, 6, () => false);
    const isCut = (tile) => {
      const spans = [0, 1].map((axis) => {
        const offset = cellOf(grid, tile)[axis] - cellOf(grid, start)[axis];
        return [-0.5, 0.5].map((side) => (offset + side) / direction[axis]).sort((a, b) => a - b);
      });
      return Math.max(0, spans[0][0], spans[1][0]) < Math.min(length, spans[0][1], spans[1][1]);
    };
    expect(tiles.toSorted((a, b) => a - b)).toEqual(allTiles(grid).filter(isCut));
  };
  fc.assert(fc.property(fc.nat(62), fc.nat(359), check));
});
