import { loadMode } from "@salient/game";
import { describe, expect, test } from "vitest";
import { applyMods, applyUsableMods } from "./mod.ts";
import { file, problemsOf } from "./testing/files.ts";

const territory = await loadMode("territory");
const ROCKET = { hp: 4, damage: 2.5, movement: 1, range: 9, cost: 40 };

const apply = (...mods) =>
  applyMods(
    territory,
    mods.map((mod, index) => file(mod, `${"abc"[index]}.json`)),
  );
const problemsIn = (...mods) => problemsOf(() => apply(...mods));

test("a quick check builds no large map, and a full one does", () => {
  const built = [];
  const mode = { ...territory, createWorld: ({ tables }) => built.push(tables.rules.mapWidth) };
  const check = (side, effort) =>
    applyUsableMods(
      mode,
      [file({ rules: { mapWidth: side, mapHeight: side } })],
      undefined,
      effort,
    );
  check(40, "quick");
  check(1024, "quick");
  check(1000, "full");
  expect(built).toEqual([40, 1000]);
});

test("a problem is placed at its own row, beside one whose id differs by a space", async () => {
  const row = (hp) => `{ "hp": ${hp}, "damage": 1, "movement": 1, "range": 1, "cost": 1 }`;
  const text = `{ "units": {\n"heavytank": ${row(-1)},\n"heavy tank": ${row(1)} } }`;
  const [problem] = await problemsOf(() => applyMods(territory, [file(text)]));
  expect(problem).toMatch(/^test.json:2:16: units.heavytank.hp/);
});

test("mods change, add and remove rows, in order, and leave the defaults alone", () => {
  const { units } = apply(
    { units: { rocket: ROCKET, tank: { cost: 70 }, sniper: null } },
    { units: { rocket: { range: 7 }, tank: { cost: 80 } } },
  );
  expect(units.rocket).toMatchObject({ ...ROCKET, range: 7 });
  expect(units.tank).toMatchObject({ hp: 20, cost: 80 });
  expect(units).not.toHaveProperty("sniper");
  expect(apply().units).toMatchObject({ tank: { cost: 50 }, sniper: { hp: 3 } });
});

test("a later mod may complete an earlier one", () => {
  const tables = apply(
    { units: { soldier: null } },
    { rules: { startingUnits: { soldier: null, tank: 1 } } },
  );
  expect(tables.rules.startingUnits).toEqual({ tank: 1 });
});

test("what can only mean one thing reads as the clean mod", () => {
  const clean = {
    units: { tank: { hp: 25.5 }, "тяжёлый танк": ROCKET },
    terrain: { forest: { moveCost: 3, defence: 2, buildable: true } },
    rules: { startingUnits: { "тяжёлый танк": 2 } },
  };
  const sloppy = {
    Mode: " Territory",
    name: null,
    " UNITS ": { " Ｔａｎｋ": { HP: " 25.５ " }, ["Тяжёлый  танк ".normalize("NFD")]: ROCKET },
    Terrain: { FOREST: { "move cost": "3", Defense: "2", buildable: "True" } },
    rules: { startingunits: { "ТЯЖЁЛЫЙ ТАНК": "2" } },
  };
  expect(apply(sloppy)).toEqual(apply(clean));
});

test("names and terrain symbols stay as written", () => {
  const terrain = {
    fen: {
      name: " Wet  Fen",
      symbol: "F",
      moveCost: 2,
      buildable: false,
      defence: 0,
      rangeBonus: 0,
    },
  };
  expect(apply({ terrain }).terrain.fen).toMatchObject(terrain.fen);
});

