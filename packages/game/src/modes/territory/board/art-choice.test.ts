import { expect, test } from "vitest";
import tables from "../tables.json" with { type: "json" };
import { chooseBuildingArt, chooseTerrainArt, chooseUnitArt } from "./art-choice.ts";
import { rowsOf } from "./read-world.ts";

test("every default row wears the art that is named as it is", () => {
  const plain = (table) => Object.keys(table).map((icon) => ({ icon, tag: "" }));
  expect(chooseUnitArt(rowsOf(tables.units))).toEqual(plain(tables.units));
  expect(chooseBuildingArt(rowsOf(tables.buildings))).toEqual(plain(tables.buildings));
  expect(chooseTerrainArt(rowsOf(tables.terrain))).toEqual(
    Object.keys(tables.terrain).map((look) => ({ look, stain: null })),
  );
});

test("a new row gets the art that it names, or else unused art that suits its figures", () => {
  const { soldier } = tables.units;
  const units = {
    ...tables.units,
    scout: { ...soldier, icon: undefined, movement: 6 },
    gunship: { ...soldier, icon: "helicopter" },
  };
  expect(chooseUnitArt(rowsOf(units)).slice(-2)).toEqual([
    { icon: "jeep", tag: "" },
    { icon: "helicopter", tag: "" },
  ]);
  const terrain = { ...tables.terrain, chasm: { ...tables.terrain.water, look: undefined } };
  expect(chooseTerrainArt(rowsOf(terrain)).at(-1)).toEqual({ look: "lava", stain: null });
});

test("rows that must share art are still told apart", () => {
  const { tank } = tables.units;
  const units = chooseUnitArt(rowsOf({ tank, heavy: tank, hover: tank, 象: tank }));
  expect(units.map(({ icon, tag }) => icon + tag).sort()).toEqual([
    "tank",
    "tank#",
    "tankH",
    "tankH2",
  ]);
  const { forest } = tables.terrain;
  const woods = chooseTerrainArt(rowsOf({ forest, jungle: forest, taiga: forest }));
  expect(new Set(woods.map(({ stain }) => stain)).size).toBe(3);
});
