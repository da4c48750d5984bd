import { expect, it } from "vitest";
import { modeKit } from "../../../../../runtime/src/rules/testing/mode-kit.ts";
import { hexMode } from "../mode.ts";
import { nextStep } from "./plan.ts";

const from = [2, 4];
const { world } = modeKit(hexMode).start({
  walls: 0,
  red: [{ at: from }, { at: [0, 0] }],
  blue: [{ at: [6, 4] }, { at: [12, 8] }],
});
const click = (plan, cell) => nextStep(world, 0, plan, cell);

it("takes a unit of one's own first, and lets one change it", () => {
  expect(click(null, from).plan).toEqual({ from });
  expect(click({ from }, [0, 0]).plan).toEqual({ from: [0, 0] });
  expect(click(null, [6, 4]).kind).toBe("refuse");
});

it("then takes a cell in reach, or the unit's own", () => {
  expect(click({ from }, [4, 4]).plan).toEqual({ from, to: [4, 4] });
  expect(click({ from }, from).plan).toEqual({ from, to: from });
  expect(click({ from }, [9, 4]).reason).toMatch(/out of reach/);
});

it("walks up to an enemy that is clicked, if it can", () => {
  expect(click({ from }, [6, 4]).plan).toEqual({ from, to: [5, 4] });
  expect(click({ from }, [12, 8]).kind).toBe("refuse");
});

it("ends with an attack on a neighbouring enemy, and with none on any other cell", () => {
  const plan = { from, to: [5, 4] };
  expect(click(plan, [6, 4]).order).toEqual({ order: "move", ...plan, attack: [6, 4] });
  for (const cell of [[4, 4], plan.to, [12, 8]]) {
    expect(click(plan, cell).order).toEqual({ order: "move", ...plan });
  }
});
