import { Match } from "@salient/ecs-core";
import { recordReplay } from "@salient/runtime";
import { expect, test } from "vitest";
import { createRace, raceConfig } from "../../../../ecs-core/src/testing/race.ts";
import { trendsOf } from "./standings.ts";

test("each standing becomes a line for each player, from the start of the match", () => {
  const standings = ({ state }) => state.energy.map((energyLeft) => ({ energyLeft }));
  const mode = { ...createRace(), standings };
  const match = new Match(mode, raceConfig);
  for (const by of [4, 6]) match.playTurn({ orders: [{ player: 1, order: { order: "run", by } }] });
  const [trend] = trendsOf(mode, recordReplay(match, ["easy", "easy"]));
  expect(trend).toEqual({
    title: "energy left",
    lines: [
      [30, 30, 30],
      [30, 26, 20],
    ],
  });
});
