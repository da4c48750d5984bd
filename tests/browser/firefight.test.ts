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
const team = (...cells) => ({ pawns: cells.map((at) => ({ weapon: "rifle", at, health: 9 })) });
const STAND_OFF = {
  map: [".......", "...#...", ".......", "......."],
  teams: [team([0, 0], [0, 3]), team([6, 0], [6, 3])],
};

async function start(open, setup, seats, options = STILL) {
  const query = `seed=2&seats=${seats}&setup=${encodeURIComponent(JSON.stringify(setup))}`;
  const page = await open(`#/play/firefight?${query}`, options);
  await waitForMatch(page);
  return page;
}

async function endRound(page) {
  const before = (await status(page)).turnsPlayed;
  await page.getByRole("button", { name: "End round" }).click();
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed > before);
  return waitForTurn(page);
}

const plans = async (page) => (await state(page)).pawns.map(({ plan }) => plan?.order ?? null);

test("a match that is set up in the menu is played to its end", async ({ open }) => {
  const page = await open("#/setup/firefight?seed=2", STILL);
  await page.getByLabel("Sinkhole").check();
  const fewer = page.getByRole("region", { name: "Blue" }).getByLabel("One Rifle fewer");
  for (let pawn = 0; pawn < 3; pawn++) await fewer.click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start" }).click();
  await waitForTurn(page);
  expect((await state(page)).teams.map(({ pawns }) => pawns)).toEqual([3, 6]);

  const shooters = new Set();
  while (!(await status(page)).outcome) {
    const { pawns } = await state(page);
    for (const { at, reach } of pawns.filter(({ team }) => team === 0)) {
      const gap = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);
      const nearest = (cells, to) => cells.toSorted((a, b) => gap(a, to) - gap(b, to))[0];
      const enemy = nearest(
        pawns.filter(({ team }) => team === 1).map(({ at }) => at),
        at,
      );
      await clickCell(page, gap(at, enemy) < 5 ? enemy : nearest(reach, enemy));
    }
    await endRound(page);
    for (const { team } of (await state(page)).shots) shooters.add(team);
  }
  expect([...shooters].sort()).toEqual([0, 1]);
  await page
    .locator(".end-screen")
    .getByText(/last team standing|same volley/)
    .waitFor();
});

test("two people share a screen without seeing each other's plans", async ({ open }) => {
  const page = await start(open, STAND_OFF, "human,human");
  const takeOver = () => page.getByRole("button", { name: "I am ready" }).click();
  await takeOver();
  await clickCell(page, [6, 0]);
  await clickCell(page, [2, 3]);
  expect(await plans(page)).toEqual(["fire", "move", null, null]);
  await page
    .locator(".firefight-plan")
    .getByText(/^Fires [1-9]\d%$/)
    .waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "End round" }).click();

  await page.locator(".hand-over").waitFor();
  expect(await plans(page)).toEqual([null, null, null, null]);
  await takeOver();
  expect(await plans(page)).toEqual([null, null, null, null]);
  expect(await page.locator(".firefight-plan").allTextContents()).toEqual(["Holds", "Holds"]);
  await clickCell(page, [0, 0]);
  await page.getByRole("button", { name: "End round" }).click();
  await page.getByRole("heading", { name: "Everyone may look" }).waitFor();
  expect(await status(page)).toMatchObject({ turnsPlayed: 0, viewer: null });
  await page.getByRole("button", { name: "Play the round" }).click();
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed === 1);
  const { shots, pawns } = await state(page);
  expect(shots.map(({ pawn, aim }) => [pawn, aim])).toEqual([
    [1, [6, 0]],
    [3, [0, 0]],
  ]);
  expect(pawns[1].at).toEqual([2, 3]);
  await page.getByRole("button", { name: "Plan the next round" }).click();
  await takeOver();
  expect(await waitForTurn(page)).toMatchObject({ turnsPlayed: 1, viewer: 0 });
});

test("the keyboard plans a round, and clicks during its animation change nothing", async ({
  open,
}) => {
  const page = await start(open, STAND_OFF, "human,easy", {});
  await waitForTurn(page);
  await page.locator(".tactics-stage canvas").focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("ArrowRight", "ArrowRight", "Enter", "f", "Enter");
  expect(await plans(page)).toEqual(["move", "fire", null, null]);
  await press("z");
  expect(await plans(page)).toEqual(["move", null, null, null]);

  // The round is held on its first frame, so that every click falls within it on any machine.
  const { x, y } = await locate(page, [6, 3]);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await press("e");
  const playing = await waitForMatch(page, ({ isAnimating }) => isAnimating);
  for (let click = 0; click < 6; click++) await page.mouse.click(x, y);
  await press("e", "h", "z");
  await page.clock.resume();
  expect(await waitForTurn(page)).toMatchObject({ turnsPlayed: 1, hash: playing.hash });
  expect(await plans(page)).toEqual([null, null, null, null]);
  expect((await state(page)).pawns[0].at).toEqual([2, 0]);
});

test("on a phone, a team is created and then ordered by touch", async ({ open }) => {
  const setup = { map: "depot", teams: [{ pawns: [] }, {}] };
  const page = await start(open, setup, "human,easy", { ...PHONE, ...STILL });
  await waitForTurn(page);
  await page.getByLabel("One Shotgun fewer").tap();
  await endRound(page);
  const own = async () => (await state(page)).pawns.filter(({ team }) => team === 0);
  expect(await own()).toHaveLength(5);

  await clickCell(page, [7, 2], { touch: true });
  await page.getByText("That is out of reach with a movement of 3.").first().waitFor();
  await clickCell(page, [2, 2], { touch: true });
  await expectAccessible(page);
  await endRound(page);
  expect((await own())[0].at).toEqual([2, 2]);
});
