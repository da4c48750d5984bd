import { expect } from "vitest";
import {
  clickCell,
  expectAccessible,
  locate,
  PHONE,
  readPixels,
  STILL,
  state,
  status,
  test,
  waitForTurn,
} from "./testing/harness.ts";
import { PLACES, piecesOf, playTurn, SKIRMISH, territoryLink } from "./testing/territory.ts";

const SMALL = { viewport: { width: 860, height: 600 }, ...STILL };
const CAMP = [12, 1];
const MIXED = {
  ...SKIRMISH,
  units: [
    ...SKIRMISH.units,
    { type: "artillery", owner: 0, at: PLACES.troops },
    { type: "soldier", owner: 1, at: CAMP, count: 2 },
  ],
};

const button = (page, name) => page.getByRole("button", { name });
const ordersOf = async (page) => (await status(page)).pendingOrders;

async function openMixed(open, options) {
  const page = await open(territoryLink(MIXED, "combined-arms"), options);
  await waitForTurn(page);
  return page;
}

async function addMod(page, mod) {
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({
      name: "trial.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify({ mode: "territory", name: "Trial", ...mod })),
    });
  await page.getByText("Trial", { exact: true }).first().waitFor();
}

test("the cards, the inspector and How to play teach the counters", async ({ open }) => {
  const page = await openMixed(open, SMALL);
  await button(page, "Recruit Sniper").hover();
  await page.getByRole("tooltip").getByText("Strong against infantry").waitFor();
  expect(await page.getByRole("tooltip").textContent()).toMatch(/Beats\s*Soldier/);
  await page.keyboard.press("[");
  const { x, y } = await locate(page, CAMP);
  await page.mouse.move(x, y);
  await page.getByRole("region", { name: "Tile" }).getByText("Counter with Sniper").waitFor();
  await expectAccessible(page);
  await button(page, "How to play").click();
  await page
    .getByRole("region", { name: "Counters" })
    .getByRole("row", { name: /^Sniper beats/ })
    .waitFor();
  await expectAccessible(page);
});

test("the mouse orders a march together, an expansion and a mix", async ({ open }) => {
  const page = await openMixed(open, SMALL);
  await clickCell(page, PLACES.troops);
  await button(page, "Together").click();
  await page.keyboard.down("Control");
  await clickCell(page, [7, 5]);
  await page.keyboard.up("Control");
  await button(page, "Expand").click();
  await button(page, /^Keep/).click();
  await button(page, "Recruit Soldier").click({ button: "right", modifiers: ["Shift"] });
  await button(page, "Recruit Sniper").click({ button: "right" });
  expect(await ordersOf(page)).toMatchObject([
    { order: "move", together: true },
    { order: "expand", units: { length: 2 }, reserve: 50 },
    { order: "expand", reserve: 100 },
    { order: "repeat" },
    {
      order: "repeat",
      mix: [
        { type: "soldier", count: 5 },
        { type: "sniper", count: 1 },
      ],
    },
  ]);
  for (let turn = 0; turn < 4; turn++) await playTurn(page, () => page.keyboard.press("."));
  expect((await piecesOf(page, 0, "buildings")).join()).toContain("tower");
  expect((await piecesOf(page, 0, "units")).join()).toContain("sniper");
});

test("a finger does the same, reads a card by holding it, and closes the tile's card", async ({
  open,
}) => {
  const page = await openMixed(open, { ...PHONE, ...STILL });
  const input = await page.context().newCDPSession(page);
  const { x, y } = await button(page, "Recruit Tank").boundingBox();
  await input.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 30, y: y + 30 }],
  });
  await page.getByRole("tooltip").getByText("Loses to").waitFor();
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await clickCell(page, [6, 6], { touch: true });
  await page.getByRole("region", { name: "Tile" }).getByRole("button", { name: "Close" }).tap();
  await page.getByText("Costs 1 movement").waitFor({ state: "detached" });
  expect(await ordersOf(page)).toEqual([]);

  for (const name of [/^Repeat$/, "Recruit Soldier", "Recruit Tank", /^Repeat$/])
    await button(page, name).tap();
  await clickCell(page, PLACES.troops, { touch: true });
  await button(page, "Together").tap();
  await clickCell(page, [6, 6], { touch: true });
  for (const name of ["Queue", "Deselect", /^Build$/, "Expand"]) await button(page, name).tap();
  expect((await ordersOf(page)).slice(1)).toMatchObject([
    { order: "repeat", mix: { length: 2 } },
    { order: "move", together: true },
    { order: "expand" },
  ]);
  await button(page, "Whole army").tap();
  expect(await button(page, "Queue").getAttribute("aria-pressed")).toBe("false");
  await expectAccessible(page);
});

test("a key can be changed, and stays changed", async ({ open }) => {
  const page = await openMixed(open, SMALL);
  await button(page, "How to play").click();
  await page
    .getByRole("row", { name: /^Expand/ })
    .getByRole("button")
    .click();
  await page.keyboard.press("q");
  await page.reload();
  await waitForTurn(page);
  for (const key of "qb") await page.keyboard.press(key);
  expect(await ordersOf(page)).toMatchObject([{ order: "expand" }, { type: "soldier" }]);
  expect(await button(page, "Recruit Soldier").getAttribute("aria-keyshortcuts")).toBe("B");
});

test("a faction is chosen in the set-up, and gets only its own cards", async ({ open }) => {
  const page = await open("#/mods/territory", SMALL);
  await addMod(page, {
    factions: { rangers: { units: ["soldier", "sniper"], buildings: ["tower"] } },
    units: { soldier: { upkeep: 1 } },
    rules: { airStrikes: false },
  });
  await page.goto(new URL("#/setup/territory?seed=7", page.url()).href);
  await page.getByLabel("Blue's faction").selectOption("Rangers");
  await button(page, "Start").click();
  await waitForTurn(page);
  const cards = await page.locator(".territory-card-name").allTextContents();
  expect(cards).toEqual(["Recruit Soldier", "Recruit Sniper", "Build Tower"]);
  expect(await page.locator(".territory-purse").textContent()).toContain("after 5 upkeep");
});

test("a match of two teams under fog is set up, scored by team, and dark out of sight", async ({
  open,
}) => {
  const page = await open("#/setup/territory?seed=7", SMALL);
  await page.getByText("3", { exact: true }).click();
  await page.getByLabel("Teams").selectOption("Blue + Violet");
  await page.getByLabel("Fog of war").check();
  await button(page, "Start").click();
  await waitForTurn(page);
  expect(await page.getByRole("list", { name: "Territory" }).getByRole("listitem").count()).toBe(2);
  expect([await piecesOf(page, 1, "units"), await piecesOf(page, 2, "units")]).toMatchObject([
    [],
    { length: 5 },
  ]);

  const { map, buildings } = await state(page);
  const [x, y] = buildings.find(({ owner }) => owner === 0).at;
  const pixels = await readPixels(page);
  const greenOfPlains = async (from) => {
    const column = [...map[y]].findIndex((symbol, place) => place >= x + from && symbol === ".");
    return pixels.at(await locate(page, [column, y]))[1];
  };
  expect((await greenOfPlains(2)) - (await greenOfPlains(10))).toBeGreaterThan(40);

  await page.keyboard.press("q");
  await page.goto(new URL("#/saves", page.url()).href);
  await page.getByText(/person \+ \w+ bot v \w+ bot$/).waitFor();
});
