import { playBotMatch } from "@salient/ecs-core";
import { describe, expect, it } from "vitest";
import { territoryMode } from "../../../mode.ts";
import { rulesets } from "../../../rulesets/index.ts";
import { tablesWith } from "../../../testing/battle.ts";
import { opponents } from "./index.ts";

const idle = { decide: () => ({ orders: [], memory: null }) };

function play(patch, bots, onTurn?) {
  const setup = territoryMode.schemas.setup.parse({ size: [24, 24], turnLimit: 90 });
  return playBotMatch(territoryMode, { tables: tablesWith(patch), setup, seed: 3 }, bots, {
    onTurn,
  });
}

describe.each(Object.entries(rulesets))("under %s", (_, { patch }) => {
  it.each(Object.keys(opponents))(
    "%s beats an idle player early, with no order refused",
    (name) => {
      const refused = [];
      const { world } = play(patch, [idle, opponents[name].bot], (_, turn) =>
        refused.push(...turn.refused),
      );
      expect(refused).toEqual([]);
      expect(world.outcome.winner).toBe(1);
      expect(world.turnsPlayed).toBeLessThan(90);
    },
  );

  it("plays a match in the same way, whatever was played before", () => {
    const bots = [opponents.counter.bot, opponents.swarm.bot];
    const first = play(patch, bots).turns;
    play({ units: { tank: { range: 6 } } }, [opponents.rush.bot, idle]);
    expect(play(patch, bots).turns).toEqual(first);
  });
});
