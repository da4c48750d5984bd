import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridOf } from "./map-file.ts";
import { withPlayerCount } from "./pieces.ts";
import { resize } from "./resize.ts";
import { imagesOf, SYMMETRIES, symmetriesFor, symmetryOf } from "./symmetry.ts";
import { lineBetween, makeSymmetric, patchTiles } from "./terrain.ts";
import { made, plains, read, use } from "./testing/maps.ts";

const cell = fc.tuple(fc.nat(8), fc.nat(8));
const TOWER = { tool: "place", piece: { list: "buildings", type: "tower" } };

describe("terrain", () => {
  test("a brush is round, and stops at the edge", () => {
    expect(use(plains(6, 5), { brushSize: 5 }, [1, 2]).map).toEqual([
      "~~~...",
      "~~~~..",
      "~~~~..",
      "~~~~..",
      "~~~...",
    ]);
  });

  test("a fast drag leaves a line that can be walked", () => {
    fc.assert(
      fc.property(cell, cell, (from, to) => {
        const line = lineBetween(from, to);
        expect([line[0], line.at(-1)]).toEqual([from, to]);
        const steps = line
          .slice(1)
          .map(([x, y], i) => Math.abs(x - line[i][0]) + Math.abs(y - line[i][1]));
        expect(steps.filter((step) => step !== 1)).toEqual([]);
      }),
    );
  });

  test("a rectangle goes by its two corners, in any order", () => {
    expect(use(plains(4, 3), { tool: "rectangle" }, [2, 2], [3, 0], [1, 1]).map).toEqual([
      "....",
      ".~~.",
      ".~~.",
    ]);
  });

  test("a fill leaks neither through a corner nor round the edge", () => {
    const file = { map: [".f.", "f..", "..."] };
    expect(use(file, { tool: "fill" }, [2, 0]).map).toEqual([".f~", "f~~", "~~~"]);
    expect(use({ map: [".f.", ".f."] }, { tool: "fill" }, [0, 1]).map).toEqual(["~f.", "~f."]);
  });

  test("a symbol of two code units is one tile, and a stroke mends ragged rows", () => {
    expect(use({ map: ["🌲🌲.", "."] }, {}, [1, 0]).map).toEqual(["🌲~.", "..."]);
  });
});

describe("symmetry", () => {
  test.each([
    ["across", [".~~.", "....", "....", "...."]],
    ["down", [".~..", "....", "....", ".~.."]],
    ["half", [".~..", "....", "....", "..~."]],
    ["diagonal", [".~..", "....", "...~", "...."]],
    ["both", [".~~.", "....", "....", ".~~."]],
    ["quarter", [".~..", "...~", "~...", "..~."]],
  ])("%s", (symmetry, map) => {
    expect(use(plains(4), { symmetry }, [1, 0]).map).toEqual(map);
  });

  test.each(Object.keys(SYMMETRIES).filter((id) => id !== "third"))(
    "%s is found again in a map made with it, by any owner",
    (symmetry) => {
      for (const owner of [0, 1, 2, 3]) {
        const file = use(
          use(plains(9), { symmetry }, [1, 0]),
          { ...TOWER, symmetry, owner },
          [1, 2],
        );
        expect(symmetryOf(file)).toBe(symmetry);
      }
    },
  );

  test("a generated map is edited with the symmetry that it has", () => {
    expect(symmetryOf(made({ style: "lakes" }))).toBe("half");
    expect(symmetryOf(made({ style: "lakes", players: 4 }))).toBe("quarter");
    expect(symmetryOf(made({ style: "lakes", players: 3, size: [32, 32] }))).toBe("third");
  });

  test("turned by a third, a lake has no holes and a road no gaps", () => {
    const near = fc.tuple(fc.integer({ min: 14, max: 26 }), fc.integer({ min: 4, max: 12 }));
    fc.assert(
      fc.property(near, near, fc.constantFrom("brush", "rectangle"), (from, to, tool) => {
        const file = use(plains(41), { tool, symmetry: "third" }, ...lineBetween(from, to));
        const painted = imagesOf("third", gridOf(file), from).map(({ at }) => patchTiles(file, at));
        expect(new Set(painted.flat()).size).toBe(file.map.join("").replaceAll(".", "").length);
        expect(use(file, { tool: "fill" }, [0, 0]).map.join("")).not.toContain(".");
      }),
    );
  });

  test("a piece whose copy would be off the map has none", () => {
    const file = use(plains(9), { ...TOWER, symmetry: "third" }, [0, 0]);
    expect(file.buildings).toEqual([{ type: "tower", owner: 0, at: [0, 0] }]);
  });

  test("only a square can be turned by a quarter", () => {
    expect(symmetriesFor(gridOf(plains(4, 3)))).toEqual(["both", "half", "across", "down", "none"]);
  });

  test("a map is made symmetric from its first half", () => {
    expect(makeSymmetric({ map: ["f~..", ".h.m"] }, "across").map).toEqual(["f~~f", ".hh."]);
  });
});