describe("problems", () => {
  test("all come at once, with file, line, path, what was found and what is allowed", async () => {
    const mod = `{
      "Units": {
        "Tank": { "hp": -5, "dammage": 3 },
        "soldeir": { "hp": 1, "damage": 1, "movement": 1, "range": 1 },
        "sniper": { "range": 1e9, "cost": "2,5" }
      },
      "rulez": {}
    }`;
    expect(await problemsIn(mod)).toEqual(
      [
        /^a.json:3:19: units.tank.hp: Found -5, but it must be a number from 0.001 to [\d,]+\.$/,
        /^a.json:3:29: units.tank.dammage: Unknown key "dammage". Did you mean "damage"\? The keys here are .*hp/,
        /^a.json:4:9: units.soldeir.cost: This is missing.*whole number.*Did you mean "soldier"\?/,
        /^a.json:5:21: units.sniper.range: Found 1000000000, but it must be a whole number from/,
        /^a.json:5:35: units.sniper.cost: Found "2,5", but/,
        /^a.json:7:7: rulez: .*Did you mean "rules"\?/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test("two spellings of one key are a duplicate", async () => {
    expect(
      await problemsIn(
        '{"units": {"tank": {},\n" TANK": {}}, "terrain": {"forest": {"defence": 1,\n"defense": 2}}}',
      ),
    ).toEqual([
      expect.stringMatching(/^a.json:2:1: units.tank: Duplicate key/),
      expect.stringMatching(/^a.json:2:38: terrain.forest.defence: Duplicate key/),
    ]);
  });

  test("each is blamed on the file that caused it, even if a later one hides it", async () => {
    const problems = await problemsIn(
      { units: { tank: { hp: -1 }, sniper: { range: -1 } } },
      { units: { tank: { cost: "lots" }, sniper: { range: 4 } } },
      "{",
    );
    expect(problems.map((line) => line.replace(/:\d+:\d+: (\S+).*/, " $1")).sort()).toEqual([
      "a.json units.sniper.range:",
      "a.json units.tank.hp:",
      "b.json units.tank.cost:",
      "c.json The",
    ]);
  });

  test.each([
    [{ units: { tank: { hp: null } } }, /b.json:4:7: units.tank.hp: .*cannot be removed/],
    [{ buildings: { hq: null } }, /b.json:3:5: buildings.hq: .*cannot be removed/],
    [{ units: { soldier: null } }, /b.json:3:5: units.soldier: .*cannot be removed.*startingUnits/],
    [{ rules: null }, /b.json:2:3: rules: .*cannot be removed/],
  ])("removing what the game needs: %j", async (mod, message) => {
    expect(await problemsIn({ units: { tank: { cost: 60 } } }, mod)).toEqual([
      expect.stringMatching(message),
    ]);
  });

  test("a malformed row hides no fault across rows, and invents none", async () => {
    const problems = await problemsIn({
      units: { rocket: { ...ROCKET, hp: "many" }, tank: { cost: [] } },
      buildings: { hq: null },
      rules: { startingUnits: { rocket: 1 } },
    });
    expect(problems.map((line) => line.split(": ")[1])).toEqual([
      "units.rocket.hp",
      "units.tank.cost",
      "buildings.hq",
    ]);
  });

  test("a misspelt id gets a suggestion wherever it stands", async () => {
    const mod = {
      units: { tank: { hp: 1.0001, range: "far" } },
      rules: { startingUnits: { soldeir: 1 } },
    };
    expect((await problemsIn(mod))[2]).toMatch(
      /rules.startingUnits.soldeir: .*Did you mean "soldier"\?/,
    );
  });

  test.each([
    [201, /:2:3: units: .*at most 200/],
    [50_000, /at most 10,000 keys/],
  ])("a table of %i rows is one problem", async (length, problem) => {
    const units = Object.fromEntries(
      Array.from({ length }, (_, index) => [`unit${index}`, ROCKET]),
    );
    expect(await problemsIn({ units })).toEqual([expect.stringMatching(problem)]);
  });

  test("a broken mod is set aside whole, and the others apply", () => {
    const files = [
      file({ units: { tank: { cost: 60 } } }, "a.json"),
      file({ units: { tank: { hp: 99 }, sniper: { hp: -1 } } }, "b.json"),
      file({ units: { tank: { range: 5 } } }, "c.json"),
    ];
    const { tables, used, problems } = applyUsableMods(territory, files);
    expect(tables.units.tank).toMatchObject({ cost: 60, hp: 20, range: 5 });
    expect(used).toEqual([files[0], files[2]]);
    expect(problems).toMatchObject([{ file: "b.json", path: ["units", "sniper", "hp"] }]);
  });

  test("a mod under which no match can begin is refused", async () => {
    const crowded = {
      rules: { mapWidth: 8, mapHeight: 8, stackLimit: 1, startingUnits: { soldier: 1000 } },
    };
    expect(await problemsIn(crowded, { name: "Innocent" })).toEqual([
      expect.stringMatching(/^a.json.*no match can begin/),
    ]);
  });

  test("a mod for another game is refused as that", async () => {
    expect(await problemsIn({ mode: "hex", rules: { armySize: 3 } })).toEqual([
      'a.json:2:3: mode: The mod is for "hex", but this game is "territory".',
    ]);
  });

  test("control characters in a key cannot reach a terminal", async () => {
    expect((await problemsIn({ "\u001b[2J\n": 1 })).join("")).not.toMatch(/\p{Cc}/u);
  });

  test("__proto__ is refused as an id, and pollutes nothing", async () => {
    expect(await problemsIn('{"units": {"__proto__": {"hp": 1}}, "__proto__": {"hp": 1}}')).toEqual(
      [expect.stringContaining("reserved"), expect.stringContaining("Unknown key")],
    );
    expect({}.hp).toBeUndefined();
  });
});

describe("traits", () => {
  const CLEAN = {
    classes: { boat: { moveCost: { water: 1, plains: false } } },
    units: {
      tank: { class: "boat", versus: { building: 2 }, aura: { radius: 1, heal: 1, class: "boat" } },
    },
    buildings: { hq: { recruits: ["tank", "soldier"] }, tower: { recruits: true } },
    factions: { navy: { units: ["soldier"], buildings: ["tower"], startingUnits: { tank: 1 } } },
    rules: { casualties: "weakest-first" },
  };

  test("are forgiven capitals and quotes, in references too", () => {
    const shouted = JSON.stringify(CLEAN)
      .replace(/:(true|false|\d)/g, ':"$1"')
      .toUpperCase();
    expect(apply(shouted.replace("-", " "))).toEqual(apply(CLEAN));
  });

  test("get the nearest id for a reference to nothing", async () => {
    expect(await problemsIn({ buildings: { hq: { recruits: ["tnak"] } } })).toEqual([
      expect.stringMatching(/recruits\[0\]: There is no unit "tnak".* Did you mean "tank"\?$/),
    ]);
  });

  test("do not call a class missing because it has a fault", async () => {
    const mod = { ...CLEAN, classes: { boat: { moveCost: { water: 0 } } } };
    expect(await problemsIn(mod)).toEqual([expect.stringContaining("moveCost.water: Found 0")]);
  });
});
