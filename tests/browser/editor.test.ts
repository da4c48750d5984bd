import { expect } from "vitest";
import { temporaryFolder } from "../../packages/server/src/testing/test-server.ts";
import { copySalient } from "../cli/testing/salient.ts";
import { serve } from "../server/testing/serve.ts";
import {
  clickCell,
  expectAccessible,
  locate,
  PHONE,
  STILL,
  state,
  test,
  waitForMatch,
} from "./testing/harness.ts";
import { exported, pick, press } from "./testing/mods.ts";

const salient = copySalient();
const WINDOW = { ...STILL, viewport: { width: 900, height: 560 } };

const HAND_WRITTEN = `// Two keeps
{
  "name": "The <b>ford</b>",
  "turnLimit": 3,
  "map": [
    "........", // north
    "........",
    "........",
    "........"
  ],
  "buildings": [
    { "type": "hq", "owner": 0, "at": [0, 3] }, // ours
    { "type": "hq", "owner": 1, "at": [7, 0] }
  ]
}
`;

const boardIsDrawn = (page) => page.locator(".editor-marks").waitFor();

function keptText(page) {
  return page.evaluate(() => {
    const id = location.hash.split("/").at(-1);
    return JSON.parse(localStorage.getItem(`salient.territory-map.${id}`)).text;
  });
}

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test("a hand-written map is edited, tried, and never lost", async ({ open }) => {
  const page = await open("#/editor", WINDOW);
  await pick(page, "ford.json", HAND_WRITTEN);
  await page.getByRole("heading", { name: "The <b>ford</b>" }).waitFor();
  await boardIsDrawn(page);

  // The map has a half turn, so half a river makes a whole one.
  await press(page, "Water");
  const [from, to] = [await locate(page, [3, 0]), await locate(page, [3, 1])];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  const river = HAND_WRITTEN.replaceAll("........", "...~~...");
  expect(await keptText(page)).toBe(river);
  await page.getByRole("button", { name: "cannot be walked to" }).waitFor();
  await expectAccessible(page);
  await keys(page, "Control+z");
  expect(await keptText(page)).toBe(HAND_WRITTEN);
  await keys(page, "Control+y");

  await press(page, "Ford");
  await page.getByRole("application").focus();
  await keys(page, "r", "Enter", "ArrowLeft", "Enter");
  await page.getByRole("button", { name: "cannot be walked to" }).waitFor({ state: "detached" });

  await press(page, "Area");
  await clickCell(page, [2, 2]);
  expect(await page.getByLabel("Id", { exact: true }).inputValue()).toBe("area-1");

  await press(page, "Mission");
  await press(page, "Add trigger");
  await page.getByLabel("Turn", { exact: true }).fill("1");
  await page.getByLabel("Action").selectOption("Bring in units");
  await press(page, "Choose on the map");
  await clickCell(page, [1, 1]);
  await expectAccessible(page);
  const edited = await keptText(page);
  expect(edited).toContain(
    '{ "spawn": { "type": "soldier", "owner": 0, "at": [1, 1], "count": 1 } }',
  );

  await press(page, "Check");
  await press(page, "Let the bots play");
  await page.getByText(/after 20 matches|favours|Nobody won/).waitFor();
  await press(page, "Play");
  await waitForMatch(page);
  expect((await state(page)).map[0]).toBe("...~~...");
  await press(page, "Editor");
  await page.getByRole("table", { name: "Wins by seat" }).waitFor();
  await page.reload();
  await press(page, "Share");
  expect(await exported(page, "Export the file")).toEqual({
    name: "the-b-ford-b.json",
    text: edited,
  });
  expect(salient.run("check", salient.write("ford.json", edited))).toMatchObject({ status: 0 });

  const friend = await open(await page.getByLabel("Link").inputValue(), WINDOW);
  await boardIsDrawn(friend);
  expect(await keptText(friend)).toBe(edited);
  await friend.goto(friend.url().replace(/#.*/, "#/saves"));
  const backup = await exported(friend, "Back up everything");
  const later = await open("#/saves", WINDOW);
  await pick(later, backup.name, backup.text);
  await later.getByText("1 item such as settings and maps").waitFor();
  await later.goto(later.url().replace(/#.*/, "#/editor"));
  expect((await exported(later, "Export The <b>ford</b>")).text).toBe(edited);
});

test("a map is drawn by touch, and hosted online", async ({ open }) => {
  const server = await serve(salient, temporaryFolder());
  const page = await open(`${server.url}#/editor`, { ...PHONE, ...STILL });
  await page.getByLabel("Width").fill("12");
  await page.getByLabel("Height").fill("12");
  await expectAccessible(page);
  await press(page, "Create");
  await boardIsDrawn(page);
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: touchPoints.map((point, id) => ({ ...point, id })),
    });
  await touch("touchStart", await locate(page, [0, 0]));
  await touch("touchMove", await locate(page, [3, 0]));
  await touch("touchEnd");
  const drawn = await keptText(page);
  expect(JSON.parse(drawn).map[0]).toBe("fffff.......");

  // A second finger makes it a pinch, which paints nothing.
  const [first, second] = [await locate(page, [5, 5]), await locate(page, [7, 5])];
  await touch("touchStart", first);
  await touch("touchStart", first, second);
  await touch("touchMove", first, { ...second, x: second.x + 60 });
  await touch("touchEnd");
  expect(await keptText(page)).toBe(drawn);

  await press(page, "Share");
  await press(page, "Host it online");
  await page.getByRole("group", { name: "Who plays Orange" }).getByLabel("Easy").click();
  await press(page, "Create the match");
  await waitForMatch(page);
  expect((await state(page)).map).toEqual(JSON.parse(drawn).map);
});
