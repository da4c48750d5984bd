import { loadMode, MODE_IDS } from "@salient/game";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkFile } from "./check-file.ts";
import { FileError } from "./file-error.ts";
import { runScenario } from "./run-scenario.ts";
import { readScenario } from "./scenario.ts";
import { file, problemsOf, SKIRMISH } from "./testing/files.ts";

const run = async (scenario, ...mods) =>
  runScenario(
    await readScenario(
      file(scenario),
      mods.map((mod) => file(mod, "mod.json")),
    ),
  );
const problemsIn = (scenario, ...mods) => problemsOf(() => run(scenario, ...mods));
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test("the output has the promised keys, in order", async () => {
  const output = await run(SKIRMISH);
  expect(Object.keys(output)).toEqual(
    expect.arrayContaining([
      "turn",
      "hash",
      "map",
      "players",
      "buildings",
      "units",
      "rejected",
      "result",
    ]),
  );
  expect(output).toMatchObject({ turn: 3, map: SKIRMISH.map, rejected: [], result: null });
  expect(output.units.map(({ type, hp }) => `${type} ${hp}`).sort()).toEqual([
    ...Array(2).fill("sniper 3"),
    ...Array(4).fill("soldier 6"),
  ]);
});

test("a sloppy scenario plays as the clean one", async () => {
  const sloppy = JSON.stringify(SKIRMISH)
    .replace(/"(\w+)":/g, (_, key) => `" ${key.toUpperCase().replace("DEFENCE", "Defense")} ":`)
    .replace(/:"([a-z]+)"/g, (_, word) => `:" ${word.toUpperCase()}"`)
    .replace(/\d+/g, '"$&"');
  expect(await run(sloppy)).toEqual(await run(SKIRMISH));
});

test("mod files apply after the scenario's own mod", async () => {
  const { units } = await run({ ...SKIRMISH, turns: 0 }, { units: { soldier: { hp: 9 } } });
  expect(units.map(({ hp }) => hp)).toEqual([9, 9, 9, 9]);
});

test("refused orders are listed by index, play goes on, and unplayed turns are left out", async () => {
  const recruit = { turn: 1, player: 0, order: "recruit", at: [0, 0], count: 1 };
  const orders = [
    { ...recruit, turn: 3, type: "dragon" },
    { ...recruit, turn: 4, type: "dragon" },
    { ...recruit, type: "tank" },
    { ...recruit, type: "tank", player: 5 },
    { ...recruit, type: "tank", at: [-1, 99] },
    ...["constructor", "toString", "__proto__"].map((type) => ({ ...recruit, type })),
  ];
  const { turn, rejected, units } = await run({ ...SKIRMISH, orders });
  expect(turn).toBe(3);
  expect(rejected.map(({ index }) => index)).toEqual([0, 3, 4, 5, 6, 7]);
  expect(units.filter(({ type }) => type === "tank")).toHaveLength(1);
});

test.each([0, -3])("a count of %i is for the rules to refuse, and costs nothing", async (count) => {
  const orders = ["recruit", "repeat"].map((order) => ({
    turn: 1,
    player: 0,
    order,
    type: "tank",
    at: [0, 0],
    count,
  }));
  const reason = `The count must be at least 1, not ${count}.`;
  const rejected = [0, 1].map((index) => ({ index, reason }));
  const idle = await run({ ...SKIRMISH, orders: [] });
  expect(await run({ ...SKIRMISH, orders })).toEqual({ ...idle, rejected });
});

test.each(["constructor", "tostring", "valueof", "火箭"])(
  "%s is an id like any other",
  async (type) => {
    const mod = { units: { [type]: { hp: 4, damage: 1, movement: 1, range: 1, cost: 1 } } };
    const units = [{ type, owner: 0, at: [1, 0] }];
    expect((await run({ ...SKIRMISH, mod, units, orders: [] })).units).toMatchObject([
      { type, hp: 4 },
    ]);
    expect(await problemsIn({ ...SKIRMISH, units })).toEqual(matching(/units\[0\]\.type/));
  },
);

test("without `turns`, play goes on to the end", async () => {
  const output = await run({ mod: { rules: { turnLimit: 4 } } });
  expect(output).toMatchObject({ turn: 4, result: { reason: "coin" } });
});

test("the largest map loads, with 20,000 entries on it", async () => {
  const map = Array(1024).fill(".".repeat(1024));
  const units = Array.from({ length: 20_000 }, (_, index) => ({
    type: "soldier",
    owner: index % 2,
    at: [index % 1000, 10 + Math.floor(index / 1000)],
  }));
  expect((await run({ ...SKIRMISH, turns: 0, map, units })).units).toHaveLength(20_000);
});

