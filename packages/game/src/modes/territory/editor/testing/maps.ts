import { applyMods, readDocument, scenarioFrom } from "@salient/runtime";
import { territoryMode } from "../../mode.ts";
import { newMap } from "../new-map.ts";
import { applyStroke } from "../tools.ts";

export const tables = applyMods(territoryMode, []);

export const KIT = {
  tool: "brush",
  symmetry: "none",
  symbol: "~",
  brushSize: 1,
  piece: { list: "units", type: "soldier" },
  count: 1,
  owner: 0,
};

export const plains = (width, height = width) => ({
  map: new Array(height).fill(".".repeat(width)),
});

export const made = (plan = {}) =>
  newMap(
    { name: "Test", ruleset: "classic", size: [16, 16], players: 2, seed: 1, ...plan },
    tables,
  );

export const use = (file, kit, ...stroke) => applyStroke(file, { ...KIT, ...kit }, stroke);

/** As the game reads the exported file. Throws its problems. */
export const read = (file) =>
  scenarioFrom(
    territoryMode,
    readDocument({ name: "map.json", content: JSON.stringify(file) }),
    [],
  );
