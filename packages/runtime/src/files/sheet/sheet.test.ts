import { loadMode, MODE_IDS } from "@salient/game";
import { describe, expect, test } from "vitest";
import { checkFile } from "../check-file.ts";
import { applyMods } from "../mod.ts";
import { file, problemsOf } from "../testing/files.ts";
import { readPaste } from "./paste.ts";
import { readSheet } from "./read-sheet.ts";
import { rowTablesOf } from "./row-tables.ts";
import { writeSheet } from "./write-sheet.ts";

const territory = await loadMode("territory");
const apply = (text, name = "army.csv") => applyMods(territory, [file(text, name)]);
const problems = (text, name) => problemsOf(() => apply(text, name));

const CLEAN =
  "id,name,hp,damage,movement,range,cost,pierce,versus.building\ntank,,22.5,,,,1200,,\nknight,Knight,12,2.5,4,1,30,true,0.25\n";
const AS_JSON = {
  units: {
    tank: { hp: 22.5, cost: 1200 },
    knight: {
      name: "Knight",
      hp: 12,
      damage: 2.5,
      movement: 4,
      range: 1,
      cost: 30,
      pierce: true,
      versus: { building: 0.25 },
    },
  },
};
const semicolons = CLEAN.replaceAll(",", ";").replace(/(?<=\d)\./g, ",");

