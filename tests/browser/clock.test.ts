import { expect } from "vitest";
import { expectAccessible, status, test, waitForMatch, waitForTurn } from "./testing/harness.ts";
import { button, QUICK, step } from "./testing/shell.ts";

/** A headless tab is never hidden, so this tells the page what the browser would. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("the game menu and a hidden tab pause a match, which never catches up", async ({ open }) => {
  const page = await open("", QUICK);
  await page.clock.install();
  await page.getByRole("link", { name: "Quick match" }).click();
  await step(page);
  await page.keyboard.press("Space");
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed > 1);

  await page.keyboard.press("Escape");
  await waitForMatch(page, ({ paused }) => paused);
  await button(page, "Back to the game").press("Enter");
  await waitForMatch(page, ({ paused }) => !paused);

  await setHidden(page, true);
  const { turnsPlayed } = await status(page);
  await page.clock.fastForward("10:00");
  await setHidden(page, false);
  await page.clock.fastForward("01:00");
  expect(await status(page)).toMatchObject({ turnsPlayed, paused: true });

  await page.keyboard.press(".");
  await waitForMatch(page, (now) => now.turnsPlayed > turnsPlayed);
  await page.clock.fastForward("01:00");
  expect((await status(page)).turnsPlayed).toBe(turnsPlayed + 1);
});

test("the board is hidden until the next person takes the screen", async ({ open }) => {
  const page = await open("#/play/territory?seed=1&seats=human,human", QUICK);
  await page.getByRole("dialog", { name: "Pass the screen" }).waitFor();
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  expect(await status(page)).toMatchObject({ viewer: null, canOrder: false });
  await page.keyboard.press("Enter");
  expect((await waitForTurn(page)).viewer).toBe(0);
});
