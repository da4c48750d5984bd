import { describe, expect, it } from "vitest";
import { soldiers } from "../testing/battle.ts";
import { LEVELS } from "./profile.ts";
import { HOME, SOLDIERLY, scene } from "./testing/scene.ts";

describe.each(["normal", "tough", "hard"])("%s", (level) => {
  const { scouts } = LEVELS[level];
  const profile = { ...LEVELS[level], ...SOLDIERLY, scouts, firstAttack: 1000, allOutFrom: 1000 };
  const hidden = soldiers(1, [36, 4], 10);

  /** The most enemies that it knew of in any turn. */
  function found(profile) {
    const game = scene(profile, { fog: true, gold: [20, 0], units: [hidden] });
    let most = 0;
    for (let turn = 0; turn < 35; turn++) {
      game.play(1);
      most = Math.max(most, ...game.memory().sightings.map(({ count }) => count));
    }
    return most;
  }

  it("recruits a scout under fog, who finds an army that waits at home", () => {
    expect(found({ ...profile, scouts: 0 })).toBe(0);
    expect(found(profile)).toBe(10);
  });

  it("sends no scout where there is no fog", () => {
    const game = scene(profile, { gold: [20, 0], units: [soldiers(0, HOME), hidden] });
    game.play(20);
    expect(game.memory().scouts).toEqual([]);
  });

  it("takes no HQ with a scout before its time", () => {
    const game = scene(profile, { fog: true, gold: [20, 0] });
    game.play(60);
    expect(game.memory().scouts).toHaveLength(scouts);
    expect(game.match.world.outcome).toBeNull();
  });
});
