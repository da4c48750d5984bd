import { describe, expect, test } from "vitest";
import { piece, soldiers } from "../testing/battle.ts";
import { mission, on } from "./testing/mission.ts";

const SAY = [{ say: "now" }];
const named = (name, entry) => ({ ...entry, name });

/** The first of 12 turns in which the condition is met. `orders` are by turn. */
function firstTurn(when, { orders = {}, triggers = [], ...setup } = {}) {
  const game = mission({ ...setup, triggers: [...triggers, on(when, SAY)] });
  for (let turn = 1; turn <= 12; turn++) expect(game.turn(...(orders[turn] ?? []))).toEqual([]);
  return game.state().messages.at(0)?.turn ?? null;
}

/** The mission after one turn, in which these actions were performed. */
function after(actions, setup = {}) {
  const game = mission({ ...setup, triggers: [on({ turn: 1 }, actions)] });
  game.turn();
  return game;
}

describe("triggers", () => {
  test("fire once, or as often as they repeat", () => {
    const pay = (amount, more) => on({ turn: 2 }, [{ gold: { player: 0, amount } }], more);
    const game = mission({
      mod: { buildings: { hq: { income: 0 } } },
      triggers: [pay(1), pay(10, { repeat: true }), pay(1000, { repeat: 3 })],
    });
    game.wait(8);
    expect(game.gold()[0]).toBe(1 + 70 + 3000);
  });

  test("are looked at in order, after income", () => {
    const rich = { gold: { player: 0, atLeast: 105 } };
    const game = mission({
      buildings: [piece("residential", 0, [0, 0])],
      triggers: [
        on(rich, [{ say: "before" }]),
        on({ turn: 1 }, [{ gold: { player: 0, amount: 100 } }]),
        on(rich, [{ say: "after" }]),
      ],
    });
    game.wait(2);
    expect(game.said()).toEqual(["1: after", "2: before"]);
  });

  test("come before victory, and the first win stands", () => {
    const game = mission({
      turnLimit: 1,
      buildings: [piece("tower", 0, [0, 0])],
      triggers: [on({ turn: 1 }, [{ win: 1 }, { win: 0 }, { say: "a" }]), on({ turn: 1 }, SAY)],
    });
    game.turn();
    expect(game.outcome()).toEqual({ winner: 1, reason: "objective" });
    expect(game.said()).toEqual(["1: a"]);
  });
});

describe("conditions", () => {
  const walk = (player, from, to) => ({ player, order: "move", from, to });

  test("holds counts turns in a row, and an enemy starts it again", () => {
    const when = { holds: { player: 0, at: [5, 2], radius: 1, turns: 4 } };
    const units = [soldiers(0, [5, 2]), soldiers(1, [8, 2])];
    expect(firstTurn(when, { units })).toBe(4);
    const orders = { 3: [walk(1, [8, 2], [6, 2])], 5: [walk(1, [6, 2], [8, 2])] };
    expect(firstTurn(when, { units, orders })).toBe(8);
    expect(firstTurn(when)).toBe(null);
    expect(firstTurn(when, { buildings: [piece("residential", 0, [5, 2])] })).toBe(4);
  });

  test("arrived waits for all who are left, or for a count", () => {
    const setup = {
      areas: { port: { at: [11, 0], to: [9, 5] } },
      units: [named("convoy", soldiers(0, [0, 0])), named("convoy", soldiers(0, [3, 1]))],
      orders: { 1: [walk(0, [0, 0], [9, 0]), walk(0, [3, 1], [9, 1])] },
    };
    expect(firstTurn({ arrived: { named: "convoy", area: "port" } }, setup)).toBe(3);
    expect(firstTurn({ arrived: { named: "convoy", area: "port", count: 1 } }, setup)).toBe(2);
  });

  test("lost needs every piece to be destroyed or captured, and one to have come", () => {
    const setup = {
      buildings: [named("depot", piece("residential", 1, [6, 0]))],
      units: [soldiers(0, [0, 0])],
      orders: { 1: [walk(0, [0, 0], [6, 0])] },
    };
    expect(firstTurn({ lost: "depot" }, setup)).toBe(2);
    const triggers = [
      on({ turn: 3 }, [{ spawn: named("spy", soldiers(1, [1, 1])) }]),
      on({ turn: 3 }, [{ spawn: named("spy", soldiers(1, [9, 1])) }]),
      on({ turn: 5 }, [{ remove: { at: [1, 1] } }]),
      on({ turn: 7 }, [{ remove: { named: "spy" } }]),
    ];
    expect(firstTurn({ lost: "spy" }, { triggers })).toBe(7);
  });

  test("counts units, buildings and territory", () => {
    const triggers = [
      on({ turn: 1 }, [{ spawn: soldiers(1, [4, 4]) }], { repeat: true }),
      on({ turn: 6 }, [{ build: piece("tower", 0, [8, 2]) }]),
    ];
    const first = (when) => firstTurn(when, { triggers, units: [soldiers(0, [0, 0], 5)] });
    expect(first({ units: { player: 1, atLeast: 3 } })).toBe(3);
    expect(first({ units: { player: 1, atMost: 0 } })).toBe(null);
    expect(first({ units: { type: "tank" } })).toBe(null);
    expect(first({ units: { at: [4, 4], atLeast: 4, atMost: 4 } })).toBe(4);
    expect(first({ buildings: { player: 0, type: "tower" } })).toBe(6);
    expect(first({ territory: { player: 0, atLeast: 20 } })).toBe(6);
  });

  test("all, any, not and several keys", () => {
    expect(firstTurn({ all: [{ turn: 3 }, { turn: 5 }] })).toBe(5);
    expect(firstTurn({ any: [{ turn: 5 }, { turn: 3 }] })).toBe(3);
    expect(firstTurn({ turn: 4, not: { any: [{ turn: 6 }] } })).toBe(4);
    expect(firstTurn({ turn: 7, not: { any: [{ turn: 6 }] } })).toBe(null);
  });

  test("after counts from another trigger", () => {
    const triggers = [on({ turn: 3 }, [{ look: [0, 0] }], { id: "alarm" })];
    expect(firstTurn({ after: { trigger: "alarm", turns: 4 } }, { triggers })).toBe(7);
  });
});

