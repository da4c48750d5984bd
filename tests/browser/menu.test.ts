import { expect } from "vitest";
import { expectAccessible, test } from "./testing/harness.ts";

test("settings are reached by keyboard, and outlive the page", async ({ open }) => {
  const page = await open();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Settings" }).press("Enter");
  await page.getByLabel("Mute").press("Space");
  await expectAccessible(page);
  await page.reload();
  await page.getByRole("button", { name: "Settings" }).press("Enter");
  expect(await page.getByLabel("Mute").isChecked()).toBe(true);
});
