import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { beforeAll, expect } from "vitest";
import { readPixels, test } from "./testing/harness.ts";

const SMALL_WINDOW = { viewport: { width: 640, height: 480 } };
const BANDS = {
  map: Array(12).fill("~~~~....ffff...."),
  buildings: [
    { type: "hq", owner: 0, at: [5, 0] },
    { type: "hq", owner: 1, at: [15, 0] },
  ],
  units: [{ type: "tank", owner: 1, at: [13, 7] }],
};

let address = "";

beforeAll(async () => {
  const root = fileURLToPath(new URL("testing/board-page", import.meta.url));
  const outDir = mkdtempSync(join(tmpdir(), "salient-board-"));
  const config = { root, configFile: false, logLevel: "error", build: { outDir } } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  address = `http://127.0.0.1:${server.httpServer.address().port}/`;
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true, force: true });
  };
});

async function openBoard(open, setup, { units = 0, ...options } = {}) {
  const page = await open(address, { ...SMALL_WINDOW, ...options });
  await page.evaluate((plan) => globalThis.openBoard(...plan), [setup, units]);
  return page;
}

function openField(side) {
  const buildings = [0, 1].map((owner) => ({
    type: "hq",
    owner,
    at: [side / 2, owner * (side - 1)],
  }));
  return { map: Array(side).fill(".".repeat(side)), buildings };
}

const middleOf = (page, cell) => page.evaluate((at) => board.clientOf(at), cell);

function nameColour([red, green, blue]) {
  if (red + green + blue < 60) return "blank";
  if (blue > green && blue > red + 40) return "blue";
  if (red > green + 40) return "orange";
  if (green > red && green > blue) return green > 150 ? "light green" : "dark green";
  return "other";
}

/** The name of each cell's mean colour. */
async function coloursAt(page, cells) {
  const pixels = await readPixels(page);
  const points = await Promise.all(cells.map((cell) => middleOf(page, cell)));
  return points.map(({ x, y }) => {
    const around = [-3, 0, 3].flatMap((dx) =>
      [-3, 0, 3].map((dy) => pixels.at({ x: x + dx, y: y + dy })),
    );
    return nameColour(
      [0, 1, 2].map((i) => around.reduce((sum, rgb) => sum + rgb[i], 0) / around.length),
    );
  });
}

async function expectBands(page) {
  const colours = await coloursAt(page, [
    [1, 9],
    [6, 9],
    [9, 9],
    [13, 7],
  ]);
  expect(colours).toEqual(["blue", "light green", "dark green", "orange"]);
}

test("terrain and pieces are drawn, and again after the graphics context is lost", async ({
  open,
}) => {
  const page = await openBoard(open, BANDS);
  expect(await page.evaluate(() => board.stage.hasWebGL)).toBe(true);
  await expectBands(page);

  await page.evaluate(async () => {
    const { canvas } = board.stage;
    const next = (name) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await next("webglcontextlost");
    board.show(match.world);
    board.stage.draw();
    control.restoreContext();
    await next("webglcontextrestored");
    await new Promise(requestAnimationFrame);
  });
  await expectBands(page);
});

test("the board draws without WebGL, and so does a crowd", async ({ open }) => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  };
  const page = await openBoard(open, BANDS, { before });
  expect(await page.evaluate(() => board.stage.hasWebGL)).toBe(false);
  await expectBands(page);

  await page.evaluate(() => board.destroy());
  await page.evaluate((setup) => globalThis.openBoard(setup, 5000), openField(24));
  expect(await coloursAt(page, [[4, 18]])).toEqual(["orange"]);
});

test.for([1, 1.5, 3])(
  "a click hits the piece that is drawn under it, at pixel ratio %d",
  async (deviceScaleFactor, { open }) => {
    const page = await openBoard(open, BANDS, { deviceScaleFactor });
    for (const tileSize of [36, 57, 112]) {
      await page.evaluate((size) => board.centreOn([12, 6], size), tileSize);
      expect(
        await coloursAt(page, [
          [13, 7],
          [13, 6],
        ]),
      ).toEqual(["orange", "light green"]);
      const { x, y } = await middleOf(page, [13, 7]);
      for (const step of [-0.45, 0.45, 0.55])
        await page.mouse.click(x + step * tileSize, y + step * tileSize);
      const heard = await page.evaluate(() => heard.splice(0));
      expect(heard.map(([, cell]) => cell)).toEqual([
        [13, 7],
        [13, 7],
        [14, 8],
      ]);
    }
  },
);

test("a left drag draws a box, a right drag pans, and neither is a click", async ({ open }) => {
  const page = await openBoard(open, BANDS);
  await page.evaluate(() => board.centreOn([8, 6], 60));
  const [from, to] = [await middleOf(page, [9, 7]), await middleOf(page, [7, 6])];
  for (const button of ["left", "right"]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down({ button });
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up({ button });
  }
  await page.mouse.click(to.x, to.y, { button: "right" });
  expect(await page.evaluate(() => heard)).toEqual([
    ["box", [7, 6], [9, 7]],
    ["right", [9, 7]],
  ]);
});

