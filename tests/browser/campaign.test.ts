import { expect } from "vitest";
import {
  clickCell,
  expectAccessible,
  locate,
  PHONE,
  state,
  status,
  test,
  waitForMatch,
  waitForTurn,
} from "./testing/harness.ts";

const STILL = { reducedMotion: "reduce" };
const PATIENT = { timeout: 30_000 };
const one = (kind, at, figures) => ({ class: kind, at, ...figures });
const SKIRMISH = {
  party: [one("swordsman", [2, 5]), one("bowman", [0, 7])],
  enemies: [one("undead", [3, 5]), one("daemon", [7, 0])],
};

async function start(open, setup, options = STILL) {
  const address = `#/play/campaign?seed=4&setup=${encodeURIComponent(JSON.stringify(setup))}`;
  const page = await open(address, options);
  await waitForTurn(page);
  return page;
}

/** Plays an order with two clicks, and waits for the computer's answer. */
async function play(page, from, to, options) {
  const before = (await status(page)).turnsPlayed;
  await clickCell(page, from, options);
  await clickCell(page, to, options);
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed > before);
  return waitForTurn(page);
}

async function expectPointer(page, cell, shape) {
  const { x, y } = await locate(page, cell);
  await page.mouse.move(x, y);
  const cursor = () => page.locator(".tactics-stage canvas").evaluate(({ style }) => style.cursor);
  await expect.poll(cursor, PATIENT).toBe(shape);
}

/** The strongest colour channel in a corner of the cell, clear of its figure, if one stands out. */
async function hueOf(page, cell) {
  const { x, y } = await locate(page, [cell[0] + 0.38, cell[1] - 0.38]);
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  const [red, green] = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data];
    },
    [...png],
  );
  if (Math.abs(red - green) < 100) return "plain";
  return red > green ? "red" : "green";
}

const scores = (page) => page.locator(".campaign-scoreboard dd").allTextContents();

test("the pointer says what a click would do", async ({ open }) => {
  const page = await start(open, SKIRMISH);
  const expectHue = (cell, hue) => expect.poll(() => hueOf(page, cell), PATIENT).toBe(hue);
  await clickCell(page, [2, 5]);
  await expectPointer(page, [2, 2], "pointer");
  await expectHue([2, 2], "green");
  await expectPointer(page, [3, 5], "crosshair");
  await expectHue([3, 5], "red");
  expect(await page.locator(".stat-card").textContent()).toContain(
    "Rank1Attack40Defence10Health50",
  );
  await expectPointer(page, [0, 7], "pointer");
  await expectHue([0, 7], "plain");
  await expectPointer(page, [7, 0], "not-allowed");
  await page.locator(".stat-card").getByText("The Daemon hits your Swordsman for 1.").waitFor();
  await expectPointer(page, [3, 3], "not-allowed");
  await clickCell(page, [3, 3]);
  await page.getByText("A move runs along a row, a column or a diagonal.").waitFor();
  expect((await status(page)).turnsPlayed).toBe(0);
  await expectAccessible(page);
});

test("four victories end the campaign, and then the board is locked", async ({ open }) => {
  const champion = one("magician", [1, 3], { attack: 901, defence: 900, health: 100 });
  const page = await start(open, { party: [champion] });
  const gains = [];
  while (!(await status(page)).outcome) {
    const { legalOrders, characters, level } = await state(page);
    const own = legalOrders.filter(({ from }) => String(from) === String(characters[0].at));
    const [x, y] = characters.find(({ owner }) => owner === 1).at;
    const gap = ({ to }) => (to ? Math.hypot(to[0] - x, to[1] - y) : 0);
    const [order] = own.sort((a, b) => gap(a) - gap(b));
    await play(page, order.from, order.at ?? order.to);
    if ((await state(page)).level === level) continue;
    gains.push(await page.locator(".level-up tbody tr").first().textContent());
    if (level === 1) await expectAccessible(page);
    await page.getByRole("button", { name: "March on" }).click();
  }
  expect(gains.map((row) => row.match(/^Magician(\d) \+1[\d.]+ \+[1-9]/)?.[1])).toEqual([
    "2",
    "3",
    "4",
  ]);
  const ended = await status(page);
  expect(ended.outcome).toEqual({ winner: 0, reason: "campaign-won" });
  const charted = page.locator(".chart .figure").first();
  expect((await charted.textContent()).replace(",", "")).toBe((await scores(page))[0]);

  await page.getByRole("button", { name: "Look at the board" }).click();
  const { characters, players } = await state(page);
  const [x, y] = characters[0].at;
  await clickCell(page, [x, y]);
  await clickCell(page, [x - 1, y]);
  await expectPointer(page, [x, y], "default");
  expect(await status(page)).toEqual(ended);

  await page.getByRole("button", { name: "New Game" }).click();
  await waitForMatch(page, ({ turnsPlayed, canOrder }) => turnsPlayed === 0 && canOrder);
  await expect
    .poll(() => scores(page), PATIENT)
    .toEqual(["0", "0", String(Math.floor(players[0].score))]);
});

