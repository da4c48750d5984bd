import { playBotMatch } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { territoryMode } from "../mode.ts";
import { heatOf, judge, playBout } from "./fairness.ts";
import { made, read, use } from "./testing/maps.ts";

const won = (count, ...winners) => new Array(count).fill({ winners, turns: 1, deaths: [] });

test("a side with ten tanks wins, in the match that the bots would play anywhere else", () => {
  const tanks = { tool: "place", piece: { list: "units", type: "tank" }, count: 10, owner: 1 };
  const { config } = read(use(made(), tanks, [8, 8]));
  const died = [];
  const { easy } = territoryMode.bots;
  const { world } = playBotMatch(territoryMode, config, [easy, easy], {
    events: true,
    onTurn: (_, { events }) => died.push(...events.filter(({ type }) => type === "died")),
  });
  expect(died.length).toBeGreaterThan(0);
  expect(playBout({ config, level: "easy" })).toEqual({
    winners: [1],
    turns: world.turnsPlayed,
    deaths: died.map(({ at }) => at),
  });
});

test("a lead counts only when chance does not explain it", () => {
  const alone = [undefined, undefined];
  expect(judge([...won(14, 0), ...won(6, 1)], alone).favoured).toEqual([]);
  const clear = judge([...won(5, 0), ...won(15, 1), ...won(30)], alone);
  expect(clear).toMatchObject({
    favoured: [1],
    draws: 30,
    seats: [{ rate: 0.25 }, { rate: 0.75 }],
  });
});

test("half the wins is even for two teams, and far too many for one of four", () => {
  const results = [...won(20, 0, 1), ...won(20, 2, 3)];
  expect(judge(results, [0, 0, 1, 1]).favoured).toEqual([]);
  expect(judge([...won(20, 0), ...won(20, 1)], new Array(4).fill(undefined)).favoured).toEqual([
    0, 1,
  ]);
});

test("heat adds up over the matches", () => {
  expect([...heatOf([{ deaths: [3, 3, 5] }, { deaths: [3, 3] }])]).toEqual([
    [3, 1],
    [5, 0.25],
  ]);
});