describe("actions", () => {
  test("spawn spills over to the nearest room, and may advance", () => {
    const game = after([{ spawn: { ...soldiers(0, [0, 0], 12), hp: 2, advance: [6, 0] } }]);
    expect(game.places()["0,0"]).toBe(10);
    expect(game.units(0).map(({ hp }) => hp)).toEqual(new Array(12).fill(2));
    game.wait(3);
    expect(game.places()["6,0"]).toBe(10);
  });

  test("build leaves a tile that is taken", () => {
    const towers = [0, 1, 2].map((x) => ({ build: piece("tower", 0, [x, 0]) }));
    const game = after(towers, { units: [soldiers(0, [0, 0]), soldiers(1, [1, 0])] });
    expect([0, 1, 2].map((x) => game.buildingAt([x, 0])?.type)).toEqual([
      "tower",
      undefined,
      "tower",
    ]);
  });

  test("gold never falls below 0", () => {
    expect(after([{ gold: { player: 1, amount: -50 } }], { gold: [0, 20] }).gold()[1]).toBe(0);
  });

  test("terrain changes where nobody would be stranded, and the way with it", () => {
    const game = after([{ terrain: { type: "water", area: "river" } }], {
      areas: { river: { at: [5, 0], to: [5, 5] } },
      units: [soldiers(0, [4, 0]), soldiers(0, [5, 5])],
    });
    expect(
      game
        .state()
        .map.slice(0, 6)
        .map((row) => row[5])
        .join(""),
    ).toBe("~~~~~.");
    game.turn({ order: "move", from: [4, 0], to: [6, 0] });
    expect(game.places()["4,3"]).toBe(1);
  });

  test("owner hands over a garrisoned tower, which is then not lost", () => {
    const game = after([{ owner: { named: "fort", to: 0 } }], {
      buildings: [named("fort", piece("tower", 1, [3, 3]))],
      units: [named("fort", soldiers(1, [3, 3], 2))],
      objectives: [{ text: "Keep it", failed: { lost: "fort" } }],
    });
    expect([game.buildingAt([3, 3]).owner, game.units(0).length]).toEqual([0, 2]);
    expect(game.statuses()).toEqual(["open"]);
  });

  test("order picks by name, and a strike is flown at once", () => {
    const game = after(
      [
        { order: { player: 1, order: "move", named: "scout", to: [9, 0] } },
        { order: { player: 1, order: "strike", at: [2, 2] } },
      ],
      {
        gold: [0, 500],
        buildings: [piece("tower", 0, [2, 2])],
        units: [named("scout", soldiers(1, [6, 0])), soldiers(1, [6, 0])],
      },
    );
    expect(game.buildingAt([2, 2])).toBeUndefined();
    game.turn();
    expect(game.places(1)).toEqual({ "6,0": 1, "9,0": 1 });
  });

  test("say may be for one side", () => {
    const game = after([
      { say: { text: "psst", to: 1 } },
      { say: { text: "all", speaker: "Ada" } },
    ]);
    expect(game.state().messages).toEqual([{ turn: 1, speaker: "Ada", text: "all" }]);
  });
});
