import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { expectAccessible, test, waitForMatch } from "./testing/harness.ts";
import {
  addEntries,
  autosaved,
  button,
  chooseFromGameMenu,
  damageCopies,
  QUICK,
  readStore,
  step,
  WATCHED_HEX,
} from "./testing/shell.ts";

const importFile = (page, text) =>
  page.locator("input[type=file]").setInputFiles({
    name: "mine.save.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });

async function exported(page, exportButton) {
  const [download] = await Promise.all([page.waitForEvent("download"), exportButton.click()]);
  return readFile(await download.path(), "utf8");
}

test("a named save loads, exports and imports, and goes on as the match did", async ({ open }) => {
  const page = await open(WATCHED_HEX, QUICK);
  const saved = await step(page, 2);
  await chooseFromGameMenu(page, "Save");
  await page.getByLabel("Name").fill("<b>Ωmega</b>");
  await page.keyboard.press("Enter");
  await page.getByText("Saved as “<b>Ωmega</b>”.").waitFor();
  const later = await step(page, 2);

  await chooseFromGameMenu(page, "Load");
  const row = page.getByRole("listitem").filter({ hasText: "<b>Ωmega</b>" });
  await row.waitFor();
  await expectAccessible(page);
  const file = await exported(page, button(row, "Export"));
  await button(row, "Load").click();
  await waitForMatch(page, ({ hash, hasBoard }) => hasBoard && hash === saved.hash);

  const elsewhere = await open("#/saves", QUICK);
  await importFile(elsewhere, file.replace('"seed":5', '"seed":6'));
  await elsewhere.getByRole("alert").getByText("mine.save.json: The save is damaged").waitFor();
  // As Windows PowerShell writes a download.
  await importFile(elsewhere, Buffer.from(`\ufeff${file}`, "utf16le"));
  expect((await step(elsewhere, 2)).hash).toBe(later.hash);
});

test("Continue falls back on the last good autosave, and says so", async ({ open }) => {
  const page = await open(WATCHED_HEX, QUICK);
  const good = await step(page);
  await autosaved(page);
  await step(page);
  await autosaved(page);
  await chooseFromGameMenu(page, "Quit to the menu");
  const [{ id }] = await readStore(page, "entries");

  await damageCopies(page, id, 1);
  await page.getByRole("link", { name: "Continue" }).click();
  await page.getByText("Going on from the last good copy, at turn 2.").waitFor();
  expect((await waitForMatch(page)).hash).toBe(good.hash);

  await chooseFromGameMenu(page, "Quit to the menu");
  await damageCopies(page, id, 3);
  await page.getByRole("link", { name: "Continue" }).click();
  await page.getByRole("alert").getByText("The file is cut off or damaged").waitFor();
});

test("two tabs on one match each keep their own", async ({ open }) => {
  const first = await open(WATCHED_HEX, QUICK);
  await step(first);
  await autosaved(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await waitForMatch(second);

  const expected = [await step(first, 3)];
  await autosaved(first);
  expected.push(await step(second));
  await autosaved(second);

  for (const [index, tab] of [first, second].entries()) {
    await tab.reload();
    expect((await waitForMatch(tab)).hash).toBe(expected[index].hash);
  }
});

test("the oldest autosave makes room for a thirteenth, and is named", async ({ open }) => {
  const page = await open(WATCHED_HEX, QUICK);
  await step(page);
  await autosaved(page);
  const [entry] = await readStore(page, "entries");
  const older = Array.from({ length: 11 }, (_, time) => ({ ...entry, id: `old${time}`, time }));
  await addEntries(page, [{ ...older[0], modeId: "duel", turnsPlayed: 40 }, ...older.slice(1)]);

  await chooseFromGameMenu(page, "Start again");
  await button(page, "Start again").click();
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed > 0);
  await page.getByText("the oldest has gone: Creature Duel, turn 41.").waitFor();
  const kept = (await readStore(page, "entries")).filter(({ id }) => id.startsWith("old"));
  expect(kept).toEqual(expect.arrayContaining(older.slice(1)));
  expect(kept).toHaveLength(10);
});

function blockStorage() {
  const refuse = () => {
    throw new DOMException("Denied.", "SecurityError");
  };
  for (const name of ["indexedDB", "localStorage"])
    Object.defineProperty(window, name, { get: refuse });
}

function fillStorage() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("No room.", "QuotaExceededError");
  };
}

test.for([
  ["blocked", blockStorage],
  ["full", fillStorage],
])("with %s storage play goes on, and files still work", async ([fault, before], { open }) => {
  const page = await open(WATCHED_HEX, { ...QUICK, before });
  await step(page);
  await page.getByText(`The match was not autosaved. The browser's storage is ${fault}`).waitFor();
  const saved = await step(page);
  await chooseFromGameMenu(page, "Save");
  await button(page, "Save").click();
  await page.getByRole("alert").getByText(`storage is ${fault}`).waitFor();
  const file = await exported(page, button(page, "Export as a file"));

  await page.keyboard.press("Escape");
  await step(page);
  await chooseFromGameMenu(page, "Load");
  await importFile(page, file);
  await waitForMatch(page, ({ hash }) => hash === saved.hash);
});