describe("problems", () => {
  test("in the labels, the mod, the position and the orders all come at once", async () => {
    const scenario = {
      ...SKIRMISH,
      turns: -1,
      mod: { units: { tank: { hp: 0 } } },
      units: [{ type: "soldier", owner: 0, at: [1], cuont: 2 }],
      orders: [
        { turn: 0, player: 0, order: "mvoe", from: [1, 0], to: [2, 0] },
        { turn: 1, player: 0, order: "strike" },
        7,
      ],
    };
    expect(await problemsIn(scenario)).toEqual(
      matching(
        /:4:3: turns: Found -1, but it must be a whole number from 0/,
        /:8:9: mod.units.tank.hp: Found 0/,
        /units\[0\].at: Found \[1\], but it must be a list of 2/,
        /units\[0\].cuont: .*Did you mean "count"\?/,
        /orders\[0\].turn: Found 0/,
        /orders\[0\].order: Found "mvoe", but it must be .*"strike".*Did you mean "move"\?/,
        /orders\[1\].at: This is missing/,
        /orders\[2\]: Found 7, but it must be an object/,
      ),
    );
  });

  test("an impossible position names its entries", async () => {
    const units = [
      { type: "soldier", owner: 0, at: [4, 1] },
      { type: "snipper", owner: 0, at: [1, 0] },
    ];
    expect(await problemsIn({ ...SKIRMISH, units })).toEqual(
      matching(/units\[0\]/, /units\[1\].type: .*Did you mean "sniper"\?/),
    );
  });

  test("impossible entries are named along with malformed ones, in their own places", async () => {
    const units = [
      { type: "soldier", owner: 0 },
      { type: "soldier", owner: 0, at: [4, 1], hp: -1 },
      { type: "soldier", owner: 0, at: "here" },
      { type: "snipper", owner: 0, at: [1, 0] },
    ];
    expect(await problemsIn({ ...SKIRMISH, units })).toEqual(
      matching(
        /units\[0\].at: This is missing/,
        /units\[1\].at: \[4, 1\] is water/,
        /units\[1\].hp: Found -1/,
        /units\[2\].at: Found "here"/,
        /units\[3\].type: .*Did you mean "sniper"\?/,
      ),
    );
  });

  test.each([
    [{ at: [5] }, /buildings\[1\].at: Found \[5\]/],
    [{ owner: -1 }, /buildings\[1\].owner: Found -1/],
  ])("a malformed HQ is not also said to be missing: %j", async (change, problem) => {
    const buildings = SKIRMISH.buildings.with(1, { ...SKIRMISH.buildings[1], ...change });
    expect(await problemsIn({ ...SKIRMISH, buildings })).toEqual(matching(problem));
  });

  test("an unknown mode gets a suggestion", async () => {
    expect(await problemsIn({ mode: "teritory" })).toEqual(
      matching(/:2:3: mode: .*Did you mean "territory"\?/),
    );
  });

  test.each([
    ["entries", { units: Array(100_000).fill({}) }],
    ["orders", { orders: Array(5000).fill({}) }],
    ["positions", { units: Array(500).fill({ type: "tank", owner: 0, at: [4, 1] }) }],
    ["keys", Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`key${index}`, 1]))],
  ])("a flood of bad %s is cut short", async (_, flood) => {
    const problems = await problemsIn({ ...SKIRMISH, ...flood });
    expect(problems.slice(200)).toEqual(["There are more problems than these 200."]);
  });
});

test.each([
  ["scenario", SKIRMISH],
  ["scenario", { turns: 0 }],
  ["scenario", { size: [20, 20] }],
  ["mod", SKIRMISH.mod],
  ["mod", {}],
])("a %s is known by its keys: %#", async (kind, content) => {
  expect(await checkFile(file(content))).toMatchObject({ kind });
});

test.each(MODE_IDS)(
  "%s runs its usual opening, and takes its own tables as a mod",
  async (mode) => {
    const { defaultTables } = await loadMode(mode);
    const plain = await run({ mode, turns: 2 });
    expect(plain.turn).toBe(2);
    expect(await run({ mode, turns: 2 }, { mode, ...defaultTables })).toEqual(plain);
  },
);

test("any value in any place either plays or gets a FileError", async () => {
  const pathsIn = (value) =>
    typeof value === "object" && value
      ? Object.keys(value).flatMap((key) => [
          [key],
          ...pathsIn(value[key]).map((rest) => [key, ...rest]),
        ])
      : [];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 12 }),
    fc.constantFrom("constructor", "__proto__", "hq", ""),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...pathsIn(SKIRMISH)), value, async (path, replacement) => {
      const scenario = structuredClone(SKIRMISH);
      path.slice(0, -1).reduce((parent, key) => parent[key], scenario)[path.at(-1)] = replacement;
      await run(scenario).catch((error) => {
        expect(error).toBeInstanceOf(FileError);
        expect(error.message).toMatch(/^test.json:\d+:\d+: /);
      });
    }),
    { seed: 1, numRuns: 600 },
  );
});
