// The bot is player 0, its ally is player 2, and player 1 is the enemy.
import { describe, expect, it } from "vitest";
import { piece, soldiers } from "../testing/battle.ts";
import { LEVELS } from "./profile.ts";
import { plain, SOLDIERLY, scene, tanks } from "./testing/scene.ts";

const [HOME, AWAY, FRIEND] = [
  [1, 1],
  [58, 16],
  [1, 32],
];
const teamed = (profile, setup) =>
  scene(profile, {
    map: plain(60, 34),
    hqs: [HOME, AWAY, FRIEND],
    players: [0, 1, 0].map((team) => ({ team })),
    ...setup,
  });

describe.each(Object.keys(LEVELS))("%s", (level) => {
  const profile = { ...LEVELS[level], ...SOLDIERLY, firstAttack: 0, allOutFrom: 1000 };

  it("marches to lift the siege of an ally's HQ", () => {
    const game = teamed(profile, { units: [tanks(0, [10, 1], 10), tanks(1, [6, 33], 4)] });
    game.play(30, { order: "attack", from: [6, 33], at: FRIEND });
    expect(game.units(1)).toEqual([]);
    expect(game.buildingAt(FRIEND)).toMatchObject({ owner: 2 });
  });

  it("sends nobody to an ally who is strong enough", () => {
    const units = [tanks(0, [10, 1], 10), soldiers(1, [6, 33], 2), tanks(2, FRIEND, 4)];
    const game = teamed(profile, { units });
    game.play(1);
    expect(game.given("advance").map(({ to }) => to)).not.toContainEqual([6, 33]);
  });

  it("saves its own HQ first", () => {
    const units = [tanks(0, [1, 20], 4), tanks(1, [4, 0], 4), tanks(1, [4, 33], 4)];
    const game = teamed({ ...profile, fightsTried: 0 }, { units });
    game.play(2);
    expect(game.units(0).filter(({ at }) => at[1] < 20)).toHaveLength(4);
  });

  it("joins an ally's attack, though another target is nearer", () => {
    const target = (...orders) => {
      const game = teamed(profile, {
        units: [tanks(0, [24, 10], 6), tanks(2, [24, 24], 6), soldiers(1, AWAY)],
        buildings: [piece("bunker", 1, [42, 8]), piece("bunker", 1, [42, 22])],
      });
      game.play(profile.thinkEvery + 1, ...orders);
      return game.given("attack").at(-1).at;
    };
    expect(target()).toEqual([42, 8]);
    expect(target({ player: 2, order: "attack", from: [24, 24], at: [42, 22] })).toEqual([42, 22]);
  });
});
