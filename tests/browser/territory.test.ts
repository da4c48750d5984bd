import { expect } from "vitest";
import {
  clickCell,
  expectAccessible,
  locate,
  PHONE,
  readPixels,
  status,
  test,
  waitForMatch,
  waitForTurn,
} from "./testing/harness.ts";
import { PLACES, piecesOf, playTurn, SKIRMISH, territoryLink } from "./testing/territory.ts";

const STILL = { reducedMotion: "reduce" };
/** Software rendering is slow, so tests that are not about layout draw fewer pixels. */
const SMALL = { viewport: { width: 860, height: 600 } };
const WON = "Orange's HQ was destroyed";
const BUILT = ["hq 2,4", "residential 6,3", "tower 5,7"];

const button = (page, name) => page.getByRole("button", { name });
const selected = (page) => page.getByRole("region", { name: "Selected units" }).getByRole("list");

async function pointAt(page, cell) {
  const { x, y } = await locate(page, cell);
  await page.mouse.move(x, y);
}

async function openSkirmish(open, options) {
  const page = await open(territoryLink(SKIRMISH), options);
  await waitForTurn(page);
  return page;
}

test("a match is won with the mouse", async ({ open }) => {
  const page = await openSkirmish(open, STILL);
  const step = () => playTurn(page, () => button(page, "Play one turn").click());
  const inspector = page.getByRole("region", { name: "Tile" });
  const pixels = await readPixels(page);
  const grass = pixels.at(await locate(page, [8, 5]));
  const water = pixels.at(await locate(page, [12, 8]));
  expect(grass[1]).toBeGreaterThan(grass[2] + 30);
  expect(water[2]).toBeGreaterThan(water[0] + 30);

  await clickCell(page, PLACES.troops);
  await pointAt(page, PLACES.fort);
  await inspector.getByText("defence of 15 absorbs all 4 of your damage").waitFor();
  await expectAccessible(page);
  await button(page, "Half").click();
  await clickCell(page, PLACES.town, { button: "right" });
  await button(page, "Deselect").click();
  await button(page, "Build Tower").click();
  await clickCell(page, [3, 4]);
  await page.locator(".toast", { hasText: "must be 4 tiles from" }).waitFor();
  await clickCell(page, PLACES.site);
  await button(page, "Recruit Tank").click({ modifiers: ["Shift"] });
  await button(page, "Air strike").click();
  await clickCell(page, PLACES.fort);
  await step();
  await step();
  expect(await piecesOf(page, 0, "buildings")).toEqual(BUILT);
  expect(await piecesOf(page, 1, "buildings")).toEqual(["hq 11,6"]);
  await button(page, "Residential captured").waitFor();

  await pointAt(page, [1, 3]);
  await page.mouse.down();
  await pointAt(page, [3, 5]);
  await page.mouse.up();
  await selected(page).getByRole("button", { name: "Tank 5" }).waitFor();
  await pointAt(page, PLACES.enemy);
  await inspector.getByText("Attack: falls in 2 turns").waitFor();
  await clickCell(page, PLACES.enemy, { button: "right" });
  await step();
  await step();
  await page.locator(".end-screen", { hasText: WON }).waitFor();
  await button(page, "Take on the Normal bot").click();
  await waitForMatch(page, ({ turnsPlayed, hasBoard }) => hasBoard && turnsPlayed === 0);
});

test("a match is won with the keyboard alone", async ({ open }) => {
  const page = await openSkirmish(open, { ...SMALL, ...STILL });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  let cursor = PLACES.home;
  const enterOn = async (cell) => {
    const steps = (by, back, forth) => Array(Math.abs(by)).fill(by < 0 ? back : forth);
    await press(...steps(cell[0] - cursor[0], "ArrowLeft", "ArrowRight"));
    await press(...steps(cell[1] - cursor[1], "ArrowUp", "ArrowDown"), "Enter");
    cursor = cell;
  };
  const step = () => playTurn(page, () => press("."));

  await enterOn(PLACES.troops);
  await press("/");
  await enterOn(PLACES.town);
  await press("Escape", "z");
  await enterOn(PLACES.site);
  await press("q", "Backspace", "Shift+T", "s");
  await enterOn(PLACES.fort);
  await step();
  await step();
  expect(await piecesOf(page, 0, "buildings")).toEqual(BUILT);
  expect(await piecesOf(page, 0, "units")).toHaveLength(9);

  await enterOn(PLACES.home);
  const card = await button(page, "Recruit Tank").boundingBox();
  expect(card.y + card.height, "the inspector leaves the dock on screen").toBeLessThan(
    SMALL.viewport.height,
  );
  await press("Control+1", "Escape", "1", "f");
  await enterOn(PLACES.enemy);
  await step();
  await step();
  await page.locator(".end-screen", { hasText: WON }).waitFor();
});

