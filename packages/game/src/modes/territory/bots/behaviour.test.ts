import { createBotRunner } from "@salient/ecs-core";
import { describe, expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { battle, piece, soldiers } from "../testing/battle.ts";
import { createBot } from "./general.ts";
import { PROFILES } from "./profile.ts";

const plain = (width = 40, height = 9) => Array.from({ length: height }, () => ".".repeat(width));
const HOME = [1, 4];
const AWAY = [38, 4];
const tanks = (owner, at, count) => piece("tank", owner, at, { count });

/** The bot is player 0. The enemy does only what a test tells it to. */
function scene(profile, setup) {
  const game = battle({ map: plain(), hqs: [HOME, AWAY], ...setup });
  const bot = createBot(profile);
  const runBot = createBotRunner(territoryMode, game.match.config);
  const given = [];
  let memory = null;
  return {
    ...game,
    given: (kind) => given.filter(({ order }) => order === kind),
    own: (type) => game.state().buildings.filter((it) => it.owner === 0 && it.type === type),
    play(turns, ...enemyOrders) {
      for (let turn = 0; turn < turns && !game.match.world.outcome; turn++) {
        const decision = runBot(bot, game.match.snapshot(), 0, memory);
        memory = decision.memory;
        given.push(...decision.orders);
        const theirs = turn === 0 ? enemyOrders.map((order) => ({ ...order, player: 1 })) : [];
        expect(game.turn(...decision.orders, ...theirs)).toEqual([]);
      }
    },
  };
}

describe.each(["easy", "normal", "hard"])("%s", (level) => {
  const profile = { ...PROFILES[level], firstAttack: 0, allOutFrom: 0 };
  /** It neither builds nor recruits, so that a test can watch its army alone. */
  const soldierly = { ...profile, builders: 0, armyGrowth: 0 };
  const passive = { ...soldierly, firstAttack: 1000 };

  it("captures, builds and recruits", () => {
    const game = scene(profile, {
      gold: [200, 0],
      units: [soldiers(0, HOME, 3)],
      buildings: [piece("residential", null, [6, 2])],
    });
    game.play(30);
    expect(game.own("residential")).toHaveLength(1);
    expect(game.own("tower").length).toBeGreaterThanOrEqual(2);
    expect(game.units(0).length).toBeGreaterThan(3);
  });

  it("garrisons the building that faces the enemy", () => {
    const game = scene(passive, {
      units: [tanks(0, [3, 4], 4)],
      buildings: [piece("tower", 0, [11, 4]), piece("tower", 0, [4, 0])],
    });
    game.play(12);
    expect(game.places()).toEqual({ "11,4": 4 });
  });

  it("takes the high ground, and outranges an equal enemy from it", () => {
    const game = scene(passive, {
      map: plain().with(4, `${".".repeat(20)}m`.padEnd(40, ".")),
      units: [tanks(0, [19, 4], 4), tanks(1, [32, 4], 4)],
    });
    game.play(2);
    expect(game.places()).toEqual({ "20,4": 4 });
    const isHurt = ({ hp }) => hp < 20;
    expect([game.units(0).some(isHurt), game.units(1).every(isHurt)]).toEqual([false, true]);
  });

  it("sends a few units back against a raider, and not the whole army", () => {
    const game = scene(passive, {
      units: [tanks(0, [12, 0], 8), soldiers(1, [1, 8], 2)],
      buildings: [piece("tower", 0, [12, 0])],
    });
    game.play(10, { order: "move", from: [1, 8], to: HOME });
    expect(game.units(1)).toEqual([]);
    expect(game.given("advance")[0].units.length).toBeLessThan(3);
    expect(game.match.world.outcome).toBeNull();
  });

  it("brings its army home to save the HQ from a siege", () => {
    const game = scene(passive, { units: [tanks(0, [24, 0], 10), tanks(1, [1, 8], 5)] });
    game.play(20, { order: "attack", from: [1, 8], at: HOME });
    expect(game.units(1)).toEqual([]);
    expect(game.match.world.outcome).toBeNull();
  });

  it("masses before a siege, and then brings the building down", () => {
    const buildings = [piece("bunker", 1, [28, 4])];
    const guard = soldiers(1, AWAY);
    const few = scene(soldierly, { buildings, units: [tanks(0, [5, 4], 2), guard] });
    few.play(25);
    expect(few.given("attack")).toEqual([]);

    const scattered = [
      [5, 4],
      [2, 0],
      [12, 8],
      [14, 0],
    ].map((at) => tanks(0, at, 2));
    const many = scene(soldierly, { buildings, units: [...scattered, guard] });
    many.play(45);
    expect(many.given("attack")[0].units.length).toBeGreaterThan(4);
    expect(many.buildingAt([28, 4])).toBeUndefined();
  });

  it("walks into an HQ that nobody guards", () => {
    const game = scene(profile, { units: [soldiers(0, [20, 4], 2)] });
    game.play(25);
    expect(game.match.world.outcome).toEqual({ winner: 0, reason: "hq-captured" });
  });

  it("leaves an HQ that it has strayed into before its time", () => {
    const game = scene(
      { ...soldierly, allOutFrom: 1000 },
      { units: [tanks(0, AWAY, 2)], buildings: [piece("tower", 1, [34, 4])] },
    );
    game.play(8);
    expect(game.match.world.outcome).toBeNull();
  });

  it("falls back from a fight that it would lose", () => {
    const game = scene(soldierly, { units: [tanks(0, [20, 4], 2), tanks(1, [32, 4], 10)] });
    game.play(6);
    expect(game.units(0).map(({ at }) => at[0] < 18)).toEqual([true, true]);
  });

  it("saves for an air strike on the best target", () => {
    const barracks = [0, 3, 6].map((y) => piece("barracks", 0, [4, y]));
    const game = scene(
      { ...profile, builders: 0 },
      {
        gold: [250, 0],
        buildings: [...barracks, piece("tower", 1, [30, 0]), piece("barracks", 1, [34, 7])],
        units: [soldiers(1, [34, 7], 2)],
      },
    );
    game.play(10);
    expect(game.given("strike")).toEqual([{ order: "strike", at: [34, 7] }]);
  });

  it("wastes no air strike on an empty tower", () => {
    const game = scene(soldierly, { gold: [5000, 0], buildings: [piece("tower", 1, [30, 0])] });
    game.play(6);
    expect(game.gold()[0]).toBeGreaterThanOrEqual(5000);
  });
});

describe("hard", () => {
  const profile = { ...PROFILES.hard, builders: 0, armyGrowth: 0 };

  it("builds cover under a stack that comes under fire", () => {
    const game = scene(profile, {
      gold: [50, 0],
      units: [tanks(0, [20, 4], 8), tanks(1, [29, 4], 8)],
    });
    game.play(1);
    expect(game.given("build")).toEqual([{ order: "build", type: "sandbags", at: [20, 4] }]);
  });

  it("sees by playing forward that a charge which the odds favour would fail", () => {
    const survivors = (lookAhead) => {
      const swamp = plain().map((row) => `${row.slice(0, 18)}${"s".repeat(12)}${row.slice(30)}`);
      const game = scene(
        { ...profile, lookAhead },
        {
          map: swamp,
          units: [
            ...[3, 4, 5].map((y) => piece("commander", 0, [17, y], { count: 10 })),
            tanks(1, [29, 4], 4),
          ],
        },
      );
      game.play(12);
      return game.units(0).length;
    };
    expect(survivors(null)).toBeLessThan(30);
    expect(survivors(profile.lookAhead)).toBe(30);
  });
});
