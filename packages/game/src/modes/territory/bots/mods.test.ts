import { BOT_LEVELS, playBotMatch } from "@salient/ecs-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { tablesWith } from "../testing/battle.ts";
import { bots } from "./levels.ts";
import { playContest, tablesOf } from "./testing/contest.ts";

const { units, buildings } = tablesWith();
const SMALL = { size: [18, 18], turnLimit: 30 };
const everyRow = (table, patch) => Object.fromEntries(Object.keys(table).map((id) => [id, patch]));
const play = (mod, levels, setup = SMALL, seed = 1) =>
  playContest(
    { tables: tablesWith(mod), setup, seed },
    levels.map((level) => bots[level]),
  );

/** How many of each row player 0 ordered. */
function purchases(mod, level, turnLimit) {
  const config = { tables: tablesWith(mod), setup: { turnLimit }, seed: 1 };
  const { history } = playBotMatch(territoryMode, config, [bots[level], bots.easy]);
  const counts = {};
  for (const { player, order } of history.flatMap(({ orders }) => orders)) {
    if (player === 0 && order.type)
      counts[order.type] = (counts[order.type] ?? 0) + (order.count ?? 1);
  }
  return counts;
}

it.each(
  Object.entries({
    "everything is free": {
      units: everyRow(units, { cost: 0 }),
      buildings: everyRow(buildings, { cost: 0 }),
      rules: { strikeCost: 0, strikeCooldown: 0 },
    },
    "nobody does damage": { units: everyRow(units, { damage: 0 }) },
    "nobody has range": { units: everyRow(units, { range: 0 }) },
    "nothing can be built": { buildings: everyRow(buildings, { cost: null }) },
    "nothing earns": { buildings: everyRow(buildings, { income: 0 }) },
    "nothing recruits": { buildings: everyRow(buildings, { recruits: false }) },
    "a tile holds one unit": {
      buildings: everyRow(buildings, { capacity: 1 }),
      rules: { stackLimit: 1 },
    },
    "only tanks and HQs are left": {
      units: { ...everyRow(units, null), tank: {} },
      buildings: { ...everyRow(buildings, null), hq: {} },
      rules: { startingUnits: { soldier: null } },
    },
  }),
)("keeps playing when %s", (_, mod) => {
  for (const levels of [
    ["hard", "normal"],
    ["easy", "hard"],
  ]) {
    const { refusals, orders } = play(mod, levels);
    expect(refusals).toEqual([]);
    expect(Math.min(...orders)).toBeGreaterThan(0);
  }
});

it("still recruits a garrison when nobody can move", () => {
  const bought = purchases({ units: everyRow(units, { movement: 0 }) }, "hard", 10);
  expect(Object.keys(bought).length).toBeGreaterThan(0);
});

it("wins at the HQ with nothing to build", () => {
  const mod = { buildings: everyRow(buildings, { cost: null }) };
  expect(play(mod, ["hard", "easy"], {})).toMatchObject({
    winner: 0,
    reason: expect.stringMatching(/^hq-(destroyed|captured)$/),
  });
});

it.each(BOT_LEVELS)("%s takes up a good new unit and building, and leaves bad ones", (level) => {
  const bought = purchases(
    {
      units: {
        walker: { hp: 30, damage: 10, movement: 3, range: 10, cost: 30 },
        dud: { hp: 1, damage: 0.1, movement: 1, range: 1, cost: 40 },
      },
      buildings: {
        mine: { ...buildings.tower, income: 12, cost: 40 },
        folly: { ...buildings.tower, income: 1, cost: 400 },
      },
    },
    level,
    45,
  );
  expect(bought.walker).toBeGreaterThan(bought.tank ?? 0);
  expect(bought.mine).toBeGreaterThan(bought.tower ?? 0);
  expect(bought).not.toHaveProperty("dud");
  expect(bought).not.toHaveProperty("folly");
});

it.each(["classic", "combined-arms"])(
  "buys a one-line rocket under %s, if it is any good",
  (id) => {
    const bought = (rocket) => {
      const config = {
        tables: tablesOf(id, { units: { rocket } }),
        setup: { turnLimit: 50 },
        seed: 1,
      };
      return playContest(config, [bots.hard, bots.normal]).purchases.some(
        ({ row }) => row === "rocket",
      );
    };
    expect(bought({ hp: 4, damage: 8, movement: 2, range: 12, cost: 40 })).toBe(true);
    // The tank is better in every figure, and hardly dearer.
    expect(bought({ hp: 4, damage: 2.5, movement: 1, range: 9, cost: 40 })).toBe(false);
  },
);

it("gives no refused order under random mods", () => {
  const figure = (most) => fc.oneof(fc.constant(0), fc.integer({ min: 0, max: most }));
  const positive = (most) => fc.integer({ min: 1, max: most });
  const rows = (table, fields) =>
    fc.record(everyRow(table, fc.record(fields, { requiredKeys: [] })));
  const mods = fc.record({
    units: rows(units, {
      hp: positive(1000),
      damage: figure(200),
      movement: figure(12),
      range: figure(30),
      cost: figure(400),
    }),
    buildings: rows(buildings, {
      hp: positive(2000),
      income: figure(200),
      incomeEvery: positive(5),
      defence: figure(100),
      cost: fc.option(figure(600)),
      capacity: positive(30),
      rangeBonus: figure(8),
      territoryRadius: figure(10),
      spacing: figure(10),
      captureTurns: fc.option(positive(8)),
      recruits: fc.boolean(),
      limit: fc.option(figure(5)),
    }),
    rules: fc.record({
      startingGold: figure(5000),
      recruitsPerTurn: positive(20),
      recruitRadius: figure(4),
      stackLimit: positive(20),
      strikeCost: figure(800),
      strikeCooldown: figure(12),
    }),
  });
  const levels = fc.constantFrom(["hard", "normal"], ["easy", "normal", "hard", "normal"]);
  fc.assert(
    fc.property(mods, levels, fc.nat(1000), (mod, seated, seed) => {
      const setup = { ...SMALL, turnLimit: 25, players: seated.map(() => ({})) };
      expect(play(mod, seated, setup, seed).refusals).toEqual([]);
    }),
    { seed: 1, numRuns: 20 },
  );
});
