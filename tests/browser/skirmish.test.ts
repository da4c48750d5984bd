import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { expectAccessible, SMALL, STILL, state, test, waitForMatch } from "./testing/harness.ts";
import { press } from "./testing/mods.ts";

const FOLDER = new URL("../../packages/game/src/modes/territory/skirmish/maps/", import.meta.url);

test("a skirmish map is chosen, outlasts a reload, and seats its players", async ({ open }) => {
  const page = await open("#/setup/territory", { ...STILL, ...SMALL });
  const choose = async (name) => {
    await press(page, "Skirmish maps");
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await page.getByRole("heading", { name }).waitFor();
  };
  await choose("The Front");
  await press(page, "Generate a map");
  await page.getByLabel("Map style").waitFor();

  await choose("Three Shires");
  await page.reload();
  await press(page, "Skirmish maps");
  await page
    .getByRole("dialog")
    .locator("[aria-current=true]")
    .getByText("Three Shires", { exact: true })
    .waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await press(page, "Start");
  await waitForMatch(page);
  const { map, players } = await state(page);
  expect(map).toEqual(JSON.parse(readFileSync(new URL("three-shires.json", FOLDER), "utf8")).map);
  expect(players).toHaveLength(3);
});
