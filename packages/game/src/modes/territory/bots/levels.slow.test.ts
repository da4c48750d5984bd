import { incomeRates, playBotMatch } from "@salient/ecs-core";
import { expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { createBot } from "./general.ts";
import { LEVELS } from "./profile.ts";
import { playContest, tablesOf } from "./testing/contest.ts";
import { players } from "./testing/players.ts";

it.each(Object.entries(LEVELS.easy.openings))(
  "easy mostly loses to a newcomer who follows the hints, in its %s opening",
  (_, opening) => {
    const easy = createBot({ ...LEVELS.easy, openings: { opening } });
    const tables = tablesOf("combined-arms");
    const winners = Array.from(
      { length: 12 },
      (_, seed) => playContest({ tables, setup: {}, seed }, [players.newcomer, easy]).winner,
    );
    expect(winners.filter((winner) => winner === 0).length).toBeGreaterThan(6);
  },
);

it.each(["classic", "combined-arms"])(
  "hard spends its gold on a large map, under %s",
  (ruleset) => {
    const config = {
      tables: tablesOf(ruleset),
      setup: { size: [128, 128], turnLimit: 300 },
      seed: 1,
    };
    const { world } = playBotMatch(territoryMode, config, [players.hard, players.idle]);
    expect(world.outcome.winner).toBe(0);
    expect(world.state.players[0].gold).toBeLessThan(3 * incomeRates(world)[0]);
  },
);