test.each([
  ["a clean file", CLEAN],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["semicolons with decimal commas", semicolons],
  ["points between thousands", semicolons.replace("1200", "1.200")],
  ["commas between thousands", CLEAN.replace("1200", '"1,200"')],
  ["a space between thousands", semicolons.replace("1200", "1\u00a0200")],
  ["decimal commas in quotes", CLEAN.replace(/(\d+)\.(\d+)/g, '"$1,$2"')],
  ["a byte-order mark and Windows line ends", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
  ["a title", `My army; second draft,,,\n\n${CLEAN}`],
  ["Excel's separator line", `sep=;\n${semicolons}`],
  ["empty rows and columns", `${CLEAN.replace(/^(?=.)/gm, ",").replaceAll("\n", ",,\n,,,\n")}\n`],
  ["a subtitle", CLEAN.replace("knight", "Cavalry,,,\nknight")],
  ["a row of totals", `${CLEAN}Total,,34.5,2.5,4,1,1230`],
  [
    "columns of notes",
    CLEAN.replace(/^/gm, "x,y,").replace("x,y", "Notes,# hp / cost").slice(0, -4),
  ],
  ["capitals", CLEAN.toUpperCase().replace(",KNIGHT", ",Knight")],
  ["spaces", CLEAN.replaceAll(",", " , ")],
  ["German truth values", semicolons.replace("true", "WAHR")],
])("%s gives what the same mod in JSON gives", (_, text) => {
  expect(apply(text)).toEqual(applyMods(territory, [file(AS_JSON)]));
});

test.each(["buildings.csv", "mods/units/My army - Buildings (1).CSV", "my_building.tsv"])(
  "%s is of the table that it names",
  (name) => {
    const { buildings } = apply('id,recruits,cost\ntower,"Tank, soldier",null', name);
    expect(buildings.tower.recruits).toEqual(["tank", "soldier"]);
    expect(buildings.tower).not.toHaveProperty("cost");
  },
);

test("a sheet is for the game at hand, and by itself for the default one", async () => {
  const sheet = file('id,damage\nwarrior,"[1, 9]"', "units.csv");
  expect(applyMods(await loadMode("hex"), [sheet]).units.warrior.damage).toEqual([1, 9]);
  expect(await checkFile(file(CLEAN, "a.csv"))).toMatchObject({ kind: "mod", mode: territory });
});

describe("a fault gets its row, column and cause", () => {
  test.each([
    [
      "id,hp\n\ntank,lots",
      '3:2: units.tank.hp: Found "lots", but it must be a number',
      "Row 3, column B",
    ],
    ["Title\nid,cost,hp\ntank,5,-1", "3:3: units.tank.hp: Found -1", "Row 3, column C"],
    [
      'id,hp\ntank,"1,500"',
      '2:2: units.tank.hp: Found "1,500", which may be 1.5 or 1500',
      "Row 2, column B",
    ],
    ["id;hp\ntank;1.500", "may be 1.5 or 1500", "Row 2, column B"],
    ["id,cost\ntank,1.000", "may be 1 or 1000", "Row 2, column B"],
    ["id,hp\ntank,#REF!", "when a formula fails", "Row 2, column B"],
    ["id,hp\ntank,2,5", 'Found "5" in a column that has no heading', "Row 2, column C"],
    ["id,dammage\ntank,2", 'Did you mean "damage"?', "Row 1, column B"],
    ["id,hp.max\ntank,2", "hp is one value", "Row 1, column B"],
    ["id,hp,HP\ntank,2,3", "Column B has hp already", "Row 1, column C"],
    ["id,hp\ntank,2\nTank,3", '"tank" is in row 2 too', "Row 3, column A"],
    ["hp,id\n2,", "This row has no id", "Row 2, column B"],
    ["id,hp\n__proto__,2", "is reserved", "Row 2, column A"],
    ["id,hp,versus.boat\ntank,,2", 'There is no class "boat"', "Row 2, column C"],
    [
      "id,hp,damage,movement,range,cost\njeep,1,1,,1,1",
      "movement: This is missing",
      "Row 2, column D",
    ],
    ['id,name\ntank,"Big', "begins with a quote", "row 2"],
    ["unit,hp\ntank,2", "Found no header", "1:1"],
  ])("%j", async (text, cause, cell) => {
    const [problem, ...others] = await problems(text);
    expect(problem).toContain(cause);
    expect(problem).toContain(cell);
    expect(others).toEqual([]);
  });
});

test("an id alone adds a row that needs no figures", () => {
  expect(apply("id,name\nboat,", "classes.csv").classes).toEqual({ boat: {} });
});

test("a name that names two tables is refused", async () => {
  expect(await problems(CLEAN, "units and buildings.csv")).toEqual([
    expect.stringContaining("a sheet holds one table"),
  ]);
});

test.each(MODE_IDS)("every table of %s comes back from its export", async (id) => {
  const mode = await loadMode(id);
  const tables = applyMods(mode, [], Object.keys(mode.rulesets ?? {}).at(-1));
  for (const table of rowTablesOf(mode).keys()) {
    const sheet = readSheet(mode, file(writeSheet(mode, tables, table), `${table}.csv`));
    expect(sheet.problems).toEqual([]);
    expect(sheet.value[table]).toEqual(tables[table] ?? {});
  }
});

test.each(["=1+1", "+x", "-x", "@x", "'=x", "'tis", "007", "TRUE", "null", 'a, "b"'])(
  "the exported name %s stays text",
  (name) => {
    const tables = applyMods(territory, [file({ units: { tank: { name } } })]);
    const text = writeSheet(territory, tables, "units");
    expect(text).not.toMatch(/,"?[=+@-]/);
    expect(apply(text).units.tank.name).toBe(name);
  },
);

describe("pasted cells", () => {
  const target = { table: "units", ids: ["sniper", "tank"], headings: ["hp", "damage"] };
  const paste = (text, to = target) => readPaste(territory, text, to).value.units;

  test("land from the chosen cell on", () => {
    expect(paste("1,5\t2\r\n\t4\r\n")).toEqual({
      sniper: { hp: 1.5, damage: 2 },
      tank: { damage: 4 },
    });
  });

  test("go by their own header, or their own ids", () => {
    expect(paste("cost\tID\n7\tsoldier")).toEqual({ soldier: { cost: 7 } });
    expect(paste("jeep\t3", { ...target, ids: undefined })).toEqual({ jeep: { hp: 3 } });
  });

  test("are refused if they do not fit", () => {
    expect(() => paste("1\n2\n3")).toThrow("They have 3 rows, and there is room for 2");
  });
});
