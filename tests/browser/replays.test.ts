import { expect } from "vitest";
import { expectAccessible, status, test, waitForMatch, waitForTurn } from "./testing/harness.ts";
import { button, QUICK, readStore, step, WATCHED_HEX } from "./testing/shell.ts";

test("a finished match shows its result, and leaves a replay to seek in and play on from", async ({
  open,
}) => {
  const page = await open(WATCHED_HEX, QUICK);
  const early = await step(page, 2);
  for (const key of ["+", "+", "+", "Space"]) await page.keyboard.press(key);
  const end = await waitForMatch(page, ({ outcome }) => outcome);

  const result = page.getByRole("dialog", { name: `${["Red", "Blue"][end.outcome.winner]} wins` });
  await result.locator(".chart canvas").first().waitFor();
  await expectAccessible(page);
  await expect.poll(() => readStore(page, "entries")).toMatchObject([{ kind: "replay" }]);
  await button(result, "Main menu").click();
  await page.getByRole("link", { name: "Replays" }).click();
  await page.getByText("keeps your 50 latest replays").waitFor();
  await button(page, "Watch").click();

  await waitForMatch(page, ({ kind, turnsPlayed }) => kind === "replay" && turnsPlayed > 0);
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.press("End");
  expect(await status(page)).toMatchObject({ hash: end.hash, paused: true });
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight"]) await timeline.press(key);
  await button(page, "Back one turn").click();
  expect((await status(page)).hash).toBe(early.hash);
  await expectAccessible(page);

  await button(page, "Play on from here").click();
  await button(page, "Play on").click();
  expect(await waitForTurn(page)).toMatchObject({ kind: "local", viewer: 0, hash: early.hash });
});
