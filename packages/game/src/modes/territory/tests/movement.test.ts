import { previewRoute, tileOf } from "@salient/ecs-core";
import { describe, expect, it } from "vitest";
import { battle, PEACE, piece, soldiers } from "../testing/battle.ts";

const move = (from, to, more) => ({ order: "move", from, to, ...more });
const open = (width, height) => Array(height).fill(".".repeat(width));

describe("paths", () => {
  it("are the cheapest, not the shortest", () => {
    const game = battle({ map: [".ss.", "...."], units: [soldiers(0, [0, 0])] });
    game.turn(move([0, 0], [3, 0]));
    expect(game.places()).toEqual({ "2,1": 1 });
  });

  it("go round enemies and foreign walls, and through neutral houses", () => {
    const game = battle({
      mod: PEACE,
      map: open(5, 3),
      buildings: [piece("tower", 1, [2, 0]), piece("residential", null, [2, 2])],
      units: [soldiers(0, [0, 0]), soldiers(1, [2, 1])],
    });
    game.turn(move([0, 0], [4, 0]));
    game.wait(1);
    expect(game.places()).not.toEqual({ "4,0": 1 });
    game.wait(1);
    expect(game.places()).toEqual({ "4,0": 1 });
    expect(game.buildingAt([2, 2]).owner).toBeNull();
  });

  it.each([
    ["water", [4, 0]],
    ["another shore", [6, 0]],
  ])("to %s end on the nearest reachable tile", (_, to) => {
    const game = battle({ map: ["...~~~.", "..~~~~."], units: [soldiers(0, [0, 1])] });
    game.turn(move([0, 1], to));
    expect(game.units(0)).toMatchObject([{ at: [2, 0], task: "idle" }]);
  });

  it("are previewed as they will be walked", () => {
    const game = battle({ map: ["..f.s.", ".~~~~."], units: [piece("tank", 0, [0, 1])] });
    const { world } = game.match;
    const [tank] = world.units();
    const { path, turns } = previewRoute(world, tank, { goal: tileOf(world.grid, [5, 1]) });
    game.turn(move([0, 1], [5, 1]));
    for (let turn = 1; turn <= turns.at(-1); turn++) {
      const expected = path[turns.findLastIndex((arrival) => arrival <= turn)];
      expect(world.components.Position.tile[tank]).toBe(expected);
      game.wait(1);
    }
    expect(turns.at(-1)).toBe(5);
  });

  it("follow queued waypoints in order", () => {
    const game = battle({ map: open(4, 4), units: [soldiers(0, [0, 0])] });
    game.turn(move([0, 0], [3, 0]), move([0, 0], [3, 3], { queue: true }));
    expect(game.places()).toEqual({ "3,0": 1 });
    game.wait(1);
    expect(game.units(0)).toMatchObject([{ at: [3, 3], task: "idle" }]);
  });
});

describe("saved points", () => {
  const swamp = () => battle({ map: [".s.."], units: [piece("artillery", 0, [0, 0])] });

  it("survive a repeated order", () => {
    const game = swamp();
    for (let turn = 0; turn < 3; turn++) game.turn(move([0, 0], [3, 0]));
    expect(game.places()).toEqual({ "1,0": 1 });
  });

  it("are lost with the order", () => {
    const game = swamp();
    game.turn(move([0, 0], [3, 0]));
    game.turn();
    game.turn({ order: "hold", from: [0, 0] }, move([0, 0], [3, 0]));
    expect(game.places()).toEqual({ "0,0": 1 });
  });

  it("do not build up behind an enemy, and the order outlives the block", () => {
    const game = battle({
      mod: PEACE,
      map: ["..........", "~.~~~~~~~~"],
      units: [soldiers(0, [0, 0]), soldiers(1, [1, 0])],
    });
    game.turn(move([0, 0], [9, 0]));
    game.wait(3);
    game.turn({ player: 1, ...move([1, 0], [1, 1]) });
    game.wait(1);
    expect(game.places()).toEqual({ "3,0": 1 });
  });
});

