import { cellOf } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { HINTS } from "../coach/hints.ts";
import { controlsFor, openField, troops } from "../testing/match.ts";
import { tutorialConfig } from "./config.ts";
import { COURSE } from "./course.ts";

const { setup, tables } = tutorialConfig();
const tutorial = (lesson = COURSE) => controlsFor(setup, { lesson, patch: tables });

/** Does just what each piece of advice says, and lets a turn pass when it asks for nothing. */
function obey(game) {
  const { hud, commander } = game;
  const told = new Map();
  for (let move = 0; move < 200 && hud.coach.advice.value; move++) {
    const { text, tile, button, step } = hud.coach.advice.value;
    if (!told.has(step)) told.set(step, text);
    const { cost } = hud.world.rules.units[button?.row ?? 0];
    if (button?.panel === "expand") game.press("b");
    else if (button && commander.gold >= cost) commander.recruiting.press(button.row ?? 0, 1);
    else if (text.startsWith("Click")) game.click(cellOf(hud.world.grid, tile));
    else if (text.startsWith("Right-click")) game.rightClick(cellOf(hud.world.grid, tile));
    else game.play();
  }
  return [...told.values()];
}

test("whoever follows the tutorial to the letter meets every step, and wins", () => {
  const game = tutorial();
  expect(obey(game)).toHaveLength(COURSE.steps.length);
  expect(game.match.world.outcome).toEqual({ winner: 0, reason: "hq-destroyed" });
  expect(game.log.warnings).toEqual([]);
});

test("the tutorial names a different counter for each camp", () => {
  const counters = obey(tutorial()).flatMap((text) => /^(\w+) beats/.exec(text)?.[1] ?? []);
  expect(new Set(counters).size).toBe(3);
});

test("the tutorial says so when a repeat takes the gold that it needs", () => {
  const game = controlsFor(
    { ...setup, players: [{ gold: 0 }, {}] },
    { lesson: COURSE, patch: tables },
  );
  for (let step = 0; step < 3; step++) game.hud.coach.advice.value && game.hud.coach.skip();
  for (const key of "pqp") game.press(key);
  expect(game.hud.coach.advice.value.text).toContain("Repeat is spending all your gold");
});

test("a step can be skipped", () => {
  const { hud } = tutorial();
  expect(hud.coach.advice.value.step).toBe(0);
  hud.coach.skip();
  expect(hud.coach.advice.value.step).toBe(1);
});

test("whoever follows the hints captures, expands, recruits a counter, and is then left alone", () => {
  const game = tutorial({ ...HINTS, reminder: undefined });
  const told = obey(game);
  expect(told).toHaveLength(HINTS.steps.length);
  expect(told.at(-1)).toContain("relies on the Sniper");
  expect(game.hud.coach.advice.value).toBeNull();
  const { buildings } = game.match.mode.describe(game.match.world);
  const own = buildings.filter(({ owner }) => owner === 0).map(({ type }) => type);
  expect(new Set(own)).toEqual(new Set(["hq", "residential", "tower"]));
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

test("after the hints, a hoard of gold is pointed out until some is spent", () => {
  const game = openField({ gold: 600 });
  game.play(25);
  expect(game.hud.coach.advice.value.text).toContain("gold lies idle");
  game.press("q");
  expect(game.hud.coach.advice.value).toBeNull();
});

test("with a mix on repeat, a hoard calls for a second recruiting building until one is planned", () => {
  const game = openField({ gold: 5000, units: [troops("soldier", 0, [1, 1])] });
  game.play(25);
  for (const key of "pqp") game.press(key);
  expect(game.hud.coach.advice.value.text).toContain("Build a Barracks");
  game.press("c");
  game.click([8, 8]);
  expect(game.hud.coach.advice.value).toBeNull();
});

test("an army that stays at home is pointed out until it is sent", () => {
  const units = [troops("tank", 0, [1, 1], 10), troops("soldier", 1, [28, 11])];
  const game = openField({ gold: 0, units });
  game.play(25);
  expect(game.hud.coach.advice.value).toMatchObject({ button: { panel: "army" } });
  game.press("o");
  game.rightClick([28, 11]);
  expect(game.hud.coach.advice.value).toBeNull();
});

test("the counter to a large enemy army is named after the hints too", () => {
  const adviceAgainst = (count) => {
    const units = [troops("tank", 1, [28, 11], count)];
    const game = openField({ gold: 0, units }, { patch: tables });
    game.play(25);
    return game.hud.coach.advice.value?.text;
  };
  expect(adviceAgainst(2)).toBeUndefined();
  expect(adviceAgainst(10)).toContain("relies on the Tank");
});

test("any unit that beats the enemy's army ends that advice, and no other", () => {
  const adviceWith = (type) => {
    const own = [2, 3, 4].map((y) => troops(type, 0, [2, y], 10));
    const units = [troops("tank", 1, [28, 11], 10), ...own];
    const game = openField({ gold: 0, units }, { patch: tables });
    game.press("o");
    game.rightClick([28, 11]);
    game.press("h");
    game.play(25);
    return game.hud.coach.advice.value?.text;
  };
  expect(adviceWith("commander")).toBeUndefined();
  expect(adviceWith("sniper")).toContain("relies on the Tank");
});
