import { expect } from "vitest";
import {
  expectAccessible,
  PHONE,
  STILL,
  state,
  status,
  test,
  waitForMatch,
} from "./testing/harness.ts";
import { cell, exported, pick, press, problems, view } from "./testing/mods.ts";

const TOUGH = { mode: "hex", name: "Tough", units: { warrior: { hp: 77 } } };

async function hpInMatch(page) {
  await waitForMatch(page);
  return [...new Set((await state(page)).units.map(({ hp }) => hp))];
}

test("an edit in the tables is checked in place, kept, exported and played", async ({ open }) => {
  const page = await open("#/mods/hex", STILL);
  const hp = cell(page, "units warrior hp");
  await hp.selectText();
  await page.keyboard.type("-4");
  await page
    .getByRole("cell", { name: "Found -4, but it must be a whole number from 1" })
    .waitFor();
  expect(await hp.getAttribute("aria-invalid")).toBe("true");
  await expectAccessible(page);

  await hp.fill("25");
  await problems(page).waitFor({ state: "detached" });
  await page.getByLabel("Id of a new row of units").fill(" Giant ");
  await page.keyboard.press("Enter");
  await cell(page, "units giant hp").fill("40");
  await page.reload();
  await view(page, "Changes");
  await page.getByRole("row", { name: "units.warrior.hp 10 25" }).waitFor();

  expect(JSON.parse((await exported(page)).text)).toMatchObject({
    mode: "hex",
    units: { warrior: { hp: 25 }, giant: { hp: 40, speed: 5 } },
  });
  await press(page, "Play");
  expect((await hpInMatch(page)).sort()).toEqual([25, 40]);
});

test("the JSON view underlines a fault, and feeds the tables", async ({ open }) => {
  const page = await open("#/mods");
  await view(page, "JSON");
  const editor = page.getByRole("textbox", { name: "The mod as JSON" });
  await editor.fill('{\n// Sturdier\n"units": { "Tank": { "hpp": 30 } } }');
  await page.locator(".cm-lintRange-error").first().waitFor();
  expect(await problems(page).innerText()).toMatch(/Line 3, units.tank.hpp: .*Did you mean "hp"/);
  await expectAccessible(page);
  await editor.fill('{ "units": { "Tank": { "hp": "30" } } }');
  await view(page, "Tables");
  expect(await cell(page, "units tank hp").inputValue()).toBe("30");
});

test("with storage full, a mod still works, and the player is told to export it", async ({
  open,
}) => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  const page = await open("#/mods", { before });
  await cell(page, "units tank cost").fill("70");
  await page.getByText("Export your mods").waitFor();
  expect(await page.getByLabel("Use My mod").isChecked()).toBe(true);
});

test("mods apply in order, a broken one is set aside, and their text stays text", async ({
  open,
}) => {
  const page = await open("#/mods", STILL);
  const markup = '<img src="x" onerror="alert(1)">';
  await pick(page, "tough.json", Buffer.from(`\ufeff${JSON.stringify(TOUGH)}`, "utf16le"));
  await page.getByLabel("Use Tough").waitFor();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "frail.json"));
      return transfer;
    },
    JSON.stringify({ mode: "hex", name: markup, units: { warrior: { hp: 3 } } }),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await press(page, `Move ${markup} up`);
  await pick(page, "broken.json", { mode: "hex", units: { warrior: { hp: 1, speed: -1 } } });
  await page.getByText("Set aside", { exact: true }).waitFor();
  expect(await page.locator("main img").count()).toBe(0);

  await press(page, "Play");
  await page.getByText(/A mod was set aside.*units.warrior.speed/).waitFor();
  expect(await hpInMatch(page)).toEqual([77]);
});

test("a link carries the mod and the seed to another browser", async ({ open }) => {
  const page = await open("#/mods", STILL);
  await pick(page, "tough.json", TOUGH);
  await page.getByLabel("Use Tough").waitFor();
  await page.getByLabel("Map seed").fill("42");
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  // A page that is served without HTTPS has no clipboard object.
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy link");
  await page.getByText("The link is copied.").waitFor();
  await press(page, "Close");
  await press(page, "Play");
  const { hash } = await waitForMatch(page);
  await page.close();

  const other = await open(link.slice(0, -9), STILL);
  await other.getByText("The link is cut off").waitFor();
  await other.goto(link);
  await other.getByRole("row", { name: "units.warrior.hp 10 77" }).waitFor();
  await expectAccessible(other);
  await press(other, "Play");
  expect(await hpInMatch(other)).toEqual([77]);
  expect((await status(other)).hash).toBe(hash);
});

test("a scenario opens as a custom game, and a bad one says why not", async ({ open }) => {
  const page = await open("#/mods", STILL);
  const scenario = {
    mode: "hex",
    name: "Last stand",
    walls: 0,
    red: [{ hp: 5, at: [0, 0] }],
    blue: [{ hp: 6, at: [9, 4] }],
    orders: [{ turn: 1, player: 0, order: "move", from: [0, 0], to: [2, 0] }],
  };
  await pick(page, "stand.json", { ...scenario, wals: 0 });
  await page.getByText(/stand.json:1:\d+: wals: .*Did you mean "walls"/).waitFor();
  await press(page, "Close");
  await pick(page, "stand.json", scenario);
  await page
    .getByRole("dialog", { name: "Last stand" })
    .getByRole("group", { name: "Who plays Blue" })
    .getByText("Person")
    .click();
  await expectAccessible(page);
  await press(page, "Start");
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed === 1);
  expect((await state(page)).units).toMatchObject([
    { hp: 5, at: [2, 0] },
    { hp: 6, at: [9, 4] },
  ]);
});

test("on a phone, the lab measures an example beside the defaults, and can be cancelled", async ({
  open,
}) => {
  const page = await open("#/mods", PHONE);
  await press(page, "Add Balanced");
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await overflow()).toBe(PHONE.viewport.width);
  await view(page, "Lab");
  for (const name of ["First bot", "Second bot"])
    await page.getByRole("combobox", { name }).selectOption("easy");
  await page.getByRole("combobox", { name: "Games" }).selectOption("2000");
  await press(page, "Run");
  await page.getByRole("table", { name: "Wins by bot" }).nth(1).waitFor();
  await press(page, "Cancel");
  await page
    .getByText(/^Stopped: \d+ of 2,000 games/)
    .nth(1)
    .waitFor();
  await expect.poll(() => page.workers().length).toBe(0);

  const tanks = page.getByRole("table", { name: "Equal-gold" }).getByRole("row", { name: /^tank/ });
  const [balanced, usual] = await tanks.allInnerTexts();
  expect(usual).toContain("+100%");
  expect(balanced).not.toContain("+100%");
  expect(await overflow()).toBe(PHONE.viewport.width);
  await expectAccessible(page);
});
