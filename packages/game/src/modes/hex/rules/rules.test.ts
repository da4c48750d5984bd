import { describe, expect, it } from "vitest";
import { modeKit } from "../../../../../runtime/src/rules/testing/mode-kit.ts";
import { hexMode } from "../mode.ts";

const { start, state, play, refusal } = modeKit(hexMode);

const move = (from, to, attack) => ({ order: "move", from, to, ...(attack && { attack }) });
const open = (red, blue, options) => start({ walls: 0, red, blue }, options);
const grid = (...rows) => rows.map((row) => [...row].map(Number));
const hps = (match) => state(match).units.map(({ hp }) => hp);

describe("turns", () => {
  it("begin with red, and alternate", () => {
    const match = start({ walls: 0 });
    expect(refusal(match, move([12, 8], [11, 8]), 1)).toBe("not-your-turn");
    play(match, move([0, 0], [1, 0]));
    expect(match.activePlayers()).toEqual([1]);
    play(match, move([12, 8], [11, 8]));
    expect(match.activePlayers()).toEqual([0]);
  });

  it("use one unit, of the player's own", () => {
    const match = start({ walls: 0 });
    expect(refusal(match, move([12, 8], [11, 8]))).toBe("not-your-unit");
    expect(refusal(match, move([5, 5], [5, 6]))).toBe("no-unit");
    expect(refusal(match, move([-1, 0], [0, 5]))).toBe("no-unit");
    match.submit(0, move([0, 0], [1, 0]));
    expect(match.submit(0, move([0, 1], [1, 1])).code).toBe("already-ordered");
  });

  it("end in a draw at the limit, unless the last one wins", () => {
    const armies = [
      [{ at: [4, 4] }],
      [{ at: [5, 4], hp: 1 }],
      { mod: { rules: { turnLimit: 1 } } },
    ];
    const [drawn, won] = [open(...armies), open(...armies)];
    play(drawn, move([4, 4], [4, 4]));
    play(won, move([4, 4], [4, 4], [5, 4]));
    expect(drawn.world.outcome).toEqual({ winner: null, reason: "turn-limit" });
    expect(won.world.outcome.winner).toBe(0);
  });
});

describe("a move", () => {
  it("goes up to 5 steps", () => {
    const match = start({ walls: 0 });
    expect(refusal(match, move([0, 0], [6, 0]))).toBe("too-far");
    expect(refusal(match, move([0, 0], [0, -1]))).toBe("off-field");
    const [{ path }] = play(match, move([0, 0], [5, 0]));
    expect(path).toEqual([0, 1, 2, 3, 4, 5].map((x) => [x, 0]));
    expect(state(match).units[0].at).toEqual([5, 0]);
  });

  it("knows that odd rows are shifted right", () => {
    const fromEven = open([{ at: [4, 2], speed: 1 }], {});
    expect(refusal(fromEven, move([4, 2], [5, 3]))).toBe("too-far");
    play(fromEven, move([4, 2], [3, 3]));
    const fromOdd = open([{ at: [4, 3], speed: 1 }], {});
    expect(refusal(fromOdd, move([4, 3], [3, 4]))).toBe("too-far");
    play(fromOdd, move([4, 3], [5, 4]));
  });

  it("goes round walls", () => {
    const walls = grid("01000", "01000", "00000");
    const withSpeed = (speed) => start({ walls, red: [{ speed }], blue: [{}] });
    expect(refusal(withSpeed(5), move([0, 0], [1, 0]))).toBe("wall");
    expect(refusal(withSpeed(4), move([0, 0], [2, 0]))).toBe("too-far");
    const [{ path }] = play(withSpeed(5), move([0, 0], [2, 0]));
    expect(path.join(" ")).toBe("0,0 0,1 1,2 2,2 2,1 2,0");
  });

  it.each([
    ["a friend", [{ at: [0, 0] }, { at: [1, 0] }], [{ at: [4, 0] }]],
    ["an enemy", [{ at: [0, 0] }], [{ at: [1, 0] }]],
  ])("passes neither through nor onto %s", (_, red, blue) => {
    const match = start({
      walls: grid("00000", "01110"),
      red: red.with(0, { at: [0, 0], speed: 9 }),
      blue,
    });
    expect(refusal(match, move([0, 0], [1, 0]))).toBe("occupied");
    expect(refusal(match, move([0, 0], [2, 0]))).toBe("too-far");
  });

  it("may stay where it is", () => {
    const match = start({ walls: 0 });
    expect(play(match, move([0, 0], [0, 0]))).toEqual([]);
    expect(match.activePlayers()).toEqual([1]);
  });
});

describe("an attack", () => {
  it("takes 3, 4 or 5 hp, rolled each time and each about as often", () => {
    const match = open([{ at: [4, 4], hp: 999 }], [{ at: [5, 4], hp: 999 }]);
    const counts = {};
    const dealt = [0, 0];
    for (let turn = 0; turn < 300; turn++) {
      const [own, other] = turn % 2 === 0 ? [4, 5] : [5, 4];
      const [{ damage }] = play(match, move([own, 4], [own, 4], [other, 4]));
      counts[damage] = (counts[damage] ?? 0) + 1;
      dealt[turn % 2] += damage;
    }
    expect(Object.keys(counts)).toEqual(["3", "4", "5"]);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(75);
    expect(hps(match)).toEqual([999 - dealt[1], 999 - dealt[0]]);
  });

  it("follows the move, and reaches a neighbour only", () => {
    const match = open([{ at: [0, 4], damage: 4 }], [{ at: [6, 4] }]);
    expect(refusal(match, move([0, 4], [4, 4], [6, 4]))).toBe("not-adjacent");
    const events = play(match, move([0, 4], [5, 4], [6, 4]));
    expect(events.map(({ type }) => type)).toEqual(["moved", "attacked"]);
    expect(hps(match)).toEqual([10, 6]);
  });

  it.each([
    ["an empty cell", [4, 3]],
    ["a friend", [3, 4]],
    ["the unit itself", [4, 4]],
  ])("on %s is no attack", (_, cell) => {
    const match = open([{ at: [4, 4] }, { at: [3, 4] }], [{ at: [5, 4] }]);
    expect(play(match, move([4, 4], [4, 4], cell))).toEqual([]);
    expect(hps(match)).toEqual([10, 10, 10]);
  });

  it.each([
    [5, [10, 1, 10]],
    [4, [10, 10]],
    [3, [10, 10]],
  ])("of 4 on %i hp leaves the units at %j", (hp, left) => {
    const match = open([{ at: [4, 4], damage: 4 }], [{ at: [5, 4], hp }, {}]);
    play(match, move([4, 4], [4, 4], [5, 4]));
    expect(hps(match)).toEqual(left);
    expect(match.world.outcome).toBeNull();
  });

  it("on the last unit wins the match", () => {
    const match = open([{ at: [4, 4], hp: 3 }], [{ at: [5, 4] }]);
    play(match);
    expect(play(match, move([5, 4], [5, 4], [4, 4])).at(-1).type).toBe("died");
    expect(match.world.outcome).toEqual({ winner: 1, reason: "army-destroyed" });
    expect(hexMode.standings(match.world)).toEqual([
      { units: 0, hp: 0 },
      { units: 1, hp: 10 },
    ]);
  });

  it("rolls no dice until the turn is played", () => {
    const match = open([{ at: [4, 4] }], [{ at: [5, 4] }]);
    match.submit(0, move([4, 4], [4, 4], [5, 4]));
    expect(match.preview(0).random).toEqual(match.world.random);
    expect(hexMode.describe(match.preview(0))).toEqual(state(match));
  });
});