test("a match is won by touch, on a phone", async ({ open }) => {
  const page = await openSkirmish(open, { ...PHONE, ...STILL });
  const tap = (name) => button(page, name).tap();
  const step = () => playTurn(page, () => tap("Play one turn"));
  const tapCell = async (cell) => {
    // The minimap brings the tile to the middle of the view.
    const map = await page.getByRole("img", { name: "Minimap" }).locator("canvas").boundingBox();
    const tile = map.width / SKIRMISH.map[0].length;
    const top = map.y + (map.height - tile * SKIRMISH.map.length) / 2;
    await page.touchscreen.tap(map.x + (cell[0] + 0.5) * tile, top + (cell[1] + 0.5) * tile);
    await clickCell(page, cell, { touch: true });
  };

  await tapCell(PLACES.troops);
  await tap("Half");
  await expectAccessible(page);
  const edges = await page
    .locator("button:visible")
    .evaluateAll((buttons) => buttons.map((one) => one.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(PHONE.viewport.width);
  await tapCell(PLACES.town);
  await tap("Deselect");
  await tap("Recruit ×5");
  await tap("Recruit Tank");
  await tap(/^Build$/);
  await tap("Build Tower");
  await tapCell(PLACES.site);
  await tap("Air strike");
  await tapCell(PLACES.fort);
  await step();
  await step();
  expect(await piecesOf(page, 0, "buildings")).toEqual(BUILT);

  await tapCell(PLACES.home);
  await tapCell(PLACES.enemy);
  await step();
  await step();
  await page.locator(".end-screen", { hasText: WON }).waitFor();
});

test("a finger draws a box once it is asked to, and otherwise pans", async ({ open }) => {
  const page = await openSkirmish(open, { ...PHONE, ...STILL });
  const input = await page.context().newCDPSession(page);
  const dragOverTroops = async () => {
    const { x, y } = await locate(page, PLACES.troops);
    const touch = (type, by) =>
      input.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: by === undefined ? [] : [{ x: x + by, y: y + by }],
      });
    // Sent together, so that a busy machine cannot stretch the start into a long press.
    await Promise.all([touch("touchStart", 40), touch("touchMove", 10)]);
    await touch("touchMove", -40);
    await touch("touchEnd");
    return x - (await locate(page, PLACES.troops)).x;
  };
  await button(page, "Select with a box").tap();
  expect(await dragOverTroops()).toBe(0);
  await selected(page).getByRole("button", { name: "Soldier 4" }).waitFor();
  expect(await dragOverTroops()).toBeGreaterThan(20);
});

test("the keyboard reaches the cards that a mod leaves without a letter", async ({ open }) => {
  const page = await open("#/mods/territory", { ...SMALL, ...STILL });
  const row = (name) => [name, { name, hp: 5, damage: 1, movement: 1, range: 1, cost: 5 }];
  const units = Object.fromEntries(["sixth", "seventh", "eighth", "ninth"].map(row));
  await page.locator("input[type=file]").setInputFiles({
    name: "many.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify({ mode: "territory", name: "Many", units })),
  });
  await page.getByText("Many", { exact: true }).first().waitFor();
  await page.goto(new URL(territoryLink(SKIRMISH), page.url()).href);
  await waitForTurn(page);
  for (const key of ["u", "i", "Enter", "i", "Enter"]) await page.keyboard.press(key);
  const { pendingOrders } = await status(page);
  expect(pendingOrders.map(({ type }) => type)).toEqual(["seventh", "eighth", "ninth"]);
});

