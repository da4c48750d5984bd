// Plays the mods of docs/traits.md, and holds each to what the page says of it.
import { readFileSync } from "node:fs";
import { readScenario, runScenario } from "@salient/game";
import { expect, test } from "vitest";

const page = readFileSync(new URL("../docs/traits.md", import.meta.url), "utf8");
const examples = new Map(
  [...page.matchAll(/^```jsonc (\S+)\n(.*?)^```/gms)].map(([, name, content]) => [
    name,
    { name, content },
  ]),
);

const piece = (type, owner, x, more = {}) => ({ type, owner, at: [x, 0], ...more });
const order = (fields) => ({ turn: 1, player: 0, ...fields });
/** Tanks fire from afar, and would hide what the others do. */
const QUIET = { units: { tank: { damage: 0 }, soldier: { damage: 0 } }, rules: { entrench: 0 } };

/** One turn on a strip of land. The HQs stand apart, below it. */
async function play(name, { row = "..........", buildings = [], ...rest }) {
  const scenario = {
    turns: 1,
    mod: QUIET,
    map: [row, "m".repeat(row.length), ".".repeat(row.length)],
    players: [{ gold: 100 }, { gold: 100 }],
    buildings: [
      { type: "hq", owner: 0, at: [0, 2] },
      { type: "hq", owner: 1, at: [9, 2] },
      ...buildings,
    ],
    ...rest,
  };
  const file = { name: "scenario", content: JSON.stringify(scenario) };
  return runScenario(await readScenario(file, [examples.get(name)]));
}

const ofType = ({ units }, type) => units.filter((unit) => unit.type === type);

test.each([
  ["tank", 20 - 6],
  ["soldier", 5 - 1],
])("a pikeman leaves a %s with %i hit points", async (type, hp) => {
  const after = await play("pikes.json", { units: [piece("pikeman", 0, 3), piece(type, 1, 4)] });
  expect(ofType(after, type)).toMatchObject([{ hp }]);
});

test("two medics heal friends within 2 tiles by 2, and not each other", async () => {
  const hurt = { hp: 1 };
  const units = [
    piece("medic", 0, 0, { ...hurt, count: 2 }),
    piece("soldier", 0, 2, hurt),
    piece("soldier", 0, 3, hurt),
  ];
  const after = await play("medics.json", { units });
  expect(after.units.map(({ hp }) => hp)).toEqual([1, 1, 3, 1]);
});

test("a gunboat crosses water that stops a soldier, and cannot enter forest", async () => {
  const after = await play("boats.json", {
    row: ".~~~~f....",
    units: [piece("gunboat", 0, 0), piece("soldier", 0, 0)],
    turns: 3,
    orders: [
      order({ order: "move", from: [0, 0], to: [4, 0] }),
      order({ turn: 2, order: "move", from: [4, 0], to: [5, 0] }),
    ],
  });
  expect(ofType(after, "gunboat")).toMatchObject([{ at: [4, 0] }]);
  expect(ofType(after, "soldier")[0].at).not.toEqual([4, 0]);
});

test.each([
  [2, false, 20],
  [3, false, 15],
  [8, false, 15],
  [9, false, 20],
  [5, true, 15],
  [6, true, 20],
])("a howitzer at 0 and a tank at %i, with a step forward: %s", async (x, moves, hp) => {
  const orders = moves ? [order({ order: "move", from: [0, 0], to: [1, 0] })] : [];
  const after = await play("howitzers.json", {
    units: [piece("artillery", 0, 0), piece("tank", 1, x)],
    orders,
  });
  expect(ofType(after, "tank")).toMatchObject([{ hp }]);
});

test("a knight comes from a stable, and from nowhere else", async () => {
  const after = await play("stables.json", {
    buildings: [piece("stable", 0, 1), piece("barracks", 0, 5)],
    orders: [
      [0, 2],
      [5, 0],
      [1, 0],
    ].map((at) => order({ order: "recruit", type: "knight", at })),
  });
  expect(after.rejected.map(({ index }) => index)).toEqual([0, 1]);
  expect(ofType(after, "knight")).toMatchObject([{ at: [1, 0] }]);
});

test("each faction has its own opening and its own recruits", async () => {
  const players = [{ faction: "Militia" }, { faction: "army" }];
  const file = { name: "opening", content: JSON.stringify({ turns: 0, players }) };
  const start = runScenario(await readScenario(file, [examples.get("factions.json")]));
  expect(start.players.map(({ gold }) => gold)).toEqual([200, 150]);
  expect([0, 1].map((side) => start.units.filter(({ owner }) => owner === side).length)).toEqual([
    10, 5,
  ]);

  const after = await play("factions.json", {
    players: players.map((player) => ({ ...player, gold: 100 })),
    orders: [0, 1].map((player) =>
      order({ player, order: "recruit", type: "tank", at: [player * 9, 2] }),
    ),
  });
  expect(ofType(after, "tank")).toMatchObject([{ owner: 1 }]);
});
