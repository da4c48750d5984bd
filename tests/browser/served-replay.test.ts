import { expect } from "vitest";
import { copySalient } from "../cli/testing/salient.ts";
import { status, test, waitForMatch } from "./testing/harness.ts";
import { button, QUICK } from "./testing/shell.ts";

const salient = copySalient();

test("salient play --replay opens the game of one's own bot, to watch and play on", async ({
  open,
}) => {
  salient.write("idle.mjs", "export default { decide: () => ({ orders: [] }) };");
  salient.run(..."sim --mode hex --bots easy,idle.mjs --games 1 --replays games".split(" "));
  const file = "games/easy-vs-idle.mjs-seed-1.replay.json";
  const { hash } = JSON.parse(salient.run("replay", file, "--json").stdout);

  const page = await open(await salient.start("play", "--replay", file), QUICK);
  await waitForMatch(page, ({ kind }) => kind === "replay");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.press("End");
  expect(await status(page)).toMatchObject({ hash });

  await timeline.press("Home");
  await button(page, "Play on from here").click();
  await button(page, "Play on").click();
  await waitForMatch(page, ({ kind }) => kind === "local");
  await page.close();
});
