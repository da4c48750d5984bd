import { expect, it } from "vitest";
import { modeKit } from "../../../../../../runtime/src/rules/testing/mode-kit.ts";
import { hexMode } from "../../mode.ts";
import { planOpening } from "../../rules/opening.ts";
import { wallGrid, withUsualStarts } from "./edits.ts";
import { applyTool } from "./tools.ts";

const { configOf } = modeKit(hexMode);
const small = { width: 4, height: 2, walls: 0, red: { count: 1 }, blue: { count: 2 } };
const openingOf = (setup) => planOpening(configOf(setup));
const click = (tool, cell, setup = small, held = null) =>
  applyTool(tool, { setup, opening: openingOf(setup), cell, held });
const cells = (setup) => openingOf(setup).units.map(({ at }) => at.join());

it("paints a wall and rubs it out, but not in an edge column", () => {
  const { setup } = click("walls", [2, 0]);
  expect(setup.walls.join(" ")).toBe("0,0,1,0 0,0,0,0");
  expect(click("walls", [2, 0], setup).setup.walls.flat()).not.toContain(1);
  expect(click("walls", [0, 1]).refusal).toMatch(/first and last cell/);
  expect(click("red", [2, 0], setup).refusal).toMatch(/wall/);
});

it("keeps the edge columns clear when a painted field shrinks", () => {
  const opening = openingOf(click("walls", [2, 0]).setup);
  expect(wallGrid(opening, 3, 1)).toEqual([[0, 0, 0]]);
  expect(wallGrid(opening, 5, 1)).toEqual([[0, 0, 1, 0, 0]]);
});

it("moves one unit and leaves the others, and can put it back", () => {
  const { held } = click("move", [3, 1]);
  const { setup } = click("move", [1, 1], small, held);
  expect(cells(setup)).toEqual(["0,0", "1,1", "3,0"]);
  expect(cells({ ...setup, blue: withUsualStarts(setup.blue) })).toEqual(cells(small));
});

it("adds and removes units, within the sizes that an army may have", () => {
  expect(cells(click("red", [1, 1]).setup)).toEqual(["0,0", "1,1", "3,1", "3,0"]);
  expect(cells(click("blue", [3, 1]).setup)).toEqual(["0,0", "3,0"]);
  expect(click("blue", [1, 1]).refusal).toMatch(/more units than the field has rows/);
  expect(click("red", [0, 0]).refusal).toMatch(/at least one/);
});
