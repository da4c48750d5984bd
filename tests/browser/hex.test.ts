import { expect } from "vitest";
import {
  clickCell,
  expectAccessible,
  locate,
  PHONE,
  readPixels,
  SMALL,
  STILL,
  state,
  status,
  test,
  waitForMatch,
  waitForTurn,
} from "./testing/harness.ts";
import { holdingAnimations } from "./testing/hold-animations.ts";

const link = (seats, setup) => `#/play/hex?seed=7&seats=${seats}&setup=${JSON.stringify(setup)}`;
const FACE_TO_FACE = {
  walls: 0,
  red: [{ at: [2, 4], damage: 4 }],
  blue: [{ at: [6, 4], hp: 8, damage: 1 }],
};

async function clickCells(page, cells, options) {
  for (const cell of cells) await clickCell(page, cell, options);
}

async function hover(page, cell) {
  const { x, y } = await locate(page, cell);
  await page.mouse.move(x, y);
  return page.locator("canvas").evaluate((canvas) => canvas.style.cursor);
}

async function figures(page) {
  return (await state(page)).units.map(({ at, hp }) => `${at} has ${hp}`);
}

test("a battle against the computer is played to its end with the mouse", async ({ open }) => {
  const setup = { width: 5, height: 3, walls: 0, red: [{ hp: 60, speed: 9 }], blue: { count: 2 } };
  const page = await open(link("human,normal", setup), { ...SMALL, ...STILL });
  while (!(await waitForTurn(page)).outcome) {
    const [own, ...enemies] = (await state(page)).units;
    const target = enemies.at(-1).at;
    // A click on an enemy in reach walks up to it, and the next one attacks.
    await clickCells(page, [own.at, target, target]);
  }
  expect((await status(page)).outcome).toEqual({ winner: 0, reason: "army-destroyed" });
  await page.getByRole("dialog").getByText("Red removed the last enemy").waitFor();
});

test("the board shows black walls, each army, its figures and what a click would do", async ({
  open,
}) => {
  const walls = ["0000000", "0001000", "0000000"].map((row) => [...row].map(Number));
  const setup = { walls, red: [{ speed: 2 }], blue: [{ at: [3, 0] }] };
  const page = await open(link("human,human", setup), STILL);
  await waitForTurn(page);
  const [wall, empty] = [await locate(page, [3, 1]), await locate(page, [5, 2])];
  await expect
    .poll(async () => Math.min(...(await readPixels(page)).at(empty)))
    .toBeGreaterThan(90);
  expect(Math.max(...(await readPixels(page)).at(wall))).toBeLessThan(60);
  await expectAccessible(page);

  await hover(page, [3, 0]);
  const card = page.getByRole("tooltip");
  await expect.poll(() => card.textContent()).toBe("Blue WarriorHP10/10Damage3–5Speed5");
  expect(await hover(page, [0, 0])).toBe("pointer");
  await clickCell(page, [0, 0]);
  expect(await hover(page, [3, 1])).toBe("not-allowed");
  await clickCell(page, [6, 2]);
  await page.getByText("That cell is out of reach").waitFor();
  await clickCell(page, [2, 0]);
  expect(await hover(page, [3, 0])).toBe("crosshair");
  await clickCell(page, [1, 0]);
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed === 1);
  expect(await figures(page)).toEqual(["2,0 has 10", "3,0 has 10"]);
});

test("the largest field is drawn", async ({ open }) => {
  const page = await open(link("human,human", { width: 30, height: 20, walls: 0 }), SMALL);
  await waitForTurn(page);
  const middle = await locate(page, [15, 10]);
  await expect.poll(async () => (await readPixels(page)).at(middle)[0]).toBeGreaterThan(150);
});

test("clicks during an animation change nothing", async ({ open }) => {
  const page = await open(link("human,human", FACE_TO_FACE), SMALL);
  await waitForTurn(page);
  await holdingAnimations(page, async () => {
    await clickCells(page, [
      [2, 4],
      [5, 4],
      [6, 4],
    ]);
    const { hash } = await waitForMatch(page, ({ isAnimating }) => isAnimating);
    // Each round would be a whole turn for blue.
    for (let round = 0; round < 3; round++)
      await clickCells(page, [
        [6, 4],
        [6, 4],
        [5, 4],
      ]);
    await clickCell(page, [6, 4]);
    await page.keyboard.press("Enter");
    expect(await status(page)).toMatchObject({ hash, turnsPlayed: 1, isAnimating: true });
  });
  await waitForTurn(page);
  await page.getByText("Choose a unit.").waitFor();
  await clickCells(page, [
    [6, 4],
    [6, 4],
    [5, 4],
  ]);
  await waitForTurn(page);
  expect(await figures(page)).toEqual(["5,4 has 9", "6,4 has 4"]);
});

