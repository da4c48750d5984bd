import { describe, expect, it } from "vitest";
import { modeKit } from "../../../../../runtime/src/rules/testing/mode-kit.ts";
import { duelMode } from "../mode.ts";

const { start, state, play, refusal, whyImpossible } = modeKit(duelMode);

const SKILL = { order: "skill" };
const pick = (creature) => ({ order: "pick", creature });
const move = (x, y) => ({ order: "move", to: [x, y] });
const own = (match) => state(match).creatures[0];
const enemy = (match) => state(match).creatures[1];

/** The first creature in the middle of the board, against a leaf creature in its corner. */
function duel(first, { second, items, ...options } = {}) {
  const creatures = [
    { at: [8, 4], ...first },
    { type: "leaf", ...second },
  ];
  return start({ creatures, items }, options);
}

function areaOf(first, options) {
  return play(duel({ ...first, energy: 100 }, options), SKILL)[0].cells;
}

function drawing(cells) {
  const row = (y) =>
    Array.from({ length: 16 }, (_, x) =>
      cells.some((cell) => cell.join() === `${x},${y}`) ? "#" : ".",
    );
  return Array.from({ length: 8 }, (_, y) => row(y).join(""));
}

describe("the opening", () => {
  it("has player 1 pick first, start at the bottom right of 16 x 8, and move first", () => {
    const match = start();
    expect(refusal(match, pick("leaf"), 1)).toBe("not-your-turn");
    expect(refusal(match, move(14, 7))).toBe("pick-first");
    expect(refusal(match, pick("constructor"))).toBe("no-such-creature");
    play(match, pick("tide"));
    play(match, pick("tide"));
    expect(state(match)).toMatchObject({ width: 16, height: 8, phase: "fight", toMove: 0 });
    expect([own(match).at, enemy(match).at].join(" ")).toBe("15,7 0,0");
    expect(refusal(match, pick("leaf"))).toBe("already-picked");
  });

  it.each([
    ["storm", 4, 1, 3],
    ["leaf", 6, 2, 2],
    ["tide", 5, 2, 3],
    ["flame", 5, 3, 2],
  ])("gives %s %i hp, attack %i, speed %i and no energy", (type, hp, attack, speed) => {
    expect(own(duel({ type }))).toMatchObject({ hp, attack, speed, energy: 0 });
  });

  it("asks only for the creature that the set-up leaves open, and picks for a player who passes", () => {
    const match = start({ creatures: [{ type: "flame" }] });
    expect(match.activePlayers()).toEqual([1]);
    expect(play(match)).toMatchObject([{ type: "picked", player: 1 }]);
    expect(state(match)).toMatchObject({ phase: "fight", toMove: 0 });
  });

  it.each([
    [{ creatures: [{ type: "ice" }] }, 'creatures[0].type: There is no creature "ice".'],
    [
      { creatures: [{}, { at: [16, 0] }] },
      "creatures[1].at: [16, 0] is outside the board of 16 x 8.",
    ],
    [{ creatures: [{ at: [0, 0] }] }, "creatures[0].at: Something else already starts at [0, 0]."],
    [{ creatures: [{ energy: 101 }] }, "creatures[0].energy: A creature holds at most 100 energy."],
    [{ items: [{ type: "ring", at: [1, 1] }] }, 'items[0].type: There is no item "ring".'],
    [{ items: [{ type: "heart", at: [15, 7] }] }, "items[0].at: Something else already starts"],
  ])("cannot be %j", (setup, cause) => {
    expect(whyImpossible(setup)).toContain(cause);
  });
});

describe("a move", () => {
  it("goes up to the creature's speed, across plus down, to another free cell", () => {
    const match = duel({ type: "tide" }, { second: { at: [9, 4] } });
    expect(refusal(match, move(10, 6))).toBe("too-far");
    expect(refusal(match, move(8, 4))).toBe("no-move");
    expect(refusal(match, move(9, 4))).toBe("occupied");
    expect(refusal(match, move(8, 8))).toBe("off-board");
    play(match, move(11, 4));
    expect(own(match).at).toEqual([11, 4]);
    expect([enemy(match).hp, match.activePlayers()]).toEqual([6, [1]]);
  });

  it.each([
    ["storm", [50, 100, 100, 100, 100, 100]],
    ["leaf", [25, 50, 75, 100, 100, 100]],
    ["tide", [25, 50, 75, 100, 100, 100]],
    ["flame", [20, 40, 60, 80, 100, 100]],
  ])("charges %s to %j", (type, expected) => {
    const match = duel({ type }, { mod: { rules: { itemEvery: 99 } } });
    const energies = expected.map((_, turn) => {
      play(match, move(9 + turn, 4));
      play(match);
      return own(match).energy;
    });
    expect(energies).toEqual(expected);
  });
});

