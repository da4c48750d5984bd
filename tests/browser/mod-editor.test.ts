import { expect } from "vitest";
import { expectAccessible, PHONE, STILL, test } from "./testing/harness.ts";
import { cell, exported, pick, press, problems, retype, stored, view } from "./testing/mods.ts";

const ROCKETS = `{
  "name": "Rockets",
  "units": {
    "tank": { "cost": 60 },
    // A new unit needs only its five figures.
    "rocket": { "hp": 4, "damage": 8, "movement": 1, "range": 12, "cost": 45 },
    "artillery": null
  }
}`;

const lastText = async (page) => (await stored(page)).at(-1).content;
const addRow = async (page, table, id) => {
  await page.getByLabel(`Id of a new row of ${table}`).fill(id);
  await page.keyboard.press("Enter");
};

test("typing through a default leaves no trace, and every edit can be undone", async ({ open }) => {
  const page = await open("#/mods", STILL);
  await pick(page, "rocket.json", ROCKETS);
  await page.getByLabel("Use Rockets").waitFor();
  await retype(page, "units tank cost", "500");
  const dearer = ROCKETS.replace("60", "500");
  expect(await lastText(page)).toBe(dearer);

  await press(page, "Remove rocket");
  await press(page, "Remove tank");
  await press(page, "Restore rocket");
  await press(page, "Restore tank");
  expect(await cell(page, "units rocket range").inputValue()).toBe("12");
  expect(await cell(page, "units tank cost").inputValue()).toBe("500");

  for (let step = 0; step < 4; step++) await press(page, "Undo");
  expect(await lastText(page)).toBe(dearer);
  await cell(page, "units tank cost").press("Control+z");
  expect(await lastText(page)).toBe(ROCKETS);
  await page.keyboard.press("Control+Shift+z");
  await expect.poll(() => cell(page, "units tank cost").inputValue()).toBe("500");
});

test("a changed file replaces its earlier edition, or takes over from it", async ({ open }) => {
  const page = await open("#/mods", STILL);
  await pick(page, "army.json", { units: { tank: { hp: 1, cost: 1 } } });
  await page.getByLabel("Use army.json").waitFor();
  await pick(page, "army (1).json", { units: { tank: { hp: 2 } } });
  await press(page, "Replace");
  expect(await stored(page)).toMatchObject([{ name: "army.json", isOn: true }]);
  await expect.poll(() => cell(page, "units tank cost").inputValue()).toBe("50");

  await pick(page, "army.json", { units: { tank: { cost: 3 } } });
  await press(page, "Keep both");
  expect(await stored(page)).toMatchObject([{ isOn: false }, { isOn: true }]);
  await expect.poll(() => cell(page, "units tank hp").inputValue()).toBe("20");
});

test("the JSON view keeps the keyboard when the first key begins a mod", async ({ open }) => {
  const page = await open("#/mods", STILL);
  await retype(page, "units tank cost", "70");
  await page.getByRole("combobox", { name: "Game" }).selectOption("hex");
  await view(page, "JSON");
  await page.getByRole("textbox", { name: "The mod as JSON" }).press("Control+End");
  await page.keyboard.type("// All of this");
  expect(await lastText(page)).toMatch(/"hex"\n}\n\/\/ All of this$/);
});

test("keys that the tables cannot hold can be taken out there", async ({ open }) => {
  const page = await open("#/mods", STILL);
  await pick(
    page,
    "odd.json",
    '{ "units": { "__proto__": { "hp": 1 }, "tank": { "hpp": 2, "hp": 3 } } }',
  );
  await press(page, "Remove __proto__");
  await press(page, "Take out units.tank.hpp");
  await problems(page).waitFor({ state: "detached" });
  expect(JSON.parse(await lastText(page))).toEqual({ units: { tank: { hp: 3 } } });
});

test("Share names what it leaves out, and offers the file when a link would be too long", async ({
  open,
}) => {
  const page = await open("#/mods", STILL);
  await page.getByLabel("The mod's name").fill("Rocket war");
  await page.getByText("Description, author and version").click();
  await page.getByLabel("Author").fill("Ada");
  await page.getByLabel("Description").fill("Long. ".repeat(1200));
  await pick(page, "broken.json", { units: { tank: { hp: -1 } } });
  await page.getByText("Set aside", { exact: true }).waitFor();
  await press(page, "Share");
  await page.getByText("“broken.json” is set aside, and is not shared. Found -1").waitFor();
  await page.getByText("The link would be too long").waitFor();
  const { name, text } = await exported(page, "Export rocket-war.json");
  expect(name).toBe("rocket-war.json");
  expect(JSON.parse(text)).toMatchObject({ author: "Ada", ruleset: "combined-arms" });
});

test("every kind of trait can be set in the tables, on a phone", async ({ open }) => {
  const page = await open("#/mods?ruleset=classic", PHONE);
  await addRow(page, "classes", "Boat");
  await press(page, "More of boat");
  await cell(page, "classes boat move cost water").fill("1");
  await cell(page, "classes boat move cost plains").fill("false");
  await press(page, "More of tank");
  await cell(page, "units tank class").selectOption("boat");
  await cell(page, "units tank versus boat").fill("2.5");
  await cell(page, "units tank builds").selectOption("no");
  await cell(page, "units tank aura heal").fill("1");
  await problems(page).getByText("units.tank.aura.radius").waitFor();
  await cell(page, "units tank aura heal").fill("");
  await press(page, "More of barracks");
  await cell(page, "buildings barracks recruits").selectOption("only these");
  await page.getByRole("group", { name: "barracks recruits" }).getByLabel("sniper").uncheck();
  await addRow(page, "factions", "north");
  await press(page, "More of north");
  await cell(page, "factions north starting units tank").fill("1");
  await cell(page, "rules domination share").fill("0.7");
  await cell(page, "rules domination turns").fill("5");

  await problems(page).waitFor({ state: "detached" });
  expect(JSON.parse(await lastText(page))).toEqual({
    name: "My mod",
    mode: "territory",
    classes: { boat: { moveCost: { water: 1, plains: false } } },
    units: { tank: { class: "boat", versus: { boat: 2.5 }, builds: false } },
    buildings: { barracks: { recruits: ["soldier", "commander", "artillery", "tank"] } },
    factions: { north: { startingUnits: { tank: 1 } } },
    rules: { domination: { share: 0.7, turns: 5 } },
  });
  await press(page, "More of tank");
  await page.getByRole("button", { name: "versus boat 2.5" }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );
  await expectAccessible(page);
});

test("a table comes from a spreadsheet, takes pasted cells, and goes back to one", async ({
  open,
}) => {
  const page = await open("#/mods?ruleset=classic", { ...STILL, permissions: ["clipboard-write"] });
  await pick(page, "army.csv", "id;hp\ntank;1.500");
  await page.getByText(/may be 1.5 or 1500.*Row 2, column B/).waitFor();
  await press(page, "Close");
  await pick(page, "army.csv", "My army\nID;Name;HP\ntank;=Big;22,5");
  await expect.poll(() => cell(page, "units tank hp").inputValue()).toBe("22.5");

  await page.evaluate(() => navigator.clipboard.writeText("7\t1,5\r\n8\t\r\n"));
  await cell(page, "units soldier hp").press("Control+v");
  await expect.poll(() => cell(page, "units commander hp").inputValue()).toBe("8");
  const { name, text } = await exported(page, "Export units.csv");
  expect(name).toBe("units.csv");
  expect(text).toContain("\r\nsoldier,,7,1.5,3,2,5,soldier\r\n");
  expect(text).toContain("\r\ntank,'=Big,22.5,10,");
});