describe("pieces", () => {
  test("the copy is the other side's, a neutral stays one, and the centre gets one piece", () => {
    let file = use(plains(5), { ...TOWER, symmetry: "half" }, [0, 1]);
    file = use(file, { ...TOWER, symmetry: "half", owner: null }, [2, 2]);
    expect(file.buildings).toEqual([
      { type: "tower", owner: 0, at: [0, 1] },
      { type: "tower", owner: 1, at: [4, 3] },
      { type: "tower", owner: null, at: [2, 2] },
    ]);
  });

  test("units add up, but never join one that has a name", () => {
    const named = { type: "soldier", owner: 0, at: [1, 1], name: "captain" };
    let file = use({ ...plains(4), units: [named] }, { tool: "place", count: 3 }, [1, 1]);
    file = use(file, { tool: "place" }, [1, 1]);
    expect(file.units).toEqual([named, { type: "soldier", owner: 0, at: [1, 1], count: 4 }]);
  });

  test("moving, giving and erasing act on the copies too, and keep a piece's details", () => {
    const placed = use(plains(5), { ...TOWER, symmetry: "across" }, [0, 0]);
    placed.buildings[0].hp = 7;
    const moved = use(placed, { tool: "select", symmetry: "across" }, [0, 0], [1, 3]);
    const given = use(moved, { tool: "owner", symmetry: "across", owner: 1 }, [1, 3]);
    expect(given.buildings).toEqual([
      { type: "tower", owner: 1, at: [1, 3], hp: 7 },
      { type: "tower", owner: 0, at: [3, 3] },
    ]);
    expect(use(given, { tool: "erase", symmetry: "across" }, [3, 3]).buildings).toEqual([]);
  });

  test("an HQ and its units cannot be made neutral", () => {
    const file = made();
    expect(use(file, { tool: "owner", owner: null }, file.buildings[0].at)).toEqual(file);
  });

  test("a new owner gets a seat and gold, and one who goes leaves a playable map", () => {
    const file = { ...made(), seats: ["human", "hard"] };
    const hq = { tool: "place", piece: { list: "buildings", type: "hq" }, owner: 2 };
    const three = use(use(file, hq, [8, 8]), { ...TOWER, owner: 2 }, [0, 0]);
    expect(read(three).seats).toEqual(["human", "hard", "normal"]);
    expect(three.players[2]).toEqual({ gold: 200 });
    const two = withPlayerCount(three, 2);
    expect(read(two).world.players).toBe(2);
    expect(two.buildings.slice(2)).toEqual([{ type: "tower", owner: null, at: [0, 0] }]);
  });

  test("each area gets an id of its own", () => {
    const file = use(use(plains(4), { tool: "area" }, [0, 0], [2, 1]), { tool: "area" }, [3, 3]);
    expect(file.areas).toEqual({ "area-1": { at: [0, 0], to: [2, 1] }, "area-2": { at: [3, 3] } });
  });
});

describe("resizing", () => {
  const mission = (x, y) => ({
    units: [{ type: "tank", owner: 0, at: [x, y] }],
    areas: { at: { at: [x, y], to: [x, y] } },
    // biome-ignore lint/suspicious/noThenProperty: a key of the file format
    triggers: [{ when: {}, then: [{ look: [x, y] }, { say: { text: "Go", to: 1 } }] }],
    orders: [{ turn: 1, player: 0, order: "move", from: [x, y], to: [x, y], units: [1, 2] }],
  });

  test("all that names a tile moves with the land, and nothing else does", () => {
    expect(resize({ map: ["f~"], ...mission(0, 0) }, [4, 2], [0.5, 1], ".")).toEqual({
      map: ["....", ".f~."],
      ...mission(1, 1),
    });
  });

  test("pieces are cut off with their tiles", () => {
    const smaller = resize({ map: ["f~h"], ...mission(0, 0) }, [2, 1], [1, 0], ".");
    expect(smaller).toMatchObject({ map: ["~h"], units: [] });
  });
});