describe("a skill", () => {
  it("needs 100 energy", () => {
    expect(refusal(duel({ type: "flame", energy: 99 }), SKILL)).toBe("not-enough-energy");
  });

  it.each([
    [[0, 5], 3],
    [[8, 6], 6],
  ])("uses it all, and leaves an enemy at %j with %i of 6 hp", (at, hp) => {
    const match = duel({ type: "flame", energy: 100 }, { second: { at } });
    play(match, SKILL);
    expect(own(match)).toMatchObject({ energy: 0, hp: 5, at: [8, 4] });
    expect(enemy(match).hp).toBe(hp);
  });

  it("of leaf covers its row, column and diagonals, up to 4 cells away", () => {
    expect(drawing(areaOf({ type: "leaf", at: [8, 2] }))).toEqual([
      "......#.#.#.....",
      ".......###......",
      "....#########...",
      ".......###......",
      "......#.#.#.....",
      ".....#..#..#....",
      "....#...#...#...",
      "................",
    ]);
  });

  it("of tide covers the 5 x 5 square around it, and does not wrap round the edge", () => {
    const [empty, square, cut] = ["................", "......#####.....", ".............###"];
    expect(drawing(areaOf({ type: "tide" }))).toEqual([
      empty,
      empty,
      ...Array(5).fill(square),
      empty,
    ]);
    expect(drawing(areaOf({ type: "tide", at: [15, 0] }))).toEqual([
      cut,
      cut,
      cut,
      ...Array(5).fill(empty),
    ]);
  });

  it("of flame covers its own row and those above and below", () => {
    const rows = drawing(areaOf({ type: "flame" }));
    expect(rows).toEqual([..."...###.."].map((mark) => mark.repeat(16)));
  });

  it("of storm covers 8 different random columns, and hits in just those", () => {
    const seen = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const match = duel({ type: "storm", energy: 100 }, { seed });
      const [{ cells }] = play(match, SKILL);
      const columns = new Set(cells.map(([x]) => x));
      expect([columns.size, cells.length]).toEqual([8, 64]);
      expect(enemy(match).hp).toBe(columns.has(0) ? 5 : 6);
      for (const column of columns) seen.add(column);
    }
    expect(seen.size).toBe(16);
  });

  it.each([
    [4, null],
    [3, { winner: 0, reason: "knockout" }],
    [2, { winner: 0, reason: "knockout" }],
  ])("of attack 3 on %i hp gives the outcome %j", (hp, outcome) => {
    const match = duel({ type: "flame", energy: 100 }, { second: { at: [0, 4], hp } });
    play(match, SKILL);
    expect(match.world.outcome).toEqual(outcome);
  });
});

describe("items", () => {
  it("appear every 5 turns of the fight, in all four kinds, until no cell is free", () => {
    const match = start({}, { mod: { rules: { width: 8, height: 4 } } });
    play(match, pick("leaf"));
    play(match, pick("tide"));
    const turns = Array.from({ length: 170 }, (_, turn) => turn + 1);
    const dropped = turns.filter(() => play(match).length > 0);
    expect(dropped).toEqual(Array.from({ length: 30 }, (_, index) => 5 * (index + 1)));
    const { items, creatures } = state(match);
    expect(new Set([...items, ...creatures].map(({ at }) => at.join())).size).toBe(32);
    expect(new Set(items.map(({ type }) => type))).toEqual(
      new Set(["heart", "sword", "boots", "battery"]),
    );
  });

  it.each([
    ["heart", 0, { hp: 6, maxHp: 6 }],
    ["sword", 0, { attack: 4 }],
    ["boots", 0, { speed: 3 }],
    ["battery", 0, { energy: 40 }],
    ["battery", 70, { energy: 100 }],
  ])("%s, taken with %i energy, gives %j", (type, energy, gain) => {
    const match = duel({ type: "flame", energy }, { items: [{ type, at: [9, 4] }] });
    play(match, move(9, 4));
    expect(own(match)).toMatchObject({ hp: 5, attack: 3, speed: 2, energy: 20, ...gain });
    expect(state(match).items).toEqual([]);
  });

  it("stay when a move only passes over them", () => {
    const match = duel({ type: "flame" }, { items: [{ type: "heart", at: [9, 4] }] });
    play(match, move(10, 4));
    expect([own(match).hp, state(match).items.length]).toEqual([5, 1]);
  });
});

describe("a mod", () => {
  it("can add a creature with any shape and art, and remove another", () => {
    const skill = { name: "Frost", shape: "square", size: 1 };
    const ice = { name: "Ice", art: "storm", hp: 9, attack: 4, speed: 1, energy: 100, skill };
    const mod = { creatures: { ice, storm: null } };
    expect(areaOf({ type: "ice" }, { mod })).toHaveLength(9);
    expect(refusal(start({}, { mod }), pick("storm"))).toBe("no-such-creature");
  });

  it("can change an item, or remove them all", () => {
    const items = [{ type: "heart", at: [9, 4] }];
    const fed = duel({ type: "flame" }, { items, mod: { items: { heart: { amount: 3 } } } });
    play(fed, move(9, 4));
    expect(own(fed).hp).toBe(8);
    const none = { heart: null, sword: null, boots: null, battery: null };
    const bare = duel(
      { type: "flame" },
      { mod: { items: none, rules: { itemEvery: 1, turnLimit: 2 } } },
    );
    expect([play(bare), play(bare)]).toEqual([[], []]);
    expect(bare.world.outcome).toEqual({ winner: null, reason: "turn-limit" });
  });
});
