import {
  cellOf,
  createBotRunner,
  hashJson,
  idOf,
  Match,
  playBotMatch,
  snapshotFromJson,
  snapshotToJson,
} from "@salient/ecs-core";
import { expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { LEVELS } from "./profile.ts";
import { playContest, tablesOf } from "./testing/contest.ts";
import { levels, players } from "./testing/players.ts";

const tables = tablesOf("combined-arms");
const play = (names, setup, seed) =>
  playContest(
    { tables, setup, seed },
    names.map((name) => players[name]),
  );

it.each(Object.keys(tables.styles))("fights in the %s style", (style) => {
  const { firstDeath, turns, refusals } = play(["normal", "normal"], { style, turnLimit: 60 }, 7);
  expect(firstDeath).toBeLessThan(turns);
  expect(refusals).toEqual([]);
});

it.each([
  [8, 8],
  [12, 60],
  [56, 56],
])("fights on a map of %i x %i", (...size) => {
  const { firstDeath, turns, refusals } = play(["hard", "normal"], { size, turnLimit: 60 }, 3);
  expect(firstDeath).toBeLessThan(turns);
  expect(refusals).toEqual([]);
});

it("leaves its ally alone, under fog", () => {
  const setup = {
    fog: true,
    turnLimit: 40,
    size: [24, 24],
    players: [0, 0, 1, 1].map((team) => ({ team })),
  };
  const { firstDeath, turns, refusals } = play(["hard", "hard", "easy", "easy"], setup, 2);
  expect(firstDeath).toBeLessThan(turns);
  expect(refusals).toEqual([]);
});

it("draws each of hard's openings, by the seed", () => {
  const drawn = Array.from({ length: 24 }, (_, seed) => {
    const config = { tables, setup: { size: [12, 12] }, seed };
    const snapshot = new Match(territoryMode, config).snapshot();
    return createBotRunner(territoryMode, config)(players.hard, snapshot, 0, null).memory.opening;
  });
  expect(new Set(drawn).size).toBe(Object.keys(LEVELS.hard.openings).length);
});

it("keeps the builders that an older save lists, and shrugs off a memory that makes no sense", () => {
  const config = { tables, setup: {}, seed: 1 };
  const match = new Match(territoryMode, config);
  const decide = (memory) =>
    createBotRunner(territoryMode, config)(players.easy, match.snapshot(), 0, memory);
  const ids = territoryMode.describe(match.world, 0).units.flatMap(({ id }) => id ?? []);
  const firstBuilders = (memory) => decide(memory).memory.builders.slice(0, 2);
  expect(firstBuilders(null)).not.toEqual(ids.slice(0, 2));
  expect(firstBuilders(ids.slice(0, 2))).toEqual(ids.slice(0, 2));
  for (const memory of ["text", { builders: 3 }, [-1, {}]])
    expect(decide(memory)).toEqual(decide(null));
});

it.each(Object.keys(levels))(
  "%s plays the same match when all is saved as JSON each turn",
  (level) => {
    const config = { tables, setup: { size: [20, 20], turnLimit: 50 }, seed: 4 };
    const bots = [players[level], players.hard];
    const throughJson = (value) => JSON.parse(JSON.stringify(value));
    const match = new Match(territoryMode, config);
    const memories = [null, null];
    while (!match.world.outcome) {
      const saved = throughJson(snapshotToJson(match.world));
      const orders = bots.flatMap((bot, player) => {
        const runBot = createBotRunner(territoryMode, config);
        const decision = runBot(
          bot,
          snapshotFromJson(match.world, saved),
          player,
          memories[player],
        );
        memories[player] = throughJson(decision.memory);
        return decision.orders.map((order) => ({ player, order }));
      });
      match.playTurn({ orders });
    }
    expect(match.hash()).toBe(playBotMatch(territoryMode, config, bots).hash());
  },
);

it("decides the same whatever the enemy has ordered", () => {
  const config = { tables, setup: { size: [24, 24], turnLimit: 60 }, seed: 9 };
  const runBot = createBotRunner(territoryMode, config);
  const decisionIn = (match) => hashJson(runBot(players.hard, match.snapshot(), 0, null).orders);
  const altered = new Match(territoryMode, config);
  const { world } = altered;
  const { Owner, Position } = world.components;
  const theirs = (pieces) => pieces.filter((piece) => Owner.player[piece] === 1);

  const { history } = playBotMatch(territoryMode, config, [players.hard, players.hard], {
    onTurn(match) {
      if (match.world.outcome) return;
      altered.restore(match.snapshot());
      const units = theirs(world.units()).map((unit) => idOf(world, unit));
      const at = cellOf(world.grid, Position.tile[theirs(world.buildings())[0]]);
      for (const order of [
        { order: "move", units, to: [0, 0] },
        { order: "advance", units, to: [23, 0], queue: true },
        { order: "rally", at, to: [5, 5] },
        { order: "recruit", at, type: "soldier" },
      ]) {
        territoryMode.applyOrder(world, 1, order);
      }
      expect(altered.hash()).not.toBe(match.hash());
      expect(decisionIn(altered)).toBe(decisionIn(match));
    },
  });
  expect(history.length).toBeGreaterThan(30);
});
