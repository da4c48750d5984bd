import { loadMode } from "@salient/game";
import { expect, test } from "vitest";
import { readDraft, withValue } from "./draft.ts";

const territory = await loadMode("territory");
const draftOf = (content, ...earlier) =>
  readDraft(
    territory,
    earlier.map((text) => ({ name: "earlier", content: text })),
    { name: "mod", content },
  );
const edit = (content, path, value) => withValue(draftOf(content), path.split("."), value);

test("an edit keeps the file's comments and its spelling of keys", () => {
  const text = '{\n  // Dearer\n  "Units": { " Tank": { "COST": 60 } }\n}';
  const edited = edit(text, "units.tank.cost", 70);
  expect(edited).toContain("// Dearer");
  expect(JSON.parse(edited.replace("// Dearer", ""))).toEqual({ Units: { " Tank": { COST: 70 } } });
});

test.each([
  ["a new value", {}, "units.tank.hp", 30, { units: { tank: { hp: 30 } } }],
  [
    "the default again",
    { name: "A", units: { tank: { hp: 30 } } },
    "units.tank.hp",
    20,
    { name: "A" },
  ],
  [
    "a key removed",
    {},
    "buildings.tower.cost",
    undefined,
    { buildings: { tower: { cost: null } } },
  ],
  [
    "a row removed",
    { units: { tank: { hp: 1 } } },
    "units.tank",
    undefined,
    { units: { tank: null } },
  ],
  ["a new row removed", { units: { jeep: { hp: 1 } } }, "units.jeep", undefined, {}],
  ["something in the way", { units: 5 }, "units.tank.hp", 30, { units: { tank: { hp: 30 } } }],
  [
    "a whole object",
    {},
    "rules.startingUnits",
    { tank: 1 },
    { rules: { startingUnits: { soldier: null, tank: 1 } } },
  ],
])("%s gives the smallest patch", (_, mod, path, value, expected) => {
  expect(JSON.parse(edit(JSON.stringify(mod), path, value))).toEqual(expected);
});

test.each([
  '{ "name": "A", "units": { "tank": { "hp": 30, }, }, }',
  '{ "units": { "tank": { "hp": 30, }, }, }',
  '{ "units": { "tank": { "hp": 30, /* why */ "cost": 9, }, }, // end\n }',
])("an edit beside trailing commas leaves a file that reads: %#", (text) => {
  for (const [path, value] of [
    ["units.tank.hp", 20],
    ["units.sniper.hp", 9],
  ]) {
    const { tables, problems } = draftOf(edit(text, path, value));
    expect(problems).toEqual([]);
    expect(path.split(".").reduce((parent, key) => parent[key], tables)).toBe(value);
  }
});

test("a draft lies on the mods before it, and shows a wrong value with its problem", () => {
  const draft = draftOf('{"units": {"tank": {"hp": -1}}}', '{"units": {"tank": {"cost": 60}}}');
  expect(draft.tables.units.tank).toMatchObject({ hp: -1, cost: 60 });
  expect(draft.problems).toMatchObject([{ path: ["units", "tank", "hp"] }]);
});
