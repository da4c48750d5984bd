// Prints what each kind of edit costs the page's thread on a generated map of a given side. It counts
// the thread's own time, so neither a busy machine nor drawing in software is in the figures.
import { chromium } from "playwright-core";
import { GAME_FOLDER } from "../../testing/build.ts";
import { findBrowser } from "./find-browser.ts";
import { serve } from "./serve.ts";

const ROUNDS = 9;
const [side = "256"] = process.argv.slice(2);

const server = await serve(GAME_FOLDER);
const browser = await chromium.launch({
  executablePath: findBrowser(),
  args: ["--enable-unsafe-swiftshader"],
});
const page = await browser.newPage({
  viewport: { width: 1366, height: 768 },
  serviceWorkers: "block",
});
const devTools = await page.context().newCDPSession(page);
await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const nextFrame = () =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
const costs = new Map();

async function threadMs() {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
}

/** The input, its frame, and the check of the file that follows within half a second. */
async function measure(name, act) {
  const start = await threadMs();
  await act();
  await nextFrame();
  await page.waitForTimeout(500);
  costs.set(name, [...(costs.get(name) ?? []), (await threadMs()) - start]);
}

async function edit(view) {
  for (let round = 0; round < ROUNDS; round++) {
    const y = 200 + 40 * round;
    await press("Brush");
    await page.mouse.move(400, y);
    await page.mouse.down();
    await page.waitForTimeout(500);
    await measure(`${view}: a move of the brush`, () => page.mouse.move(500, y));
    await measure(`${view}: the end of a stroke`, () => page.mouse.up());
    await measure(`${view}: undo`, () => page.keyboard.press("Control+z"));
  }
}

await page.goto(`${server.url}#/editor`);
await page.getByLabel("Width").fill(side);
await page.getByLabel("Height").fill(side);
await press("Generate another");
await press("Create");
await page.locator(".editor-marks").waitFor();
await edit("whole map");
for (let step = 0; step < 7; step++) await press("Zoom in");
await edit("close up");
await press("Mission");
await page.getByLabel("Briefing").focus();
for (const key of "x".repeat(ROUNDS))
  await measure("a key in the briefing", () => page.keyboard.press(key));
await browser.close();
await server.close();

for (const [name, all] of costs) {
  const sorted = all.toSorted((a, b) => a - b).map(Math.round);
  console.log(`${name.padEnd(36)} median ${sorted[all.length >> 1]} ms, worst ${sorted.at(-1)} ms`);
}