test("a click during an animation picks the stack that is drawn there", async ({ open }) => {
  const page = await openSkirmish(open, { ...SMALL, reducedMotion: "no-preference" });
  const stopTimeAt = (ms) =>
    page.evaluate((elapsed) => {
      globalThis.stoppedAt ??= performance.now();
      performance.now = () => globalThis.stoppedAt + elapsed;
      return new Promise(requestAnimationFrame);
    }, ms);
  await clickCell(page, PLACES.troops);
  await clickCell(page, [7, 5], { button: "right" });
  await page.keyboard.press("Escape");
  await stopTimeAt(0);
  await page.keyboard.press(".");
  await waitForMatch(page, ({ isAnimating }) => isAnimating);
  await stopTimeAt(350);
  expect(await piecesOf(page, 0, "units")).toEqual(Array(4).fill("soldier 7,5"));

  await clickCell(page, [7, 5]);
  await clickCell(page, [8, 2], { button: "right" });
  await clickCell(page, [5, 5]);
  await clickCell(page, PLACES.town, { button: "right" });
  const { isAnimating, pendingOrders } = await status(page);
  expect(isAnimating).toBe(true);
  expect(pendingOrders).toMatchObject([{ order: "move", to: PLACES.town, units: { length: 4 } }]);
});

test("hasty clicks still give their orders, and so does the minimap", async ({ open }) => {
  const page = await openSkirmish(open, { ...SMALL, ...STILL });
  const input = await page.context().newCDPSession(page);
  // The events carry their own times, so that a slow machine cannot stretch the click.
  const slip = async (cell, button) => {
    const { x, y } = await locate(page, cell);
    const timestamp = Date.now() / 1000;
    for (const [type, by] of [
      ["mousePressed", 0],
      ["mouseMoved", 10],
      ["mouseReleased", 10],
    ]) {
      await input.send("Input.dispatchMouseEvent", {
        type,
        x: x + by,
        y,
        button,
        clickCount: 1,
        timestamp,
      });
    }
  };
  await page.keyboard.press("o");
  await slip([8, 4], "right");
  await page.keyboard.press("a");
  await slip([8, 5], "left");
  await page.getByRole("img", { name: "Minimap" }).click({ button: "right" });
  const { pendingOrders } = await status(page);
  expect(pendingOrders).toMatchObject([
    { order: "move", to: [8, 4] },
    { order: "advance", to: [8, 5] },
    { order: "move" },
  ]);
});

test("a custom match opens on the HQ, and waits for the first order", async ({ open }) => {
  const page = await open("#/setup/territory?seed=7", { ...SMALL, ...STILL });
  const preview = page.getByRole("img", { name: "The map of this match" }).locator("canvas");
  const picture = () => preview.evaluate((canvas) => canvas.toDataURL());
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(10_000);
  const before = await picture();
  await page.getByText("4", { exact: true }).click();
  await expect.poll(picture).not.toBe(before);
  await button(page, "How to play").click();
  await page.getByRole("row", { name: "Tank 50 20 10 10 2" }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Start").click();

  await page.getByText("The clock waits for your first order.").waitFor();
  expect(await waitForTurn(page)).toMatchObject({ paused: true, turnsPlayed: 0 });
  const [hq] = await piecesOf(page, 0, "buildings");
  await clickCell(page, hq.split(" ")[1].split(",").map(Number));
  await page.getByText("Right-click the grey Residential").waitFor();
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  const banner = await page.locator(".territory-advice").boundingBox();
  await expect.poll(() => top(".territory-pointer")).toBeGreaterThan(banner.y + banner.height);
  await button(page, "Recruit Soldier").click();
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed > 0);
});

test("the tutorial opens from the menu, and follows the player", async ({ open }) => {
  const page = await open("", { ...SMALL, ...STILL });
  await page.getByRole("link", { name: "Tutorial" }).click();
  await waitForTurn(page);
  await page.getByText("Step 1 of").waitFor();
  await clickCell(page, [6, 8]);
  await page.getByText("Step 2 of").waitFor();
  await button(page, "Skip").click();
  await button(page, "Expand").click();
  await page.getByText(/beats Soldier/).waitFor();
  for (let step = 0; step < 3; step++) await button(page, "Skip").click();
  await button(page, "Finish").click();
  await button(page, "Start a new game").click();
  await page.getByText("Domination at").waitFor();
});
