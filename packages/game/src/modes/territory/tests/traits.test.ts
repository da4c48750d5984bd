// What the worked cases in tests/cases/territory leave out.

import * as core from "@salient/ecs-core";
import { checkFile } from "@salient/game";
import { describe, expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { battle, newMatch, piece, soldiers, tablesWith } from "../testing/battle.ts";

const LINE = [".".repeat(24)];
const POST = { hp: 1000, damage: 0, movement: 0, range: 0, cost: 1 };
const BOATS = {
  classes: { boat: { moveCost: { water: 1, plains: false } } },
  units: { boat: { ...POST, movement: 2, class: "boat" } },
};

describe("classes", () => {
  it("let a boat be launched on water, and keep it there", () => {
    const { turn, wait, places } = battle({
      map: [".~~~~...", "........"],
      hqs: [
        [0, 0],
        [7, 1],
      ],
      gold: [9, 0],
      mod: BOATS,
    });
    turn({ order: "recruit", type: "boat", at: [0, 0] });
    expect(places()).toEqual({ "1,0": 1 });
    turn({ order: "move", from: [1, 0], to: [6, 0] });
    wait(3);
    expect(places()).toEqual({ "4,0": 1 });
  });

  it("name the unit that a set-up puts where it cannot stand", () => {
    expect(() => battle({ map: LINE, mod: BOATS, units: [piece("boat", 0, [3, 0])] })).toThrow(
      /plains, where no boat can stand/,
    );
  });

  it("do not halt an advance for an enemy that it cannot hurt", () => {
    const mod = {
      classes: { air: {} },
      units: { kite: { ...POST, class: "air" }, soldier: { versus: { air: 0 } } },
    };
    const { turn, places } = battle({
      map: [...LINE, ...LINE],
      mod,
      units: [soldiers(0, [0, 0]), piece("kite", 1, [2, 1])],
    });
    turn({ order: "advance", from: [0, 0], to: [9, 0] });
    expect(places()).toEqual({ "3,0": 1 });
  });
});

describe("a gun", () => {
  const mod = { units: { post: POST, artillery: { minRange: 3, dugInRange: 8, pierce: true } } };

  it("halts at its dug-in reach, and fires from the next turn on", () => {
    const { turn, wait, places, units } = battle({
      map: LINE,
      mod,
      units: [piece("artillery", 0, [0, 0]), piece("post", 1, [14, 0])],
    });
    turn({ order: "advance", from: [0, 0], to: [20, 0] });
    wait(1);
    expect([places(), units(1)[0].hp]).toEqual([{ "2,0": 1 }, 1000]);
    wait(2);
    expect([places(), units(1)[0].hp]).toEqual([{ "2,0": 1 }, 990]);
  });

  it("backs off to besiege", () => {
    const { turn, wait, places, buildingAt } = battle({
      map: LINE,
      mod,
      units: [piece("artillery", 0, [9, 0])],
      buildings: [piece("bunker", 1, [10, 0])],
    });
    turn({ order: "attack", from: [9, 0], at: [10, 0] });
    wait(2);
    expect([places(), buildingAt([10, 0]).hp]).toEqual([{ "7,0": 1 }, 190]);
  });
});

describe("a site", () => {
  const mod = { buildings: { barracks: { buildTurns: 2 } }, units: { post: POST } };
  const build = { order: "build", type: "barracks", at: [5, 0] };

  it("claims nothing and recruits nobody until it is done", () => {
    const { turn, state, buildingAt } = battle({
      map: LINE,
      mod,
      gold: [999, 0],
      units: [soldiers(0, [5, 0])],
    });
    const before = state().players[0].territory;
    const recruit = { order: "recruit", type: "soldier", at: [5, 0] };
    expect(turn(build, recruit)).toEqual(["still-a-site"]);
    expect([buildingAt([5, 0]).siteTurns, state().players[0].territory]).toEqual([1, before]);
    expect(turn(recruit)).toEqual(["still-a-site"]);
    expect(turn(recruit)).toEqual([]);
    expect(state().players[0].territory).toBeGreaterThan(before);
  });

  it("shelters its garrison only from the turn in which it is done", () => {
    const { turn, units } = battle({
      map: LINE,
      mod,
      gold: [999, 0],
      units: [piece("post", 0, [5, 0]), piece("tank", 1, [9, 0])],
    });
    const health = [[build], [], []].map((orders) => turn(...orders) && units(0)[0].hp);
    expect(health).toEqual([990.25, 980.5, 980.5]);
  });
});

describe("what is forbidden", () => {
  const at = [0, 2];
  it.each([
    [
      { units: { tank: { builds: false } } },
      { order: "build", type: "tower", at: [9, 0] },
      "cannot-build",
    ],
    [
      { units: { tank: { builds: false } } },
      { order: "build", type: "tower", at: [8, 0], from: [9, 0] },
      "cannot-build",
    ],
    [
      { units: { tank: { builds: false } } },
      { order: "expand", type: "tower", from: [9, 0] },
      "cannot-build",
    ],
    [
      { units: { tank: { recruitable: false } } },
      { order: "recruit", type: "tank", at },
      "cannot-recruit",
    ],
    [
      { buildings: { hq: { recruits: ["soldier"] } } },
      { order: "repeat", mix: [{ type: "soldier" }, { type: "tank" }], at },
      "cannot-recruit",
    ],
    [
      { buildings: { bunker: { strikeProof: true } } },
      { order: "strike", at: [22, 0] },
      "strike-proof",
    ],
    [{ rules: { airStrikes: false } }, { order: "strike", at: [22, 0] }, "no-air-strikes"],
  ])("by %j is refused, and allowed without it", (mod, order, code) => {
    const setup = {
      map: LINE,
      gold: [999, 0],
      units: [piece("tank", 0, [9, 0])],
      buildings: [piece("bunker", 1, [22, 0])],
    };
    expect(battle({ ...setup, mod }).turn(order)).toEqual([code]);
    expect(battle(setup).turn(order)).toEqual([]);
  });

  it("leaves a building to its owner until a unit that captures joins the others", () => {
    const { turn, buildingAt } = battle({
      map: LINE,
      mod: { units: { tank: { captures: false } } },
      units: [piece("tank", 0, [5, 0]), soldiers(0, [4, 0])],
      buildings: [piece("residential", null, [5, 0])],
    });
    turn();
    expect(buildingAt([5, 0]).owner).toBeNull();
    turn({ order: "move", from: [4, 0], to: [5, 0] });
    expect(buildingAt([5, 0]).owner).toBe(0);
  });
});

describe("a faction", () => {
  const horde = {
    units: ["soldier"],
    buildings: ["bunker"],
    startingUnits: { sniper: 2 },
    startingGold: 777,
  };
  const mod = { factions: { horde } };

  it("has its own opening, and only its own units and buildings", () => {
    const match = newMatch({ mod, players: [{ faction: "horde" }, {}] });
    const { players, units, buildings } = territoryMode.describe(match.world);
    expect(players.map(({ gold }) => gold)).toEqual([777, 200]);
    expect(units.filter(({ owner }) => owner === 0).map(({ type }) => type)).toEqual([
      "sniper",
      "sniper",
    ]);
    const recruit = (player, type) =>
      match.submit(player, { order: "recruit", type, at: buildings[player].at })?.code;
    expect([recruit(0, "tank"), recruit(0, "soldier"), recruit(1, "tank")]).toEqual([
      "not-in-faction",
      undefined,
      undefined,
    ]);
    expect(match.submit(0, { order: "expand", type: "tower", from: units[0].at })?.reason).toBe(
      "Horde cannot build Tower.",
    );
  });

  it("must be in the tables", () => {
    expect(() => newMatch({ mod, players: [{}, { faction: "hoard" }] })).toThrow(
      /players\[1\].faction: There is no faction "hoard"/,
    );
  });
});

describe("the tables", () => {
  const every = (row) => Object.fromEntries(Object.keys(tablesWith().units).map((id) => [id, row]));
  it.each([
    [{ units: { tank: { class: "armour" } } }, /no class \\"armour/],
    [{ units: { tank: { versus: { armour: 2 } } } }, /no class \\"armour.*building/],
    [{ buildings: { hq: { aura: { radius: 1, class: "foot" } } } }, /no class \\"foot/],
    [{ classes: { boat: { moveCost: { sea: 1 } } } }, /no terrain \\"sea/],
    [{ classes: { boat: { exposure: { sea: 1 } } } }, /no terrain \\"sea/],
    [{ classes: { building: {} } }, /another id/],
    [{ classes: Object.fromEntries([..."abcdefghi"].map((id) => [id, {}])) }, /the most is 8/],
    [{ buildings: { hq: { recruits: ["knight"] } } }, /no unit \\"knight/],
    [{ factions: { elves: { buildings: ["tree"] } } }, /no building \\"tree/],
    [{ factions: { elves: { startingUnits: { elf: 1 } } } }, /no unit \\"elf/],
    [{ factions: { elves: { units: [] } } }, /Nobody in this faction can recruit/],
    [{ units: { tank: { aura: { radius: 2 } } } }, /aura does nothing/],
    [{ units: { tank: { dugInRange: 95 } } }, /makes 105/],
    [{ units: every({ builds: false }) }, /Nobody can build/],
    [{ units: every({ recruitable: false }) }, /Nobody can recruit/],
  ])("are refused with %j", (mod, cause) => {
    expect(() => tablesWith(mod)).toThrow(cause);
  });

  it.each([
    [
      { buildings: { hq: { recruits: false }, barracks: { recruits: false } } },
      /Nobody can recruit/,
    ],
    [
      { buildings: { tower: null, bunker: null, barracks: null, sandbags: null } },
      /Nobody can build/,
    ],
    [{ units: { tank: { minRange: 11 } } }, /beyond its range/],
    [{ styles: { lakes: { cover: { watr: 9 } } } }, /no terrain "watr"/],
  ])("get a warning with %j", async (mod, message) => {
    const check = (patch) => checkFile({ name: "mod.json", content: JSON.stringify(patch) });
    expect((await check(mod)).warnings).toEqual([
      { path: expect.any(Array), message: expect.stringMatching(message) },
    ]);
    expect((await check({ units: {} })).warnings).toEqual([]);
  });
});

it("shows a bot none of the enemy's plans, and all of its own", () => {
  const { match, turn } = battle({
    map: LINE,
    gold: [0, 999],
    units: [soldiers(0, [0, 0]), soldiers(1, [23, 0])],
  });
  const walk = { order: "move", to: [12, 0] };
  turn(
    { ...walk, from: [0, 0] },
    { ...walk, player: 1, from: [23, 0] },
    { player: 1, order: "rally", at: [1, 2], to: [3, 0] },
  );
  const spy = {
    decide: ({ world }) => ({
      orders: [],
      memory: [world.units().map((unit) => world.components.Unit.goal[unit]), world.state.yards],
    }),
  };
  expect(
    core.createBotRunner(territoryMode, match.config)(spy, match.snapshot(), 0, null).memory,
  ).toEqual([[12, 0], []]);
});
