// The shell's side of fog and teams: who is shown what, and who has won.
import { expect } from "vitest";
import { expectAccessible, state, test, waitForMatch, waitForTurn } from "./testing/harness.ts";
import { button, QUICK, step } from "./testing/shell.ts";

const CORNERS = [
  [1, 1],
  [22, 1],
  [1, 18],
  [22, 18],
];

function linkTo(seats, teams) {
  const homes = CORNERS.slice(0, seats.length);
  const setup = {
    fog: true,
    turnLimit: 2,
    map: Array(20).fill(".".repeat(24)),
    players: seats.map((_, player) => ({ gold: 0, team: teams?.[player] })),
    buildings: [
      ...homes.map((at, owner) => ({ type: "hq", owner, at })),
      { type: "residential", owner: 0, at: [2, 9] },
    ],
    units: homes.map((at, owner) => ({ type: "soldier", owner, at })),
  };
  return `#/play/territory?seed=7&seats=${seats}&setup=${encodeURIComponent(JSON.stringify(setup))}`;
}

const ownersOnScreen = async (page) => (await state(page)).units.map(({ owner }) => owner).sort();

test("two people at one screen see their own units alone, and the replay shows any side's", async ({
  open,
}) => {
  const page = await open(linkTo(["human", "human", "easy"]), QUICK);
  for (const player of [0, 1, 0, 1]) {
    await button(page, "I am ready").waitFor();
    expect(await ownersOnScreen(page)).toEqual([]);
    await button(page, "I am ready").click();
    await waitForTurn(page);
    expect(await ownersOnScreen(page)).toEqual([player]);
    await page.getByRole("button", { name: "End turn" }).click();
  }
  await page.getByRole("heading", { name: "Blue wins" }).waitFor();
  await button(page, "Watch the replay").click();
  await waitForMatch(page, ({ kind, hasBoard }) => kind === "replay" && hasBoard);
  await button(page, "Back one turn").click();
  expect(await ownersOnScreen(page)).toEqual([0, 1, 2]);
  await page.getByLabel("Whose view").selectOption("As Orange");
  expect(await ownersOnScreen(page)).toEqual([1]);
  await expectAccessible(page);
});

test("a person shares their ally's victory", async ({ open }) => {
  const page = await open(linkTo(["hard", "easy", "human", "easy"], [0, 1, 0, 1]), QUICK);
  await step(page, 2);
  await page.getByRole("heading", { name: "Victory" }).waitFor();
  expect(await page.locator(".end-winner strong").allTextContents()).toEqual(["Blue", "Violet"]);
  await button(page, "Take on the Normal bot").waitFor();
});
