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

const link = (seats, setup) => `#/play/duel?seed=7&seats=${seats}&setup=${JSON.stringify(setup)}`;

const side = (page, player) => page.getByRole("region", { name: `Player ${player + 1}` });
const skillButton = (page, player) => side(page, player).getByRole("button", { name: /^Skill/ });
const waitForTurnAfter = (page, turns) =>
  waitForMatch(
    page,
    (now) => !now.isAnimating && (now.outcome || (now.canOrder && now.turnsPlayed > turns)),
  );

test("a duel against the computer is played from the pick to its end with the mouse", async ({
  open,
}) => {
  const page = await open(link("human,easy", { creatures: [{ hp: 50, attack: 6 }] }), STILL);
  await waitForTurn(page);
  await expectAccessible(page);
  await page.getByRole("button", { name: /Zephrit/ }).click();
  let now = await waitForTurnAfter(page, 0);
  expect((await state(page)).creatures).toMatchObject([
    { type: "storm", at: [15, 7] },
    { at: [0, 0] },
  ]);
  expect(await skillButton(page, 0).isDisabled()).toBe(true);
  await expectAccessible(page);
  while (!now.outcome) {
    const [{ at, energy }, enemy] = (await state(page)).creatures;
    if (energy === 100) await skillButton(page, 0).click();
    else {
      const taken = [at, enemy.at].map(String);
      await clickCell(page, at);
      await clickCell(
        page,
        [15, 14, 13].map((x) => [x, 7]).find((cell) => !taken.includes(String(cell))),
      );
    }
    now = await waitForTurnAfter(page, now.turnsPlayed);
  }
  expect(now.outcome).toEqual({ winner: 0, reason: "knockout" });
  await page
    .getByRole("dialog")
    .getByText(/Zephrit knocked .* out with Thunderfall/)
    .waitFor();
});

test("the range shows in red, an item shows on the scoreboard, and the keyboard plays", async ({
  open,
}) => {
  const setup = {
    creatures: [{ type: "flame" }, { type: "tide", at: [12, 5], energy: 100 }],
    items: [{ type: "sword", at: [14, 6] }],
  };
  const page = await open(link("human,human", setup), STILL);
  await waitForTurn(page);
  const redness = async (cell) => {
    const [red, green] = (await readPixels(page)).at(await locate(page, cell));
    return red - green;
  };
  expect(await redness([15, 5])).toBeLessThan(10);
  await page.getByRole("application").press("Enter");
  await expect.poll(() => redness([15, 5])).toBeGreaterThan(60);
  expect(await redness([15, 4])).toBeLessThan(10);

  for (const key of ["ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await waitForTurnAfter(page, 0);
  await page.keyboard.press("s");
  await waitForTurnAfter(page, 1);
  await expect.poll(() => side(page, 0).textContent()).toContain("HP 3Attack 4Speed 2Energy 20");
});

test("clicks during each skill's animation change nothing", async ({ open }) => {
  for (const types of [
    ["storm", "leaf"],
    ["tide", "flame"],
  ]) {
    const cells = [
      [8, 4],
      [7, 4],
    ];
    const creatures = types.map((type, player) => ({
      type,
      at: cells[player],
      hp: 9,
      energy: 100,
    }));
    const page = await open(link("human,human", { creatures }), SMALL);
    for (const player of [0, 1]) {
      await waitForTurn(page);
      await holdingAnimations(page, async () => {
        await skillButton(page, player).click({ clickCount: 3 });
        const { hash } = await waitForMatch(page, ({ isAnimating }) => isAnimating);
        for (const cell of [cells[1 - player], [8, 5], cells[player], [7, 3]])
          await clickCell(page, cell);
        await skillButton(page, 1 - player).click({ force: true });
        await page.keyboard.press("s");
        expect(await status(page)).toMatchObject({
          hash,
          turnsPlayed: player + 1,
          isAnimating: true,
        });
      });
    }
    await waitForTurn(page);
    const after = (await state(page)).creatures;
    expect(after).toMatchObject(cells.map((at) => ({ at, energy: 0 })));
    expect(after[0].hp).toBe(9 - after[1].attack);
    await page.getByText("Choose your creature to move it.").waitFor();
    await page.close();
  }
});

test("two people pick, and finish a duel, by touch on a phone", async ({ open }) => {
  const creatures = [{ energy: 80 }, { at: [3, 4], hp: 3 }];
  const page = await open(link("human,human", { creatures }), { ...PHONE, ...STILL });
  await waitForTurn(page);
  // The arena stands upright, so what is a row in the rules is a column on this screen.
  await page.getByRole("button", { name: /Kilnhorn.*its own column/ }).tap();
  await page.getByRole("heading", { name: "Player 2, pick your creature" }).waitFor();
  await page.getByRole("button", { name: /Mossback/ }).tap();
  const moves = [
    [
      [15, 7],
      [15, 5],
    ],
    [
      [3, 4],
      [4, 4],
    ],
  ];
  for (const [index, cells] of moves.entries()) {
    await waitForTurnAfter(page, index + 1);
    for (const cell of cells) await clickCell(page, cell, { touch: true });
  }
  await waitForTurnAfter(page, 3);
  await expectAccessible(page);
  await skillButton(page, 0).tap();
  expect((await waitForTurnAfter(page, 4)).outcome.winner).toBe(0);
});

test("creatures chosen in the set-up need no pick", async ({ open }) => {
  const page = await open("#/setup/duel", STILL);
  await page.getByRole("button", { name: /Nautilune/ }).click();
  expect(await page.getByLabel("Player 1's creature").inputValue()).toBe("tide");
  await page.getByLabel("Player 2's creature").selectOption("leaf");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await waitForTurn(page);
  expect(await state(page)).toMatchObject({
    phase: "fight",
    creatures: [{ type: "tide" }, { type: "leaf" }],
  });
  await page.getByRole("button", { name: "How to play" }).click();
  await page.getByRole("dialog").getByText("hits the 5 × 5 square around it").waitFor();
  await expectAccessible(page);
});