test("a turn is played, and a step taken back, with the keyboard", async ({ open }) => {
  const page = await open(
    link("human,human", { walls: 0, red: [{ damage: 4 }], blue: [{ at: [3, 0] }] }),
    STILL,
  );
  await waitForTurn(page);
  await page.getByRole("application").focus();
  const keys = "Enter ArrowRight Enter Escape ArrowRight Enter ArrowRight Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed === 1);
  expect(await figures(page)).toEqual(["2,0 has 10", "3,0 has 6"]);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("two people finish a battle by touch on a phone", async ({ open }) => {
  const page = await open(link("human,human", FACE_TO_FACE), { ...PHONE, ...STILL });
  await waitForTurn(page);
  await expectAccessible(page);
  await clickCells(
    page,
    [
      [2, 4],
      [5, 4],
      [6, 4],
    ],
    { touch: true },
  );
  await waitForMatch(page, ({ turnsPlayed, canOrder }) => turnsPlayed === 1 && canOrder);
  await clickCells(
    page,
    [
      [6, 4],
      [8, 4],
    ],
    { touch: true },
  );
  await page.getByRole("button", { name: "End turn" }).tap();
  await waitForMatch(page, ({ turnsPlayed, canOrder }) => turnsPlayed === 2 && canOrder);
  await clickCells(
    page,
    [
      [5, 4],
      [7, 4],
      [8, 4],
    ],
    { touch: true },
  );
  expect((await waitForMatch(page, ({ outcome }) => outcome)).outcome.winner).toBe(0);
});

test("the set-up names what is impossible, and starts the field that was painted", async ({
  open,
}) => {
  const page = await open("#/setup/hex?seed=7", STILL);
  const [red, blue] = ["Red army", "Blue army"].map((name) =>
    page.getByRole("group", { name, exact: true }),
  );
  const start = page.getByRole("button", { name: "Start", exact: true });
  const expectRefusal = async (cause) => {
    await page.getByRole("alert").getByText(cause).waitFor();
    expect(await start.isDisabled()).toBe(true);
  };
  await page.getByLabel("Width").fill("5");
  await page.getByLabel("Height").fill("3");
  await page.getByLabel("Walls, per cent").fill("0");
  await red.getByLabel("Units").fill("4");
  await expectRefusal("The red army has 4 units, but the field is only 3 high.");
  await red.getByLabel("Units").fill("1");
  await red.getByText("Rolled").click();
  await red.getByLabel("HP from").fill("12");
  await expectRefusal("The lower bound is above the upper bound.");
  await red.getByLabel("HP up to").fill("12");
  await blue.getByText("Listed").click();
  await blue.getByLabel("Unit 1 HP").fill("7");
  await expectAccessible(page);

  const preview = page.getByRole("application").locator("svg");
  const placeOf = ([x, y]) =>
    preview.evaluate(
      (svg, point) => {
        svg.scrollIntoView();
        return new DOMPoint(...point).matrixTransform(svg.getScreenCTM()).toJSON();
      },
      [64 * (x + 0.5 + (y % 2) / 2), 37 + 55.4 * y],
    );
  const drag = async (...cells) => {
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await placeOf(cell);
      await page.mouse.move(x, y);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };
  await drag([0, 2]);
  await page.getByText("The first and last cell of a row can never be a wall.").waitFor();
  await drag([2, 0], [2, 1], [2, 2]);
  await expectRefusal("off from every enemy");
  await drag([2, 2]);
  await page.getByText("Move", { exact: true }).click();
  await drag([0, 0]);
  await drag([1, 1]);
  await page.getByText("Add blue").click();
  await drag([4, 0]);

  await start.click();
  await waitForTurn(page);
  expect((await state(page)).walls.map((row) => row.join(""))).toEqual(["00100", "00100", "00000"]);
  expect(await figures(page)).toEqual(["1,1 has 12", "4,2 has 7", "4,1 has 10"]);
});

test("the set-up offers the types of unit that a mod adds", async ({ open }) => {
  const before = () => {
    if (location.protocol === "about:") return;
    const units = { giant: { name: "Giant", hp: 40, damage: 9, speed: 2 } };
    const content = JSON.stringify({ mode: "hex", units });
    const mod = { name: "giants.json", mode: "hex", content, isOn: true };
    localStorage.setItem("salient.mods", JSON.stringify([mod]));
  };
  const page = await open("#/setup/hex?seed=7", { ...STILL, before });
  const army = (name) => page.getByRole("group", { name: `${name} army`, exact: true });
  await army("Red").getByRole("combobox", { name: "Type" }).selectOption("Giant");
  await army("Blue").getByText("Listed").click();
  await army("Blue").getByRole("combobox", { name: "Unit 1 type" }).selectOption("Warrior");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await waitForMatch(page);
  const { units } = await state(page);
  const hpOf = (player) => units.filter(({ owner }) => owner === player).map(({ hp }) => hp);
  expect([hpOf(0), hpOf(1)]).toEqual([
    [40, 40, 40, 40, 40],
    [10, 10, 40, 10, 40],
  ]);
});
