// A reload or Back loses nothing.
import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { expectAccessible, status, test, waitForMatch, waitForTurn } from "./testing/harness.ts";
import {
  autosaved,
  button,
  chooseFromGameMenu,
  QUICK,
  readStore,
  step,
  WATCHED_HEX,
} from "./testing/shell.ts";

async function expectToSurviveReload(page, keys = ["hash", "kind", "pendingOrders"]) {
  const before = await waitForMatch(page);
  await page.reload();
  const after = await waitForMatch(page);
  for (const key of keys) expect(after[key], key).toEqual(before[key]);
}

async function saveAs(page, name, click = "click") {
  await chooseFromGameMenu(page, "Save");
  await page.getByLabel("Name").fill(name);
  await button(page, "Save")[click]();
  await page.getByText(`Saved as “${name}”.`).waitFor();
}

test("a match that has had no move survives a reload, and Back", async ({ open }) => {
  const page = await open("#/setup/hex", QUICK);
  await page.getByRole("button", { name: /^Start/ }).click();
  await expectToSurviveReload(page);
  const { hash } = await status(page);
  await chooseFromGameMenu(page, "Quit to the menu");
  await page.goBack();
  expect((await waitForMatch(page)).hash).toBe(hash);

  await chooseFromGameMenu(page, "Start again");
  await expectToSurviveReload(page);
  await expectToSurviveReload(await open("#/play/hex", QUICK));
});

test("a loaded save survives a reload, and a double click saves once", async ({ open }) => {
  const page = await open(WATCHED_HEX, QUICK);
  const saved = await step(page);
  await saveAs(page, "Mine", "dblclick");
  await step(page);
  await chooseFromGameMenu(page, "Load");
  await button(page.getByRole("listitem").filter({ hasText: "Mine" }), "Load").click();
  await waitForMatch(page, ({ hash }) => hash === saved.hash);
  await expectToSurviveReload(page);
  const entries = await readStore(page, "entries");
  expect(entries.filter(({ kind }) => kind === "save")).toHaveLength(1);
});

test("the replay of a match that has just ended survives a reload", async ({ open }) => {
  const setup = JSON.stringify({ turnLimit: 1, size: [24, 24] });
  const page = await open(`#/play/territory?seed=1&seats=easy,easy&setup=${setup}`, QUICK);
  await button(page, "Watch the replay").click();
  await waitForMatch(page, ({ kind }) => kind === "replay");
  await expectToSurviveReload(page, ["kind"]);
});

/** As when the page closes before any write to IndexedDB has ended. */
function stallStorage() {
  if (location.protocol !== "http:" || sessionStorage.isReloaded) return;
  sessionStorage.isReloaded = true;
  IDBFactory.prototype.open = () => new EventTarget();
}

test("orders and turns that IndexedDB has not yet taken survive a reload", async ({ open }) => {
  const page = await open("#/play/territory?seed=1&paused", { ...QUICK, before: stallStorage });
  await waitForTurn(page);
  await step(page);
  await page.keyboard.press("q");
  await waitForMatch(page, ({ pendingOrders }) => pendingOrders.length === 1);
  await expectToSurviveReload(page);
  expect(await readStore(page, "entries")).toMatchObject([{ kind: "autosave", turnsPlayed: 1 }]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("last-write");
});

test("Start again asks before it leaves a match that is under way", async ({ open }) => {
  const page = await open(WATCHED_HEX, QUICK);
  const { hash } = await step(page);
  await chooseFromGameMenu(page, "Start again");
  await expectAccessible(page);
  await button(page, "Keep playing").click();
  expect((await status(page)).hash).toBe(hash);
});

test("a backup carries saves, mods and settings to another browser", async ({ open }) => {
  const page = await open(WATCHED_HEX, QUICK);
  const saved = await step(page);
  await autosaved(page);
  await saveAs(page, "Mine");
  const mod = { name: "a.json", mode: "hex", content: '{ "mode": "hex" }', isOn: false };
  const kept = { "salient.mods": JSON.stringify([mod]), "salient.muted": "true" };
  await page.evaluate((values) => Object.assign(localStorage, values), kept);
  await page.goto(new URL("#/saves", page.url()).href);
  await page.reload();
  await page.getByText("This browser has not agreed to keep them").waitFor();
  const downloading = page.waitForEvent("download");
  await button(page, "Back up everything").click();
  const buffer = await readFile(await (await downloading).path());

  const other = await open("#/saves", QUICK);
  const restore = (bytes) =>
    other
      .locator("input[type=file]")
      .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: bytes });
  await restore(buffer.subarray(0, 200));
  await other.getByRole("alert").getByText("The backup is damaged").waitFor();
  await restore(buffer);
  await other.getByText("Restored 2 saves, 0 replays and 1 mod.").waitFor();
  await restore(buffer);
  await other.getByText("Restored 0 saves, 0 replays and 0 mods.").waitFor();
  expect(await other.evaluate(() => ({ ...localStorage }))).toEqual(kept);
  await button(other.getByRole("listitem").filter({ hasText: "Mine" }), "Load").click();
  expect((await waitForMatch(other)).hash).toBe(saved.hash);
});
