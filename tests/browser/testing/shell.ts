// Steps through the shell that several of its tests take.
import { expect } from "vitest";
import { status, waitForMatch } from "./match.ts";

/** A small, still window keeps software rendering quick. */
export const QUICK = { viewport: { width: 900, height: 600 }, reducedMotion: "reduce" };

export const WATCHED_HEX = "#/play/hex?seed=5&seats=easy,normal&paused";

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Plays turns with the step key, and returns the status after the last. */
export async function step(page, turns = 1) {
  let now = await waitForMatch(page);
  for (const goal = now.turnsPlayed + turns; now.turnsPlayed < goal; ) {
    const next = now.turnsPlayed + 1;
    await page.keyboard.press(".");
    now = await waitForMatch(page, (later) => later.turnsPlayed === next && !later.isAnimating);
  }
  return now;
}

export async function chooseFromGameMenu(page, item) {
  await button(page, "Game menu").click();
  await button(page, item).click();
}

/** Every row of one of the game's stores. */
export function readStore(page, name) {
  return page.evaluate(async (store) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await done(indexedDB.open("salient"));
    return done(database.transaction(store).objectStore(store).getAll());
  }, name);
}

/** Lists entries in the store, without their files. */
export function addEntries(page, entries) {
  return page.evaluate(async (rows) => {
    const request = indexedDB.open("salient");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("entries", "readwrite");
    for (const row of rows) transaction.objectStore("entries").put(row);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, entries);
}

/** Waits until the position on screen is in the autosave that the address names. */
export async function autosaved(page) {
  const { turnsPlayed } = await status(page);
  const stored = async () =>
    (await readStore(page, "entries")).find(({ id }) => page.url().endsWith(id));
  await expect.poll(stored).toMatchObject({ kind: "autosave", turnsPlayed });
}

/** Cuts short the newest `count` copies of an entry's file. */
export function damageCopies(page, id, count) {
  return page.evaluate(
    async ([id, count]) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await done(indexedDB.open("salient"));
      const files = database.transaction("files", "readwrite").objectStore("files");
      const copies = await done(files.get(id));
      await done(
        files.put(
          copies.map((text, index) => (index < count ? text.slice(0, 100) : text)),
          id,
        ),
      );
    },
    [id, count],
  );
}