test("a save brings back the level and state after a reload", async ({ open }) => {
  const page = await start(open, { ...SKIRMISH, level: 3 });
  const saved = await play(page, [2, 5], [3, 5]);
  const [savedState, savedScores] = [await state(page), await scores(page)];
  expect(savedScores[0]).toBe("30");
  await page.getByRole("button", { name: "Save Game" }).click();
  await page.getByLabel("Name").fill("In the snow");
  await page.keyboard.press("Enter");
  await page.getByText("Saved as").first().waitFor();

  await page.reload();
  await page.getByRole("button", { name: "New Game" }).click();
  await page.getByRole("button", { name: "Start a new game" }).click();
  await waitForMatch(page, ({ turnsPlayed, canOrder }) => turnsPlayed === 0 && canOrder);
  await page.getByRole("button", { name: "Load Game" }).click();
  await page
    .locator(".record", { hasText: "In the snow" })
    .getByRole("button", { name: "Load" })
    .click();
  await waitForMatch(page, ({ hash, hasBoard }) => hasBoard && hash === saved.hash);
  expect(await state(page)).toEqual(savedState);
  await expect.poll(() => scores(page), PATIENT).toEqual(savedScores);
});

test("rapid clicking leaves the board and the scores true", async ({ open }) => {
  const page = await start(open, SKIRMISH, {});
  const cells = await Promise.all(
    [
      [0, 7],
      [0, 6],
      [2, 5],
      [3, 5],
    ].map((cell) => locate(page, cell)),
  );
  await clickCell(page, [2, 5]);
  for (let click = 0; click < 24; click++) {
    const { x, y } = cells[(click + 3) % cells.length];
    await page.mouse.click(x, y);
  }
  const { turnsPlayed, outcome } = await waitForTurn(page);
  const { characters, players } = await state(page);
  expect([turnsPlayed % 2, outcome]).toEqual([0, null]);
  expect(new Set(characters.map(({ at }) => String(at))).size).toBe(characters.length);
  expect((await scores(page)).slice(0, 2)).toEqual(
    players.map(({ score }) => String(Math.floor(score))),
  );
});

test("it plays by touch and by keyboard, to a defeat that locks the board", async ({ open }) => {
  const enemies = [one("vampire", [2, 2]), one("vampire", [2, 3])];
  const page = await start(
    open,
    { party: [one("magician", [1, 2], { health: 5 })], enemies },
    { ...PHONE, ...STILL },
  );
  await expectAccessible(page);
  await play(page, [1, 2], [2, 2], { touch: true });
  await page.locator(".tactics-stage canvas").focus();
  await page.keyboard.press("ArrowRight");
  while (!(await status(page)).outcome) {
    const before = (await status(page)).turnsPlayed;
    await page.keyboard.press("Enter");
    await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed > before);
    await waitForTurn(page);
  }
  expect(await status(page)).toMatchObject({
    canOrder: false,
    outcome: { reason: "party-fallen" },
  });
  await page.getByText("The party fell on level 1 of 4, Prairie.").first().waitFor();
});
