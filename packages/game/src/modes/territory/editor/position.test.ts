import { expect, test } from "vitest";
import { territoryMode } from "../mode.ts";
import { findingsOf } from "./findings.ts";
import { asMapFile } from "./map-file.ts";
import { positionOf, withMapDrawn } from "./position.ts";
import { made, plains, read, tables, use } from "./testing/maps.ts";

function findings(file) {
  let errors = [];
  try {
    read(file);
  } catch (error) {
    errors = error.problems;
  }
  return findingsOf(file, positionOf(file, tables).world, errors).map(
    ({ severity, message, at }) => [severity, message, at],
  );
}

const hq = (owner, at) => ({ type: "hq", owner, at });

test.each([2, 3, 4])(
  "a new map for %i, blank or generated, has nothing wrong with it",
  (players) => {
    for (const style of [undefined, "island"])
      expect(findings(made({ players, style, size: [32, 32] }))).toEqual([]);
  },
);

test.each([3, 4])("a blank map for %i need not be square", (players) => {
  const file = made({ players, size: [49, 20] });
  expect(findings(file)).toEqual([]);
  expect(file.buildings).toHaveLength(players);
  expect(file.units.map(({ at }) => at)).toEqual(file.buildings.map(({ at }) => at));
  expect(Math.max(...file.buildings.map(({ at: [x] }) => x))).toBeGreaterThan(30);
});

test("flooded HQs are not also reported as buildings that nobody can reach", () => {
  const village = { type: "residential", owner: null, at: [2, 0] };
  const file = { map: ["~...~"], buildings: [hq(0, [0, 0]), hq(1, [4, 0]), village] };
  expect(new Set(findings(file).map(([severity]) => severity))).toEqual(new Set(["error"]));
});

test("a generated scenario is written out as the same position", () => {
  const scenario = { seed: 7, size: [24, 24], style: "lakes", players: [{ gold: 5 }, {}] };
  const drawn = withMapDrawn(scenario, tables);
  expect(drawn.map).toHaveLength(24);
  const [before, after] = [scenario, drawn].map((file) => territoryMode.describe(read(file).world));
  const withoutIds = ({ units, ...rest }) => ({
    ...rest,
    units: units.map(({ id: _, ...unit }) => JSON.stringify(unit)).sort(),
  });
  expect(withoutIds(after)).toEqual(withoutIds(before));
});

test("the HQ that is cut off is the one on the smaller land, until there is a ford", () => {
  const file = { map: ["..~....", "..~...."], buildings: [hq(0, [0, 0]), hq(1, [6, 1])] };
  expect(findings(file)).toEqual([["warning", "The HQ of player 0 cannot be walked to.", [0, 0]]]);
  expect(findings(use(file, { symbol: "." }, [2, 1]))).toEqual([]);
});

test("a town on an island is warned of", () => {
  const buildings = [hq(0, [0, 0]), hq(1, [1, 0]), { type: "residential", at: [3, 0] }];
  expect(findings({ map: ["..~."], buildings })).toEqual([
    ["warning", "No side can walk to this residential.", [3, 0]],
  ]);
});

test("the rules' errors are put on their tiles, and the rest of the position is still drawn", () => {
  const file = {
    map: ["~..", "..."],
    buildings: [hq(0, [1, 1]), hq(1, [2, 1])],
    units: [{ type: "tank", owner: 0, at: [0, 0] }],
  };
  expect(findings(file)).toEqual([["error", "[0, 0] is water, where no unit can stand.", [0, 0]]]);
  expect(positionOf(file, tables).world.buildings()).toHaveLength(2);
  expect(findings({ ...file, map: ["...", "?.."] })).toEqual([
    ["error", expect.stringContaining("is no terrain"), [0, 1]],
  ]);
});

test("a mission is warned of an empty side, and of having no end", () => {
  const file = { ...plains(3), victory: false, buildings: [hq(0, [0, 0])] };
  expect(findings(file).map(([, message]) => message)).toEqual([
    "Player 1 has no pieces, and no trigger brings any.",
    expect.stringContaining("Nobody can win"),
  ]);
});

test("a file that cannot be drawn names the key at fault", () => {
  expect(() => asMapFile({ ...plains(2), units: [{ type: "tank", at: "here" }] })).toThrow(
    "units[0].at",
  );
});
