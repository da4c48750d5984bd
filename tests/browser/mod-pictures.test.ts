import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect } from "vitest";
import { temporaryFolder } from "../../packages/server/src/testing/test-server.ts";
import { copySalient } from "../cli/testing/salient.ts";
import { serve } from "../server/testing/serve.ts";
import { STILL, test, waitForMatch } from "./testing/harness.ts";
import { exported, pick, press } from "./testing/mods.ts";
import { QUICK } from "./testing/shell.ts";

const salient = copySalient();

/** A colour that the game's own art lacks, and the first side's. */
const LIME = [0, 255, 0];
const BLUE = [0x3d, 0x9b, 0xff];

/** Lime above, and magenta below. */
function flag(side) {
  const png = new PNG({ width: side, height: side });
  for (let pixel = 0; pixel < side * side; pixel++)
    png.data.set(pixel < (side * side) / 2 ? [...LIME, 255] : [255, 0, 255, 255], pixel * 4);
  return PNG.sync.write(png);
}

const asUri = (bytes) => `data:image/png;base64,${bytes.toString("base64")}`;

async function pixelsOf(area, colour) {
  const { data } = PNG.sync.read(await area.screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (colour.every((level, channel) => Math.abs(data[at + channel] - level) < 12)) count++;
  return count;
}

test("a picture dropped on a row shows on the board and the cards, in the side's colour", async ({
  open,
}) => {
  const page = await open("#/mods?ruleset=classic", STILL);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "flag.png", { type: "image/png" }));
      return transfer;
    },
    [...flag(900)],
  );
  await page.getByRole("rowheader", { name: "soldier" }).dispatchEvent("drop", { dataTransfer });
  await page.getByRole("img", { name: "units soldier image" }).waitFor();
  const { image } = JSON.parse((await exported(page)).text).units.soldier;
  expect(PNG.sync.read(Buffer.from(image.split(",")[1], "base64")).width).toBe(192);

  await press(page, "Play");
  await waitForMatch(page);
  const card = page
    .getByRole("button", { name: /soldier/i })
    .locator("img")
    .first();
  await expect.poll(() => pixelsOf(card, LIME)).toBeGreaterThan(100);
  expect(await pixelsOf(card, BLUE)).toBeGreaterThan(100);
  await page.addStyleTag({ content: "img { visibility: hidden }" });
  await expect.poll(() => pixelsOf(page, LIME)).toBeGreaterThan(20);
  expect(await pixelsOf(page, [255, 0, 255])).toBe(0);
});

test("a mod takes in the pictures that are imported with it", async ({ open }) => {
  const page = await open("#/mods", STILL);
  const mod = JSON.stringify({ units: { tank: { image: "art/flag.png" } } });
  await page.locator("input[type=file]").setInputFiles([
    { name: "mod.json", mimeType: "application/json", buffer: Buffer.from(mod) },
    { name: "flag.png", mimeType: "image/png", buffer: flag(32) },
  ]);
  await page.getByRole("img", { name: "units tank image" }).waitFor();
});

test.for([
  ["a path", "art/gone.png", "The file art/gone.png did not come with the mod."],
  ["damage", asUri(Buffer.from("Not a picture")), "is damaged"],
  ["too many pixels", asUri(flag(600)), "600 x 600 pixels, and 512 x 512 is the most"],
])("with %s, the game's own picture stands in", async ([, image, cause], { open }) => {
  const page = await open("#/mods", STILL);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await pick(page, "odd.json", { units: { soldier: { image } } });
  await page.getByLabel("Use odd.json").waitFor();
  await press(page, "Play");
  await page.getByText(cause).waitFor();
  await waitForMatch(page);
  expect(asked.filter((url) => url.includes("gone"))).toEqual([]);
});

const PAINTED = {
  units: { soldier: { image: asUri(flag(32)) } },
  terrain: { forest: { image: asUri(flag(16)) } },
};

async function expectPictures(page) {
  await waitForMatch(page);
  const card = page.getByRole("button", { name: "Recruit Soldier" }).locator("img");
  await expect.poll(() => pixelsOf(card, LIME)).toBeGreaterThan(100);
  await press(page, "How to play");
  const tile = page.getByRole("rowheader", { name: "Forest" }).locator("img");
  await expect.poll(() => pixelsOf(tile, LIME)).toBeGreaterThan(100);
  await page.keyboard.press("Escape");
}

test("pictures beside a served mod show in the help, and travel in a save", async ({ open }) => {
  writeFileSync(join(salient.folder, "flag.png"), flag(32));
  const row = { image: "flag.png" };
  const mod = salient.write("flags.json", { units: { soldier: row }, terrain: { forest: row } });
  const url = await salient.start("play", "--mod", mod);
  const page = await open(`${url}#/play/territory?paused`, QUICK);
  await expectPictures(page);
  await page.keyboard.press("q");
  await page.goto(`${url}#/saves`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const file = await download.path();
  await page.goto("about:blank");

  const other = await open("#/saves", QUICK);
  await other.locator("input[type=file]").setInputFiles(file);
  await expectPictures(other);
});

test("the host's pictures reach a friend online", async ({ open }) => {
  const { url } = await serve(salient, temporaryFolder());
  const host = await open(`${url}#/mods`, QUICK);
  await pick(host, "flags.json", PAINTED);
  await host.getByLabel("Use flags.json").waitFor();
  await host.goto(`${url}#/host/territory`);
  await press(host, "Create the match");
  await host.waitForURL(/#\/join\//);
  const link = host.url();
  await host.goto("about:blank");

  const friend = await open(link, QUICK);
  await friend.getByRole("button", { name: /^Play as/ }).click();
  await expectPictures(friend);
});
