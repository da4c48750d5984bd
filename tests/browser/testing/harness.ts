import { chromium } from "playwright-core";
import { test as base, expect, inject } from "vitest";

export { expectAccessible } from "./axe.ts";
export { clickCell, locate, state, status, waitForMatch, waitForTurn } from "./match.ts";
export { readPixels } from "./pixels.ts";

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const STILL = { reducedMotion: "reduce" };
/** Drawing in software costs by the pixel. */
export const SMALL = { viewport: { width: 720, height: 480 } };

const FLAGS = ["--disable-quic", "--enable-unsafe-swiftshader", "--mute-audio"];
const PATIENCE_MS = 60_000;
const LOCAL_HOSTS = ["", "127.0.0.1", "localhost", "[::1]"];

export function launchBrowser(executablePath = inject("browserPath"), flags = []) {
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

/**
 * `open(address, options)` gives a page with storage of its own. The address is a hash or a whole URL.
 * The options are Playwright's for a context, and:
 * - `before`, a function that runs in the page ahead of the game;
 * - `allowErrors`, a pattern of the errors that the test expects.
 *
 * Any other console error, page error or request to another host fails the test.
 */
export const test = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = inject("browserPath") ? await launchBrowser() : null;
      await use(browser);
      await browser?.close();
    },
    { scope: "file" },
  ],
  needsBrowser: [
    async ({ skip }, use) => {
      skip(!inject("browserPath"), "there is no browser");
      await use();
    },
    { auto: true },
  ],
  async open({ browser }, use) {
    const contexts = [];
    const faults = [];
    await use(async (address = "", { before, allowErrors, ...options } = {}) => {
      const context = await browser.newContext({ ...DESKTOP, serviceWorkers: "block", ...options });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE_MS);
      watch(context, (fault) => allowErrors?.test(fault) || faults.push(fault));
      if (before) await context.addInitScript(before);
      const page = await context.newPage();
      await page.goto(new URL(address, inject("gameUrl")).href);
      return page;
    });
    const found = [...faults];
    await Promise.all(contexts.map((context) => context.close()));
    expect(found, "errors in the browser").toEqual([]);
  },
});

function watch(context, note) {
  context.on("console", (message) => message.type() === "error" && note(message.text()));
  context.on("weberror", (fault) => note(fault.error().stack ?? String(fault.error())));
  context.on("request", (request) => {
    const { hostname } = new URL(request.url());
    if (!LOCAL_HOSTS.includes(hostname)) note(`A request left the machine: ${request.url()}`);
  });
}
