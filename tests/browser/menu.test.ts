import { MODE_IDS } from "@salient/game";
import { expect, inject } from "vitest";
import { expectAccessible, PHONE, test, waitForMatch } from "./testing/harness.ts";
import {
  autosaved,
  button,
  chooseFromGameMenu,
  QUICK,
  step,
  WATCHED_HEX,
} from "./testing/shell.ts";

const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > 390);

test("settings are reached by keyboard, and outlive the page", async ({ open }) => {
  const page = await open("", { reducedMotion: "reduce" });
  const isStill = () => page.locator("html").getAttribute("data-reduced-motion");
  expect(await isStill()).toBe("true");
  await button(page, "Settings").press("Enter");
  await page.getByLabel("Mute").press("Space");
  await page.getByLabel("Full").press("Space");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Settings");
  await page.reload();
  await button(page, "Settings").press("Enter");
  expect([await page.getByLabel("Mute").isChecked(), await isStill()]).toEqual([true, "false"]);
});

test("every page fits a phone and passes axe", async ({ open }) => {
  const page = await open("", PHONE);
  for (const address of [
    "",
    "saves",
    "replays",
    "credits",
    ...MODE_IDS.map((id) => `setup/${id}`),
  ]) {
    await page.goto("about:blank");
    await page.goto(`${inject("gameUrl")}#/${address}`);
    await page.getByRole("heading", { level: 1 }).waitFor();
    expect(await page.getByRole("alert").count(), address).toBe(0);
    expect(await scrollsSideways(page), address).toBe(false);
    await expectAccessible(page);
  }
});

test("the set-up screen refuses a bad seed, and starts the match that was chosen", async ({
  open,
}) => {
  const page = await open("#/setup/hex", QUICK);
  await page.getByLabel("Seed", { exact: true }).fill("-4");
  await page.getByRole("alert").getByText("Seed must be a whole number").waitFor();
  expect(await button(page, "Start").isDisabled()).toBe(true);
  await page.getByLabel("Seed", { exact: true }).fill("5");
  await page.getByRole("group", { name: "Who plays Blue" }).getByLabel("Person").check();
  await button(page, "Start").click();
  const chosen = await waitForMatch(page);
  await page.goto(`${inject("gameUrl")}#/play/hex?seed=5&seats=easy,easy&paused`);
  expect((await waitForMatch(page, ({ paused }) => paused)).hash).toBe(chosen.hash);
});

test("a bad address gives its cause and the way back", async ({ open }) => {
  const page = await open("#/play/chess");
  await page.getByRole("alert").getByText('There is no game called "chess".').waitFor();
  await page.getByRole("link", { name: "Back to the menu" }).click();
  expect(await page.getByRole("link", { name: "Quick match" }).getAttribute("href")).toBe(
    "#/play/territory?ruleset=combined-arms",
  );
});

test("a screen that fails to draw gives its cause, and the rest of the game works", async ({
  open,
}) => {
  const page = await open(WATCHED_HEX, {
    ...QUICK,
    before: breakDates,
    allowErrors: /No calendar/,
  });
  const played = await step(page);
  await autosaved(page);
  await chooseFromGameMenu(page, "Load");
  await page.getByRole("heading", { name: "Something went wrong" }).waitFor();
  await page.getByRole("alert").getByText("No calendar.").waitFor();
  await expect.poll(() => page.workers()).toEqual([]);

  await button(page, "Reload").click();
  expect((await waitForMatch(page)).hash).toBe(played.hash);
});

/** The list of saves writes a date as it draws each row. */
function breakDates() {
  Date.prototype.toLocaleString = () => {
    throw new Error("No calendar.");
  };
}
