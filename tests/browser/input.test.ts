// Keys under other layouts and bindings, double clicks, and a keyboard that two people share.
import { expect } from "vitest";
import {
  clickCell,
  expectAccessible,
  locate,
  state,
  status,
  test,
  waitForMatch,
  waitForTurn,
} from "./testing/harness.ts";
import { button, QUICK } from "./testing/shell.ts";

const FIREFIGHT = "#/play/firefight?seed=7&seats=human,easy";
const HEX = { walls: 0, red: [{ at: [0, 0], damage: 1 }], blue: [{ at: [2, 0], hp: 8 }] };
const reach = (page, turns) => waitForMatch(page, ({ turnsPlayed }) => turnsPlayed === turns);

/** Playwright's keyboard has the US layout alone. */
async function pressForeign(page, key, code) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"])
    await session.send("Input.dispatchKeyEvent", { type, key, code });
}

test("Firefight's keys work in Russian and on AZERTY, and after a click on its checkbox", async ({
  open,
}) => {
  const page = await open(FIREFIGHT, QUICK);
  await waitForTurn(page);
  await page.getByText("Show the last round's shots").click();
  await pressForeign(page, "é", "Digit2");
  await page.getByRole("button", { pressed: true }).locator("kbd", { hasText: "2" }).waitFor();
  await pressForeign(page, "у", "KeyE");
  await reach(page, 1);
});

test("a rebound key gives its command, shows on its button, and outlives the page", async ({
  open,
}) => {
  const page = await open(FIREFIGHT, QUICK);
  await waitForTurn(page);
  await button(page, "How to play").click();
  await button(page.getByRole("dialog"), "E").click();
  await page.keyboard.press("m");
  await expectAccessible(page);
  await page.reload();
  await waitForTurn(page);
  await button(page, "Move E").waitFor();
  await page.keyboard.press("m");
  await reach(page, 1);
});

test("a double click on a creature picks for one person", async ({ open }) => {
  const page = await open("#/play/duel?seed=7&seats=human,human", QUICK);
  await waitForTurn(page);
  await page.getByRole("button", { name: /Zephrit/ }).dblclick({ delay: 200 });
  expect(await waitForTurn(page)).toMatchObject({ turnsPlayed: 1, viewer: 1 });
});

test("each person has a cursor of their own", async ({ open }) => {
  const setup = {
    creatures: [
      { type: "storm", at: [2, 2] },
      { type: "storm", at: [12, 5] },
    ],
  };
  const page = await open(
    `#/play/duel?seed=7&seats=human,human&setup=${JSON.stringify(setup)}`,
    QUICK,
  );
  await waitForTurn(page);
  await page.locator(".tactics-stage canvas").focus();
  for (const turns of [1, 2, 3]) {
    for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await reach(page, turns);
    await waitForTurn(page);
  }
  expect((await state(page)).creatures.map(({ at }) => at)).toEqual([
    [4, 2],
    [13, 5],
  ]);
});

test("a double click beside an enemy keeps the attack", async ({ open }) => {
  const page = await open(
    `#/play/hex?seed=7&seats=human,human&setup=${JSON.stringify(HEX)}`,
    QUICK,
  );
  await waitForTurn(page);
  await clickCell(page, [0, 0]);
  const { x, y } = await locate(page, [1, 0]);
  await page.mouse.dblclick(x, y);
  expect((await status(page)).turnsPlayed).toBe(0);
  const [, before] = (await state(page)).units;
  await clickCell(page, [2, 0]);
  await reach(page, 1);
  expect((await state(page)).units[1].hp).toBeLessThan(before.hp);
});

test("a number that is deleted digit by digit comes back whole", async ({ open }) => {
  const page = await open("#/setup/territory", QUICK);
  const limit = page.getByLabel("Turn limit");
  const usual = await limit.inputValue();
  await limit.press("End");
  for (const _ of usual) await limit.press("Backspace");
  await limit.blur();
  await expect.poll(() => limit.inputValue()).toBe(usual);
});

test("a set-up's fault is told in the words of its form", async ({ open }) => {
  const page = await open("#/setup/territory", QUICK);
  const told = () => page.getByRole("alert").allInnerTexts();
  for (const figure of ["0", "1.5"]) {
    await page.getByLabel("Turn limit").fill(figure);
    await expect.poll(told).toEqual(["Turn limit must be a whole number from 1 to 1,000,000."]);
  }
  await page.goto(new URL("#/setup/hex", page.url()).href);
  await page.getByText("Listed").last().click();
  await page.getByLabel("Unit 2 damage from").fill("900");
  await expect.poll(told).toEqual(["Blue 2 damage: The lower bound is above the upper bound."]);
});