describe("crowds", () => {
  it("flow through a gap and settle around the goal", () => {
    const starts = [0, 1, 2, 3, 4].map((y) => [0, y]);
    const game = battle({
      map: ["..~.....", "..~.....", "........", "..~.....", "..~....."],
      units: starts.map((at) => soldiers(0, at, 10)),
    });
    game.turn(...starts.map((from) => move(from, [5, 2])));
    game.wait(8);
    expect(game.places()).toEqual({ "5,2": 10, "4,2": 10, "6,2": 10, "5,1": 10, "5,3": 10 });
    expect(game.units(0).every(({ task }) => task === "idle")).toBe(true);
  });

  it("let two full stacks trade places", () => {
    const game = battle({
      map: ["...."],
      units: [soldiers(0, [0, 0], 10), piece("tank", 0, [1, 0], { count: 10 })],
    });
    game.turn(move([0, 0], [1, 0]), move([1, 0], [0, 0]));
    for (const { type, at } of game.units(0)) expect(at).toEqual([type === "tank" ? 0 : 1, 0]);
  });

  it("wait for a goal that is full of passers-by", () => {
    const game = battle({
      map: ["..s."],
      units: [piece("artillery", 0, [1, 0], { count: 10 }), soldiers(0, [0, 0])],
    });
    game.turn(move([1, 0], [3, 0]), move([0, 0], [1, 0]));
    game.wait(4);
    expect(game.places()).toEqual({ "1,0": 1, "3,0": 10 });
  });

  it("fill their own building to its capacity", () => {
    const game = battle({
      map: ["...."],
      buildings: [piece("bunker", 0, [3, 0])],
      units: [0, 1, 2].map((x) => soldiers(0, [x, 0], 10)),
    });
    game.turn(...[0, 1, 2].map((x) => move([x, 0], [3, 0])));
    game.wait(2);
    expect(game.places()).toEqual({ "2,0": 10, "3,0": 20 });
  });
});

describe("enemies", () => {
  it("never swap places", () => {
    const game = battle({
      mod: PEACE,
      map: ["...."],
      units: [soldiers(0, [1, 0]), soldiers(1, [2, 0])],
    });
    game.turn(move([1, 0], [3, 0]), { player: 1, ...move([2, 0], [0, 0]) });
    expect([game.places(0), game.places(1)]).toEqual([{ "1,0": 1 }, { "2,0": 1 }]);
  });

  it("get a contested tile by lot", () => {
    let won = 0;
    for (let seed = 0; seed < 200; seed++) {
      const game = battle({
        seed,
        map: ["..."],
        units: [soldiers(0, [0, 0]), soldiers(1, [2, 0])],
      });
      game.turn(move([0, 0], [1, 0]), { player: 1, ...move([2, 0], [1, 0]) });
      won += game.places(0)["1,0"] ?? 0;
    }
    expect(won).toBeGreaterThan(75);
    expect(won).toBeLessThan(125);
  });
});

describe("advancing units", () => {
  const advance = { order: "advance", from: [0, 0], to: [11, 0] };

  it("halt where an enemy comes into reach, and go on when it is dead", () => {
    const game = battle({
      map: open(12, 2),
      units: [piece("commander", 0, [0, 0]), piece("soldier", 1, [4, 1], { hp: 3 })],
    });
    game.turn(advance);
    game.turn();
    expect([game.places(0), game.places(1)]).toEqual([{ "2,0": 1 }, {}]);
    game.turn();
    expect(game.places()).toEqual({ "5,0": 1 });
  });

  it("walk on from a garrison that they cannot hurt", () => {
    const game = battle({
      map: open(12, 2),
      buildings: [piece("bunker", 1, [4, 1])],
      units: [piece("commander", 0, [0, 0]), soldiers(1, [4, 1])],
    });
    game.turn(advance);
    game.turn();
    expect(game.places()).toEqual({ "5,0": 1 });
  });
});

describe("besiegers", () => {
  it("walk to the nearest tile in range, across a lake if that will do", () => {
    const game = battle({
      map: ["....~~~.", "........"],
      buildings: [piece("tower", 1, [7, 0])],
      units: [piece("sniper", 0, [0, 0], { count: 5 })],
    });
    game.turn({ order: "attack", from: [0, 0], at: [7, 0] });
    game.turn();
    expect(game.places()).toEqual({ "2,0": 5 });
    expect(game.buildingAt([7, 0]).hp).toBe(40);
  });

  it("spread out until all of them can fire", () => {
    const starts = [0, 1, 2, 3].map((x) => [x, 2]);
    const game = battle({
      map: open(10, 5),
      mod: { buildings: { bunker: { hp: 10_000 } } },
      buildings: [piece("bunker", 1, [8, 2])],
      units: starts.map((at) => soldiers(0, at, 10)),
    });
    game.turn(...starts.map((from) => ({ order: "attack", from, at: [8, 2] })));
    game.wait(6);
    const before = game.buildingAt([8, 2]).hp;
    game.turn();
    expect(before - game.buildingAt([8, 2]).hp).toBe(40 - 20);
  });
});
