import { join } from "node:path";
import { expect } from "vitest";
import { copySalient } from "../cli/testing/salient.ts";
import { expectAccessible, state, test, waitForMatch } from "./testing/harness.ts";
import { cell, press } from "./testing/mods.ts";
import { autosaved } from "./testing/shell.ts";

const salient = copySalient();

test("salient play applies a mod, and offers a restart when its file changes", async ({ open }) => {
  const save = (hp) => salient.write("mod.json", { mode: "hex", units: { warrior: { hp } } });
  const url = await salient.start("play", "--mod", save(21));
  const page = await open(`${url}#/play/hex?seed=5`, { reducedMotion: "reduce" });
  await waitForMatch(page);
  const before = await state(page);
  expect(before.units[0].hp).toBe(21);

  save(-1);
  await page.getByText(/mod.json:1:\d+: units.warrior.hp: Found -1/).waitFor();
  save(34);
  const restart = page.getByRole("button", { name: "Restart with it" });
  await restart.waitFor();
  await expectAccessible(page);
  await restart.click();
  await expect.poll(async () => (await state(page))?.units[0].hp).toBe(34);
  const { units: _, ...field } = before;
  expect(await state(page)).toMatchObject(field);
  await page.close();
});

test("a custom game restarts with its own mod and script, even after a reload", async ({
  open,
}) => {
  const save = (hp) => salient.write("tough.json", { mode: "hex", units: { warrior: { hp } } });
  const scenario = {
    mode: "hex",
    mod: { units: { warrior: { speed: 9 } } },
    walls: 0,
    red: [{ at: [0, 0] }],
    blue: [{ at: [12, 8] }],
    orders: [{ turn: 1, player: 0, order: "move", from: [0, 0], to: [8, 0] }],
  };
  const url = await salient.start("play", "--mod", save(21));
  const page = await open(`${url}#/mods/hex`, { reducedMotion: "reduce" });
  const file = join(salient.folder, salient.write("dash.json", scenario));
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("button", { name: "Start" }).click();
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed > 1);
  await autosaved(page);
  await page.reload();
  await waitForMatch(page);

  save(34);
  await page.getByRole("button", { name: "Restart with it" }).click();
  await expect
    .poll(async () => (await state(page))?.units[0], { timeout: 30_000 })
    .toMatchObject({ hp: 34, speed: 9, at: [8, 0] });
  await page.close();
});

test("a copy made in the tables never overrides the file", async ({ open }) => {
  const save = (hp) => salient.write("army.json", { mode: "hex", units: { warrior: { hp } } });
  const url = await salient.start("play", "--mod", save(21));
  const page = await open(`${url}#/mods/hex`, { reducedMotion: "reduce" });
  const ticks = () =>
    page.getByLabel(/^Use /).evaluateAll((boxes) => boxes.map(({ checked }) => checked));
  await cell(page, "units warrior speed").fill("9");
  await expect.poll(ticks).toEqual([false, true]);
  await press(page, "Play");
  await waitForMatch(page);

  save(34);
  await press(page, "Restart with it");
  await expect.poll(async () => (await state(page))?.units[0]).toMatchObject({ hp: 34, speed: 5 });
  await page.close();
});
