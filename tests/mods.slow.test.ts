import { readdirSync, readFileSync } from "node:fs";
import { applyMods, loadMode, MODE_IDS, modeOfFile, planSeries, playGame } from "@salient/game";
import { fightEqualGold } from "@salient/runtime";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";

const at = (path) => new URL(`../${path}`, import.meta.url);
const source = (name) => ({ name, content: readFileSync(at(name)) });
const json = (path) => JSON.parse(readFileSync(at(path), "utf8"));

const territory = await loadMode("territory");
const EXAMPLES = ["balanced", "blitz", "crown-and-fjord", "desert", "hex-cavalry", "rockets"].map(
  (name) => `mods/${name}.json`,
);

function schemaFaults(schema, value) {
  const validate = new Ajv2020({ strictTuples: false }).compile(json(`schemas/${schema}.json`));
  return validate(value) ? [] : validate.errors.map(({ instancePath }) => instancePath);
}

test.each(EXAMPLES)("%s changes its game, fits its schema, and bots can play it", async (name) => {
  const mode = await modeOfFile(source(name));
  const tables = applyMods(mode, [source(name)]);
  expect(tables).not.toEqual(applyMods(mode, []));
  expect(schemaFaults(`${mode.id}.mod`, json(name))).toEqual([]);
  const series = planSeries(mode, { tables, bots: ["easy", "easy"], firstSeed: 1, games: 1 });
  expect(playGame(mode, series, 1).turns).toBeGreaterThan(5);
});

describe("equal-gold fights", () => {
  const fight = (files, gold) => fightEqualGold(territory, applyMods(territory, files), gold);
  const withUnits = (units) => [{ name: "test", content: JSON.stringify({ units }) }];
  const marginOf = ({ units, margins }, a, b) => margins[units.indexOf(a)][units.indexOf(b)];

  test.each([250, 500, 1000])(
    "when balanced, each unit wins one and loses another, at %i gold",
    (gold) => {
      const { units, margins } = fight([source("mods/balanced.json")], gold);
      expect(units).toHaveLength(5);
      for (const [index, row] of margins.entries()) {
        expect(Math.max(...row), units[index]).toBeGreaterThan(0.03);
        expect(Math.min(...row), units[index]).toBeLessThan(-0.03);
      }
    },
  );

  test("by default, the tank outranges snipers and artillery, and loses nothing to them", () => {
    const table = fight([], 200);
    expect([marginOf(table, "tank", "sniper"), marginOf(table, "artillery", "tank")]).toEqual([
      1, -1,
    ]);
  });

  test("twins draw, the unarmed lose, and the free and the countless are left out", () => {
    const { tank } = territory.defaultTables.units;
    const units = {
      twin: tank,
      cart: { ...tank, damage: 0, movement: 0 },
      gift: { ...tank, cost: 0 },
      ship: { ...tank, cost: 1e9 },
    };
    const table = fight(withUnits(units), 100);
    expect(["twin", "cart", "ship"].map((other) => marginOf(table, other, "tank"))).toEqual([
      0,
      -1,
      null,
    ]);
    expect(table.units).not.toContain("gift");
  });
});

describe("the published schemas", () => {
  test.each(MODE_IDS)("of %s accept its own tables", async (mode) => {
    const { defaultTables } = await loadMode(mode);
    expect(schemaFaults(`${mode}.mod`, { mode, ...defaultTables })).toEqual([]);
    expect(schemaFaults(`${mode}.scenario`, { mode, mod: defaultTables })).toEqual([]);
  });

  test("accept the worked cases", () => {
    const validate = new Ajv2020({ strictTuples: false }).compile(
      json("schemas/territory.scenario.json"),
    );
    const cases = readdirSync(at("tests/cases/territory"));
    expect(cases.filter((name) => validate(json(`tests/cases/territory/${name}`)))).toEqual(cases);
  });

  test.each([
    [{ units: { sniper: null }, buildings: { tower: { cost: null } } }, []],
    [{ units: { tank: { hp: -1 } } }, ["/units/tank/hp"]],
    [{ units: { tank: { hp: null } } }, ["/units/tank/hp"]],
    [{ units: { rocket: { dammage: 1 } } }, ["/units/rocket"]],
  ])("judge %j", (mod, faults) => {
    expect(schemaFaults("territory.mod", mod)).toEqual(faults);
  });
});