test("fingers tap, press, pan and pinch, and the keyboard picks a cell", async ({ open }) => {
  const page = await openBoard(open, BANDS, { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  await page.evaluate(() => board.centreOn([8, 6], 50));
  const { x, y } = await middleOf(page, [8, 6]);

  // Sent together, so that a busy machine cannot stretch the tap into a long press.
  await Promise.all([touch("touchStart", { x, y }), touch("touchEnd")]);
  await touch("touchStart", { x: x + 50, y });
  await page.waitForFunction(() => heard.length === 2);
  await touch("touchEnd");
  await page.keyboard.press("Tab");
  await page.locator("canvas").press("ArrowUp");
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => heard)).toEqual([
    ["click", [8, 6]],
    ["long", [9, 6]],
    ["key", [8, 5]],
  ]);

  await touch("touchStart", { x, y });
  for (const step of [20, 40, 60]) await touch("touchMove", { x: x + step, y });
  await touch("touchEnd");
  await expect.poll(async () => (await middleOf(page, [8, 6])).x).toBeGreaterThan(x + 30);

  const apart = (gap) => [
    { x: x - gap, y },
    { x: x + gap, y },
  ];
  await touch("touchStart", ...apart(40));
  for (const gap of [50, 60, 70, 80, 90]) await touch("touchMove", ...apart(gap));
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => board.tileSize)).toBeGreaterThan(65);
  expect(await page.evaluate(() => heard.filter(([kind]) => kind === "click").length)).toBe(1);
});

test("a tile layer draws more tiles than 16-bit indices can number", async ({ open }) => {
  // Each tile of the stripes takes three pictures, so the plains below begin after some 24,000.
  const { map, buildings } = openField(100);
  const page = await openBoard(open, { map: map.fill("~s".repeat(50), 1, 80), buildings });
  expect(await coloursAt(page, [[90, 95]])).toEqual(["light green"]);
});

test("a turn can be cut short, after which the board rests and can be destroyed", async ({
  open,
}) => {
  const page = await openBoard(open, BANDS);
  await page.evaluate(async () => {
    match.submit(1, { order: "move", from: [13, 7], to: [13, 9] });
    const playing = board.playTurn(match.world, match.endTurn({ events: true }).events, 1e9);
    board.stage.draw();
    board.finishTurn();
    await playing;
  });
  expect(
    await coloursAt(page, [
      [13, 7],
      [13, 9],
    ]),
  ).toEqual(["light green", "orange"]);

  const after = await page.evaluate(async () => {
    const { frames } = board.stage.stats;
    for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
    const idleFrames = board.stage.stats.frames - frames;
    const gl = board.stage.canvas.getContext("webgl2");
    board.destroy();
    return {
      idleFrames,
      isFreed: gl.isContextLost(),
      canvases: document.querySelectorAll("canvas").length,
    };
  });
  expect(after).toEqual({ idleFrames: 0, isFreed: true, canvases: 0 });
});

test.for([
  [40, 16_000],
  [256, 100_000],
])(
  "a map %d tiles across with %d units is drawn whole in 20 calls or fewer",
  async ([side, units], { open }) => {
    const page = await openBoard(open, openField(side), { units: units - 20 });
    const { drawCalls } = await page.evaluate(() => board.stage.stats);
    expect(drawCalls).toBeGreaterThan(0);
    expect(drawCalls).toBeLessThanOrEqual(20);
    const [near, far] = [3, side - 4];
    const corners = await coloursAt(page, [
      [near, near],
      [far, near],
      [near, far],
      [far, far],
    ]);
    expect(corners).not.toContain("blank");
    expect(corners[0]).not.toBe(corners[3]);
  },
);

test("terrain that changes in a match is drawn anew", async ({ open }) => {
  const page = await openBoard(open, BANDS);
  expect(await coloursAt(page, [[6, 8]])).toEqual(["light green"]);
  await page.evaluate(() => {
    const { world } = match;
    const water = world.rules.terrain.findIndex(({ id }) => id === "water");
    for (const y of [7, 8, 9]) for (const x of [5, 6, 7]) setTerrain(world, y * 16 + x, water);
    board.show(world);
    board.stage.draw();
  });
  expect(await coloursAt(page, [[6, 8]])).toEqual(["blue"]);
});

test("on a trackpad two fingers pan and a pinch zooms in full, while a wheel still zooms", async ({
  open,
}) => {
  const page = await openBoard(open, openField(40));
  await page.evaluate(() => board.centreOn([20, 20], 80));
  const input = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  // The events carry their own times, so that a slow machine cannot break a gesture in two.
  const gesture = async (deltas, modifiers = 0) => {
    timestamp += 1;
    for (const deltaY of deltas) {
      const wheel = { type: "mouseWheel", x: 320, y: 240, deltaX: 0, deltaY };
      await input.send("Input.dispatchMouseEvent", { ...wheel, modifiers, timestamp });
    }
  };
  const view = () =>
    page.evaluate(() => [board.tileSize, board.clientOf([20, 20]).y].map(Math.round));
  const [, top] = await view();
  await gesture([2, 18, 40]);
  await expect.poll(view).toEqual([80, top - 60]);
  const CONTROL = 2;
  await gesture(Array(7).fill((100 * Math.LN2) / 7), CONTROL);
  await expect.poll(async () => (await view())[0]).toBe(40);
  await gesture([-100]);
  await expect.poll(async () => (await view())[0]).toBeGreaterThan(44);
});
