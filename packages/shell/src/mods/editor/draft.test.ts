import { loadMode } from "@salient/game";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { readDraft, withPatch, withValue } from "./draft.ts";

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

const ROCKETS = `{
  "name": "Rockets",
  "units": {
    "tank": { "cost": 60 },
    // A new unit
    "rocket": { "hp": 4, "damage": 8, "movement": 1, "range": 12, "cost": 45 },
    "artillery": null // Too slow
  }
}`;

test.each([
  ["the default", "units.tank.cost", 50, ['    "tank": { "cost": 60 },\n', ""]],
  ["a new key", "units.tank.hp", 9, ['"cost": 60', '"cost": 60, "hp": 9']],
  [
    "a new row",
    "units.sniper.hp",
    9,
    ["null // Too slow", 'null, // Too slow\n    "sniper": { "hp": 9 }'],
  ],
  ["a commented row removed", "units.rocket", undefined, [/\{ "hp": 4.*\}/, "null"]],
  [
    "a commented row restored",
    "units.artillery",
    territory.defaultTables.units.artillery,
    ["null //", "{} //"],
  ],
])("with %s, each comment stays beside its key", (_, path, value, [old, fresh]) => {
  expect(edit(ROCKETS, path, value)).toBe(ROCKETS.replace(old, fresh));
});

test("a commented figure that goes back to its default keeps its line", () => {
  const text = '{ "units": { "tank": {\n  "cost": 60, // Dearer\n  "hp": 9\n} } }';
  expect(edit(text, "units.tank.cost", 50)).toBe(text.replace("60", "50"));
});

test("rows whose ids differ by a space, or by the spelling of defence, are two rows", () => {
  for (const [first, second] of [
    ["heavy tank", "heavytank"],
    ["defence", "defense"],
  ]) {
    const text = JSON.stringify({ units: { [first]: { hp: 99 } } });
    expect(JSON.parse(edit(text, `units.${second}`, { hp: 1 })).units).toEqual({
      [first]: { hp: 99 },
      [second]: { hp: 1 },
    });
  }
});

test("a row that needs no figures outlives its last one", () => {
  const text = '{ "classes": { "boat": { "name": "Boats" } } }';
  expect(JSON.parse(edit(text, "classes.boat.name", undefined))).toEqual({ classes: { boat: {} } });
});

test("a figure set inside an object that the mod removed brings back no other", () => {
  const text = edit('{ "styles": { "lakes": { "cover": null } } }', "styles.lakes.cover.water", 22);
  expect(draftOf(text).tables.styles.lakes.cover).toEqual({ water: 22 });
});

test("pasted cells change rows, add rows and bring removed ones back", () => {
  const patch = { units: { tank: { hp: 1 }, artillery: { hp: 2 }, jeep: { hp: 3, cost: 4 } } };
  const text = withPatch(draftOf(ROCKETS), patch);
  expect(draftOf(text).tables.units).toMatchObject({
    tank: { hp: 1, cost: 60 },
    artillery: { hp: 2, cost: 25 },
    jeep: { hp: 3, cost: 4 },
  });
});

test("any edits of any layout give the wanted tables, and lose no comment", () => {
  const tokens = JSON.stringify({
    units: { tank: { cost: 60, versus: { building: 2 } }, sniper: null, jeep: { hp: 1, cost: 2 } },
    buildings: { hq: { recruits: ["tank", "jeep"] } },
  }).match(/"\w+"|\w+|./g);
  const gap = fc.constantFrom("", "", " ", "\n", "\r\n  ", "/* # */", " // #\n", "\n// #\n");
  const row = fc.constantFrom("units.tank", "units.jeep", "units.soldier");
  const step = fc.oneof(
    fc.tuple(row, fc.constantFrom(undefined, { hp: 7 }, territory.defaultTables.units.tank)),
    fc.tuple(
      fc.tuple(row, fc.constantFrom("cost", "hp", "versus.building")).map((at) => at.join(".")),
      fc.constantFrom(undefined, 5, 50),
    ),
    fc.tuple(fc.constant("buildings.hq.recruits"), fc.constantFrom(undefined, true, ["tank"])),
  );
  const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
  fc.assert(
    fc.property(gaps, fc.array(step, { maxLength: 4 }), (between, steps) => {
      let text = tokens.map((token, i) => token + between[i].replace("#", `note${i}`)).join("");
      const notes = text.match(/note\d+/g)?.sort();
      const wanted = structuredClone(draftOf(text).tables);
      for (const [path, value] of steps) {
        const keys = path.split(".");
        const last = keys.pop();
        // The screen has no box to empty inside what is not there.
        if (value === undefined && !keys.reduce((at, key) => at?.[key], wanted)) continue;
        const parent = keys.reduce(
          (at, key) => Object.assign(at, { [key]: at[key] ?? {} })[key],
          wanted,
        );
        if (value === undefined) delete parent[last];
        else parent[last] = structuredClone(value);
        text = edit(text, path, value);
      }
      const errors = [];
      parse(text, errors, { allowTrailingComma: true });
      expect(errors).toEqual([]);
      expect(draftOf(text).tables).toEqual(wanted);
      expect(text.match(/note\d+/g)?.sort()).toEqual(notes);
    }),
    { numRuns: 50 },
  );
});
