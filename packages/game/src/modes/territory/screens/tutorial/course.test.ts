import { cellOf } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { HINTS } from "../coach/hints.ts";
import { controlsFor } from "../testing/match.ts";
import { COURSE } from "./course.ts";
import setup from "./setup.json" with { type: "json" };

/** Does just what each piece of advice says, and lets a turn pass when it asks for nothing. */
function obey(game, site) {
  const { hud, commander } = game;
  const steps = new Set();
  for (let move = 0; move < 100 && hud.coach.advice.value; move++) {
    const { text, tile, button, step } = hud.coach.advice.value;
    const cell = tile === undefined ? site : cellOf(hud.world.grid, tile);
    steps.add(step);
    if (button?.panel === "recruit") commander.recruit(button.row ?? 0, 1);
    else if (button?.panel === "build") commander.toggleTool({ kind: "build", type: button.row });
    else if (button) game.press("s");
    else if (text.startsWith("Click")) game.click(cell);
    else if (text.startsWith("Right-click")) game.rightClick(cell);
    else if (text.startsWith("Select all")) game.press("o");
    else game.play();
  }
  return steps.size;
}

test("whoever follows the tutorial to the letter meets every step, and wins", () => {
  const game = controlsFor(setup, { lesson: COURSE });
  expect(obey(game, [8, 9])).toBe(COURSE.steps.length);
  expect(game.match.world.outcome).toEqual({ winner: 0, reason: "hq-destroyed" });
  expect(game.log.warnings).toEqual([]);
});

test("a step can be skipped", () => {
  const { hud } = controlsFor(setup, { lesson: COURSE });
  expect(hud.coach.advice.value.step).toBe(0);
  hud.coach.skip();
  expect(hud.coach.advice.value.step).toBe(1);
});

test("whoever follows the hints captures, builds and recruits, and is then left alone", () => {
  const game = controlsFor(setup);
  expect(obey(game, [8, 9])).toBe(HINTS.steps.length);
  expect(game.hud.coach.advice.value).toBeNull();
  const { buildings, units } = game.match.mode.describe(game.match.world);
  const own = (pieces) => pieces.filter(({ owner }) => owner === 0).map(({ type }) => type);
  expect(own(buildings)).toEqual(["hq", "residential", "tower"]);
  expect(own(units)).toHaveLength(6);
});

test("advice about a tile stands aside while an unrelated tool is in hand", () => {
  const { hud, press } = controlsFor(setup);
  press("o");
  const advice = hud.coach.advice.value;
  press("z");
  expect(hud.coach.advice.value).toBeNull();
  press("Escape");
  expect(hud.coach.advice.value).toEqual(advice);
});
