import { MODE_IDS } from "@salient/game";
import { expect, vi } from "vitest";
import { test } from "./testing/harness.ts";
import { growthBetween, measureHoldings } from "./testing/holdings.ts";
import { autosaved, step } from "./testing/shell.ts";

const TINY = { viewport: { width: 480, height: 360 }, reducedMotion: "reduce" };
const SMALL_SETUPS = { territory: { size: [10, 10] } };
const MATCHES = 50;
/** Each game's first matches load its code and fill its caches. */
const WARM_UP = 2 * MODE_IDS.length;
/** The tab's history and the browser's own records grow a little. */
const BYTES_PER_MATCH = 20_000;

async function playAndLeave(page, mode) {
  const visit = (hash) => page.evaluate((address) => location.assign(address), hash);
  const setup = JSON.stringify(SMALL_SETUPS[mode] ?? {});
  await visit(
    `#/play/${mode}?${new URLSearchParams({ seed: 5, seats: "easy,easy", setup })}&paused`,
  );
  await step(page);
  await autosaved(page);
  await visit("#/credits");
  await page.waitForFunction(() => document.title.startsWith("Credits"));
  await expect.poll(() => page.workers()).toEqual([]);
}

test("starting and leaving 50 matches across the modes leaks nothing", {
  timeout: 900_000,
}, async ({ open }) => {
  const page = await open("", TINY);
  let warm;
  for (let played = 0; played < MATCHES; played++) {
    if (played === WARM_UP) warm = await measureHoldings(page);
    await playAndLeave(page, MODE_IDS[played % MODE_IDS.length]);
  }
  // The last match's autosave may still be on its way.
  await vi.waitFor(async () => {
    const now = await measureHoldings(page);
    expect(growthBetween(warm, now)).toEqual({});
    expect(now.bytes - warm.bytes).toBeLessThan((MATCHES - WARM_UP) * BYTES_PER_MATCH);
  }, 120_000);
});

test("the same measures find a leak that is planted", async ({ open }) => {
  const page = await open("", { ...TINY, before: forgetToRemoveListeners });
  await playAndLeave(page, "territory");
  const before = await measureHoldings(page);
  await playAndLeave(page, "territory");
  const after = await measureHoldings(page);
  expect(Object.keys(growthBetween(before, after))).toEqual(
    expect.arrayContaining([
      "listeners",
      "nodes",
      "WebGL2RenderingContext",
      "WebGLTexture",
      "Worker",
      "Int32Array",
    ]),
  );
  expect(after.bytes - before.bytes).toBeGreaterThan(BYTES_PER_MATCH);
});

/** Listeners on the window hold each texture with its context, and each snapshot with its worker. */
function forgetToRemoveListeners() {
  const keep = (...things) => addEventListener("online", () => things);
  const { createTexture } = WebGL2RenderingContext.prototype;
  const { postMessage } = Worker.prototype;
  WebGL2RenderingContext.prototype.createTexture = function () {
    const texture = createTexture.call(this);
    keep(this, texture);
    return texture;
  };
  Worker.prototype.postMessage = function (...message) {
    keep(this, message);
    postMessage.apply(this, message);
  };
}
