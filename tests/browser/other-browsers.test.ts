import { readRecord, verifyReplay } from "@salient/game";
import { test as base, expect, inject } from "vitest";
import { clickCell, readPixels, test } from "./testing/harness.ts";
import { OTHER_BROWSERS } from "./testing/other-browsers.ts";
import { QUICK, step, WATCHED_HEX } from "./testing/shell.ts";

const TERRITORY = "#/play/territory?seed=7&seats=human,easy&paused";

/** Plain text, since the test runner would rewrite a function. */
const NEWEST_SAVE = `new Promise((resolve) => {
  indexedDB.open("salient").onsuccess = ({ target }) => {
    const request = target.result.transaction("files").objectStore("files").getAll();
    request.onsuccess = () => resolve(request.result[0][0]);
  };
})`;

base.for(Object.entries(OTHER_BROWSERS))(
  "in %s a match draws, takes an order, and has Node's hashes",
  async ([name, openBrowser], { skip, onTestFinished }) => {
    skip(!openBrowser, `${name} or Xvfb is not installed`);
    const page = await openBrowser(onTestFinished);
    const status = () => page.evaluate("globalThis.salient?.status() ?? null");
    await page.goto(inject("gameUrl") + TERRITORY);
    await expect.poll(status).toMatchObject({ hasBoard: true, canOrder: true });
    const middle = { x: 250, y: 180, width: 200, height: 120 };
    await expect
      .poll(async () => (await readPixels(page)).countColours(middle))
      .toBeGreaterThan(500);

    await page.press("q");
    for (const turnsPlayed of [1, 2, 3]) {
      await page.press(".");
      await expect.poll(status).toMatchObject({ turnsPlayed, isAnimating: false });
    }
    const saved = async () => readRecord(await page.evaluate(NEWEST_SAVE));
    await expect.poll(async () => (await saved()).record.turns.length).toBeGreaterThanOrEqual(3);
    const { mode, record } = await saved();
    expect(record.turns[0].orders).toContainEqual({
      player: 0,
      order: expect.objectContaining({ order: "recruit" }),
    });
    expect(verifyReplay(mode, record).ok).toBe(true);
  },
);

/** What came to Safari after 16.4. */
function takeAwayNewerFeatures() {
  const lacking = [
    [AbortSignal, "any"],
    [HTMLElement.prototype, "togglePopover showPopover hidePopover popover"],
    [Element.prototype, "checkVisibility"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Promise, "withResolvers try"],
    [URL, "canParse parse"],
    [Set.prototype, "union intersection difference isSubsetOf"],
    [Iterator.prototype, "map filter find some every flatMap reduce toArray take drop forEach"],
    [globalThis, "requestIdleCallback Iterator"],
  ];
  for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
}

test("boards and tooltips need nothing that Safari 16.4 lacks", async ({ open }) => {
  const page = await open(TERRITORY, { ...QUICK, before: takeAwayNewerFeatures });
  expect((await step(page)).turnsPlayed).toBe(1);
  await page.getByRole("button", { name: "How to play" }).hover();
  // Chromium still hides a popover that was never opened, which Safari 16.4 does not.
  await page.locator("[role=tooltip]").waitFor({ state: "attached" });
  await page.goto(inject("gameUrl") + WATCHED_HEX);
  await expect.poll(() => page.evaluate(() => salient.status()?.mode)).toBe("hex");
  await clickCell(page, [1, 1]);
  expect((await step(page)).turnsPlayed).toBe(1);
});
