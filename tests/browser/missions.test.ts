import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { copySalient } from "../cli/testing/salient.ts";
import {
  clickCell,
  expectAccessible,
  STILL,
  state,
  status,
  test,
  waitForMatch,
} from "./testing/harness.ts";
import { autosaved } from "./testing/shell.ts";
import { playTurn } from "./testing/territory.ts";

const salient = copySalient();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const step = (page) => playTurn(page, () => page.keyboard.press("."));

const missionWith = (turns) => `{
  "title": "The <b>hill</b>",
  "briefing": ["Stand still."],
  "map": ${JSON.stringify(new Array(12).fill(".".repeat(80)))},
  "victory": false,
  "units": [{ "type": "soldier", "owner": 0, "at": [3, 5] }],
  "objectives": [{ "text": "Hold the hill", "done": { "holds": { "player": 0, "at": [3, 5], "turns": ${turns} } } }],
  "triggers": [{ "when": { "turn": 2 }, "then": [{ "say": "Look <i>east</i>" }, { "look": [70, 5] }] }]
}`;

test("salient play shows a mission, and starts it again as its file changes", async ({ open }) => {
  const save = (turns) => salient.write("hill.json", missionWith(turns));
  const page = await open(await salient.start("play", save(5)), STILL);
  await waitForMatch(page);
  await page.getByRole("dialog", { name: "The <b>hill</b>" }).getByText("Stand still.").waitFor();
  await expectAccessible(page);
  await button(page, "Begin").click();
  const objectives = page.getByRole("region", { name: "Objectives" });
  const eastOfWindow = () => page.evaluate(() => salient.locate([70, 5]).x > innerWidth);
  await step(page);
  expect(await eastOfWindow()).toBe(true);
  await step(page);
  await objectives.getByText("2/5").waitFor();
  await page.getByRole("log").getByText("Look <i>east</i>").waitFor();
  await expect.poll(eastOfWindow).toBe(false);
  await expectAccessible(page);

  await autosaved(page);
  await page.reload();
  await objectives.getByText("2/5").waitFor();

  save(0);
  await page.getByText(/hill.json:7:\d+: objectives\[0\].done.holds.turns: Found 0/).waitFor();
  save(9);
  await button(page, "Begin").click();
  await objectives.getByText("0/9").waitFor();
  await page.close();
});

test("the River War's first mission earns a medal, which is kept and exported", async ({
  open,
}) => {
  const page = await open("", STILL);
  await page.getByRole("link", { name: "River War" }).click();
  await button(page, "Play Three Villages").waitFor();
  await expectAccessible(page);
  await button(page, "Play Three Villages").click();
  await waitForMatch(page);
  await button(page, "Begin").click();
  await step(page);
  for (let now = await status(page); !now.outcome; now = await status(page)) {
    const { buildings, players } = await state(page);
    const goal = buildings.find(({ owner }) => owner !== 0).at;
    const isGathering = goal[0] > 15 && now.turnsPlayed < 11;
    for (let gold = players[0].gold; gold >= 5; gold -= 5) await page.keyboard.press("q");
    await page.keyboard.press("o");
    await page.keyboard.press("a");
    await clickCell(page, isGathering ? [13, 9] : goal);
    await step(page);
  }
  await page
    .getByRole("dialog", { name: "Victory" })
    .getByText(/A \w+ medal/)
    .waitFor();
  await expectAccessible(page);
  await button(page, "All missions").click();
  await page.reload();
  const medals = (on) => on.getByRole("img", { name: /(bronze|silver|gold) medal/ }).count();
  await expect.poll(() => medals(page)).toBe(1);

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const buffer = readFileSync(await file.path());
  const other = await open("#/river-war");
  await button(other, "Import").waitFor();
  expect(await medals(other)).toBe(0);
  await other.setInputFiles("input[type=file]", {
    name: "p.json",
    mimeType: "application/json",
    buffer,
  });
  await expect.poll(() => medals(other)).toBe(1);
});
