import { reachableFrom, tileOf } from "@salient/ecs-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { modeKit } from "../../../../../runtime/src/rules/testing/mode-kit.ts";
import { hexMode } from "../mode.ts";

const { start, state, whyImpossible } = modeKit(hexMode);

const grid = (...rows) => rows.map((row) => [...row].map(Number));
const army = (match, player) => state(match).units.filter(({ owner }) => owner === player);
const starts = (match, player) => army(match, player).map(({ at }) => at.join());

describe("the usual opening", () => {
  it("is 13 x 9, with red down the left from the top and blue up the right from the bottom", () => {
    const match = start();
    expect(state(match)).toMatchObject({ width: 13, height: 9, toMove: 0 });
    expect(starts(match, 0)).toEqual(["0,0", "0,1", "0,2", "0,3", "0,4"]);
    expect(starts(match, 1)).toEqual(["12,8", "12,7", "12,6", "12,5", "12,4"]);
  });

  it("has units of 10 hp, damage 3 to 5 and speed 5", () => {
    const figures = state(start()).units.map(({ hp, damage, speed }) => [hp, damage, speed]);
    expect(figures).toEqual(Array(10).fill([10, [3, 5], 5]));
  });

  it("has smaller armies on a low field", () => {
    expect(starts(start({ height: 2 }), 0)).toEqual(["0,0", "0,1"]);
  });
});

describe("walls", () => {
  it("fill a percentage of the inner cells, in places that depend on the seed", () => {
    const wallsOf = (seed) => state(start({ width: 12, height: 10, walls: 30 }, { seed })).walls;
    expect(wallsOf(1).flat().filter(Boolean)).toHaveLength(30);
    expect(wallsOf(1)).toEqual(wallsOf(1));
    expect(wallsOf(1)).not.toEqual(wallsOf(2));
  });

  it("may be given as a grid, which sets the size", () => {
    const walls = grid("0100", "0010", "0000");
    expect(state(start({ walls }))).toMatchObject({ width: 4, height: 3, walls });
  });

  it("never close an edge column or part the armies, at any size and share", () => {
    const fields = fc.record({
      width: fc.integer({ min: 3, max: 30 }),
      height: fc.integer({ min: 1, max: 20 }),
      walls: fc.integer({ min: 0, max: 100 }),
    });
    fc.assert(
      fc.property(fields, fc.nat(), fc.nat(), fc.nat(), (field, seed, x, y) => {
        const at = [1 + (x % (field.width - 2)), y % field.height];
        const match = start({ ...field, red: [{ at }] }, { seed });
        const { walls, units } = state(match);
        expect(walls.flatMap((row) => [row[0], row.at(-1)])).not.toContain(1);
        const [tiles, { grid }] = [walls.flat(), match.world];
        const region = reachableFrom(grid, tileOf(grid, at), Infinity, (tile) => !tiles[tile]);
        expect(units.filter((unit) => !region.has(tileOf(grid, unit.at)))).toEqual([]);
      }),
    );
  });
});

describe("armies", () => {
  it("may be listed, with any figures and start cells", () => {
    const match = start({
      red: [
        { hp: 7, damage: 2, speed: 1 },
        { damage: [1, 9], at: [6, 3] },
      ],
    });
    expect(army(match, 0)).toMatchObject([
      { hp: 7, damage: [2, 2], speed: 1, at: [0, 0] },
      { hp: 10, damage: [1, 9], speed: 5, at: [6, 3] },
    ]);
  });

  it("may be rolled, in different numbers, over the whole of their bounds and no further", () => {
    const red = { count: 20, hp: [6, 8], damage: [1, 3], speed: [2, 3] };
    const match = start({ height: 20, red, blue: { count: 2 } });
    const values = (key) => [...new Set(army(match, 0).flatMap((unit) => unit[key]))].sort();
    expect([values("hp"), values("damage"), values("speed")].join(" ")).toBe("6,7,8 1,2,3 2,3");
    expect(army(match, 0).filter(({ damage }) => damage[0] > damage[1])).toEqual([]);
    expect(army(match, 1)).toHaveLength(2);
  });

  it("may be rolled onto given cells", () => {
    const at = [3, 5].map((x) => [x, 1]);
    expect(starts(start({ blue: { hp: [1, 9], at } }), 1)).toEqual(["3,1", "5,1"]);
  });

  it("take the rows that a mod adds, changes and removes", () => {
    const giant = { name: "Giant", hp: 30, damage: 9, speed: 2 };
    const mixed = start({}, { mod: { units: { giant, warrior: { hp: 12 } } } });
    expect(army(mixed, 0).map(({ hp }) => hp)).toEqual([30, 12, 30, 12, 30]);
    const giants = start({}, { mod: { units: { giant, warrior: null } } });
    expect(army(giants, 1).map(({ type }) => type)).toEqual(Array(5).fill("giant"));
    expect(() => start({}, { mod: { units: { warrior: null } } })).toThrow(/at least one kind/);
  });
});

describe("an impossible set-up is refused with its cause", () => {
  it.each([
    [{ red: { count: 10 } }, "red.count: The red army has 10 units, but the field is only 9 high."],
    [
      { height: 1, blue: [{}, {}] },
      "blue: The blue army has 2 units, but the field is only 1 high.",
    ],
    [
      { walls: grid("000", "100") },
      "walls[1][0]: There is a wall at [0, 1], but the first and last",
    ],
    [{ walls: grid("001", "000"), blue: [{}] }, "walls[0][2]: There is a wall at [2, 0]"],
    [{ walls: grid("000", "00") }, "walls[1]: This row has 2 cells, but the field is 3 wide."],
    [
      { height: 3, walls: grid("000") },
      "walls: The grid of walls is 1 high, but the field is 3 high.",
    ],
    [{ walls: grid("010", "010") }, "walls: The walls cut the red unit at [0, 0] off"],
    [{ red: [{ at: [13, 0] }] }, "red[0].at: A red unit starts at [13, 0], outside the field"],
    [{ red: [{}, { at: [0, 0] }] }, "red[1].at: A red unit starts at [0, 0], where another unit"],
    [
      { walls: grid("010", "000"), red: { at: [[1, 0]] } },
      "red.at[0]: A red unit starts at [1, 0], which is a wall.",
    ],
    [
      { red: { count: 2, at: [[1, 0]] } },
      "red.at: The red army needs a start cell for each unit: 2, not 1.",
    ],
    [{ blue: [{ type: "toString" }] }, 'blue[0].type: There is no unit "toString".'],
  ])("%j", (setup, cause) => {
    expect(whyImpossible(setup)).toContain(cause);
  });

  it("for a lower bound above the upper", () => {
    const { error } = hexMode.schemas.setup.safeParse({ red: { hp: [9, 3] } });
    const message = "The lower bound is above the upper bound.";
    expect(error.issues).toMatchObject([{ path: ["red", "hp"], message }]);
  });

  it("for an army of none", () => {
    for (const red of [[], { count: 0 }, { at: [] }]) {
      expect(hexMode.schemas.setup.safeParse({ red }).success).toBe(false);
    }
  });
});
