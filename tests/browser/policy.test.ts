import { expect, inject } from "vitest";
import { PAGE_POLICY } from "../../packages/cli/src/web/page-policy.ts";
import { test } from "./testing/harness.ts";
import { button, QUICK, step } from "./testing/shell.ts";

test("every game and the mod editor run under a policy that forbids eval", async ({ open }) => {
  const page = await open("about:blank", QUICK);
  await page.context().route("**/*", async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), "content-security-policy": PAGE_POLICY };
    await route.fulfill({ response, headers });
  });
  for (const mode of ["territory", "hex", "campaign", "firefight", "duel"]) {
    await page.goto(`${inject("gameUrl")}#/play/${mode}?seed=1&seats=easy,easy&paused`);
    await expect.poll(() => page.evaluate(() => globalThis.salient?.status()?.mode)).toBe(mode);
    expect((await step(page)).turnsPlayed).toBe(1);
  }
  await page.goto(`${inject("gameUrl")}#/mods`);
  await button(page, "Add Blitz").click();
  await page.getByText("JSON", { exact: true }).click();
  await page.locator(".cm-editor").waitFor();
});
