import { expect } from "vitest";
import { expectAccessible, STILL, test, waitForMatch } from "./testing/harness.ts";
import { cell, pick, press, view } from "./testing/mods.ts";

/** Short matches, in which gold is everything. */
const SKIRMISH = {
  name: "Skirmish",
  ruleset: "classic",
  rules: { turnLimit: 12, mapWidth: 12, mapHeight: 12 },
};

async function openLab(open, experiment) {
  const page = await open("#/mods", STILL);
  await pick(page, "skirmish.json", SKIRMISH);
  await page.getByLabel("Use Skirmish").waitFor();
  await view(page, "Lab");
  await view(page, experiment);
  await page.getByRole("combobox", { name: "Unit or building" }).selectOption("units.tank");
  await page.getByRole("combobox", { name: "Games at each" }).selectOption("4");
  return page;
}

test("a sweep's value can be applied, and its results outlive a match", async ({ open }) => {
  const page = await openLab(open, "Sweep");
  await page.getByLabel("step").fill("20");
  await press(page, "Run");
  await page.getByText("Done: 12 of 12 games").waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
  await expectAccessible(page);
  await press(page, "Apply 70");

  await press(page, "Play");
  await waitForMatch(page);
  await page.goto(new URL("#/mods", page.url()).href);
  expect(await cell(page, "units tank cost").inputValue()).toBe("70");
  await view(page, "Lab");
  await page.getByRole("button", { name: "Now 70" }).waitFor();
});

test("the search for a fair price ends in a verdict", async ({ open }) => {
  const page = await openLab(open, "Fair price");
  await press(page, "Run");
  await page.getByText(/tank.* It costs 50 now\./).waitFor({ timeout: 120_000 });
  expect(await page.getByRole("table").getByRole("row").count()).toBeGreaterThan(6);
});

test("the fights of a long table show their progress", async ({ open }) => {
  const page = await open("#/mods", STILL);
  const row = { hp: 50, damage: 1, movement: 2, range: 1, cost: 5 };
  const units = Object.fromEntries(Array.from({ length: 55 }, (_, at) => [`unit${at}`, row]));
  await pick(page, "skirmish.json", { ...SKIRMISH, units });
  await page.getByLabel("Use Skirmish").waitFor();
  await view(page, "Lab");
  await press(page, "Run");
  await page.getByText(/Playing: [\d,]+ of 1,770 fights/).waitFor();
  await press(page, "Cancel");
});
