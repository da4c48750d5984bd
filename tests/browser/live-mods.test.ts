import { expect, inject } from "vitest";
import { buildSalient } from "../cli/testing/salient.ts";
import { expectAccessible, state, test, waitForMatch } from "./testing/harness.ts";

const salient = buildSalient(inject("gameFolder"));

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
