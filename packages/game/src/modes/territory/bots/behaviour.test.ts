import { describe, expect, it } from "vitest";
import { PEACE, piece, soldiers } from "../testing/battle.ts";
import { LEVELS } from "./profile.ts";
import { AWAY, HOME, plain, SOLDIERLY, scene, tanks } from "./testing/scene.ts";

describe.each(Object.keys(LEVELS))("%s", (level) => {
  const profile = { ...LEVELS[level], firstAttack: 0, allOutFrom: 0, openings: { usual: {} } };
  const soldierly = { ...profile, ...SOLDIERLY };
  const passive = { ...soldierly, firstAttack: 1000, allOutFrom: 1000 };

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

  it("gathers in the building that faces the enemy", () => {
    const game = scene(passive, {
      units: [tanks(0, [3, 4], 4)],
      buildings: [piece("tower", 0, [15, 4]), piece("tower", 0, [4, 0])],
    });
    game.play(12);
    expect(game.places()).toEqual({ "15,4": 4 });
  });

  it("gathers on high ground", () => {
    const game = scene(
      { ...passive, muster: 0.5 },
      { map: plain().with(3, `${".".repeat(20)}m`.padEnd(40, ".")), units: [tanks(0, [15, 4], 4)] },
    );
    game.play(8);
    expect(game.places()).toEqual({ "20,3": 4 });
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
    const many = scene(
      { ...soldierly, allOutFrom: 1000 },
      { buildings, units: [...scattered, guard] },
    );
    many.play(45);
    expect(many.given("attack")[0].units.length).toBeGreaterThan(2);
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
    expect(game.units(0).map(({ hp }) => hp)).toEqual([20, 20]);
  });

  it("saves for an air strike on the best target", () => {
    const barracks = [0, 3, 6].map((y) => piece("barracks", 0, [4, y]));
    const game = scene(
      { ...profile, builders: 0, mostBuilders: 0 },
      {
        gold: [400, 0],
        buildings: [...barracks, piece("tower", 1, [30, 0]), piece("barracks", 1, [34, 7])],
        units: [soldiers(1, [34, 7], 2)],
      },
    );
    game.play(10);
    expect(game.given("strike")).toEqual([{ order: "strike", at: [34, 7] }]);
  });

  it("wastes no air strike on an empty tower", () => {
    const game = scene(soldierly, { gold: [500, 0], buildings: [piece("tower", 1, [30, 0])] });
    game.play(6);
    expect(game.gold()[0]).toBeGreaterThanOrEqual(500);
  });
});

describe("hard", () => {
  const profile = { ...LEVELS.hard, ...SOLDIERLY };

  it("builds cover under a stack that comes under fire", () => {
    const game = scene(profile, {
      gold: [50, 0],
      units: [tanks(0, [20, 4], 4), tanks(1, [28, 4], 3), soldiers(1, AWAY)],
    });
    game.play(1);
    expect(game.given("build")).toMatchObject([{ at: [20, 4] }]);
  });

  it("arms against an enemy's hoard, once their builder is near enough to raise an army", () => {
    const spentOnTroops = (gold, at) => {
      const game = scene(LEVELS.hard, {
        gold: [400, gold],
        units: [soldiers(0, HOME, 10), soldiers(1, at)],
      });
      game.play(1);
      const { units } = game.match.config.tables;
      return game.given("recruit").reduce((sum, it) => sum + it.count * units[it.type].cost, 0);
    };
    expect(spentOnTroops(2000, [12, 4])).toBeGreaterThan(spentOnTroops(400, [12, 4]));
    expect(spentOnTroops(2000, AWAY)).toBe(spentOnTroops(400, AWAY));
  });

  it("leaves a warden in a residential that the enemy could walk into", () => {
    const owner = (postsWardens) => {
      const game = scene(
        { ...profile, postsWardens, fightsTried: 0, border: 0 },
        {
          mod: PEACE,
          units: [soldiers(0, [24, 0], 2), soldiers(1, [38, 0]), soldiers(1, AWAY)],
          buildings: [piece("residential", 0, [24, 0]), piece("residential", 1, [2, 8])],
        },
      );
      game.play(6, { order: "move", from: [38, 0], to: [24, 0] });
      return game.buildingAt([24, 0]).owner;
    };
    expect([owner(false), owner(true)]).toEqual([1, 0]);
  });

  it("builds on the way to a far prize, with gold that would lie idle", () => {
    const towers = (buildsInPassing) => {
      const game = scene(
        { ...profile, builders: 1, mostBuilders: 1, buildsInPassing },
        {
          gold: [50, 0],
          units: [soldiers(0, [8, 4]), soldiers(1, AWAY)],
          buildings: [piece("residential", null, [18, 4])],
        },
      );
      game.play(2);
      expect(game.given("move")[0].to).toEqual([18, 4]);
      return game.own("tower").length;
    };
    expect([towers(false), towers(true)]).toEqual([0, 1]);
  });

  it("spreads cheap units over tiles of their own, to draw the fire from its tanks", () => {
    const game = scene(profile, {
      units: [tanks(0, [18, 4], 8), soldiers(0, [17, 4], 4), tanks(1, [32, 4], 8)],
    });
    game.play(1);
    const decoys = game.units(0).filter(({ type }) => type === "soldier");
    expect(new Set(decoys.map(({ at }) => `${at}`)).size).toBe(4);
  });

  it("keeps away from tanks that the fog has hidden again", () => {
    const units = [tanks(0, [19, 4], 2), tanks(1, [30, 4], 10)];
    const game = scene(profile, { fog: true, units });
    game.play(6);
    expect(game.units(0).map(({ hp }) => hp)).toEqual([20, 20]);
    expect(game.units(0).every(({ at: [x, y] }) => 30 - x + Math.abs(y - 4) > 11)).toBe(true);
  });

  it("attacks a force that it would beat, and stays out of reach of one that it would not", () => {
    const hitPoints = (enemies) => {
      const game = scene(profile, { units: [tanks(0, [15, 4], 6), tanks(1, [30, 4], enemies)] });
      game.play(12);
      return [0, 1].map((owner) =>
        game.units(owner).reduce((sum, { type, hp }) => sum + (type === "tank" ? hp : 0), 0),
      );
    };
    expect(hitPoints(3)[1]).toBe(0);
    expect(hitPoints(9)).toEqual([120, 180]);
  });

  it("sends a wing up each flank", () => {
    const game = scene(profile, {
      map: plain(40, 31),
      hqs: [
        [1, 15],
        [38, 15],
      ],
      units: [tanks(0, [8, 15], 10), soldiers(1, [38, 15])],
      buildings: [1, 29].map((y) => piece("tower", 1, [24, y])),
    });
    game.play(3);
    const sides = game.units(0).map(({ goal }) => Math.sign(goal[1] - 15));
    expect(new Set(sides)).toEqual(new Set([-1, 1]));
  });

  it("kills the warden of a residential in its own half, and leaves the building standing", () => {
    const game = scene(profile, {
      units: [tanks(0, [3, 4], 4), soldiers(1, [16, 0])],
      buildings: [piece("residential", 1, [16, 0])],
    });
    game.play(6);
    expect(game.units(1)).toEqual([]);
    expect(game.buildingAt([16, 0]).hp).toBe(100);
  });
});
