import { expect } from "vitest";
import { test } from "./testing/harness.ts";
import { autosaved, QUICK, step, WATCHED_HEX } from "./testing/shell.ts";

test("leaving a match leaves no worker, element or listener behind", async ({ open }) => {
  const page = await open("", QUICK);
  const devtools = await page.context().newCDPSession(page);
  const visit = (hash) => page.evaluate((address) => location.assign(address), hash);
  const playAndLeave = async () => {
    await visit(WATCHED_HEX);
    await step(page);
    await autosaved(page);
    await visit("#/credits");
    await page.waitForFunction(() => document.title.startsWith("Credits"));
    await expect.poll(() => page.workers()).toEqual([]);
  };
  const count = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return nodes + jsEventListeners;
  };

  await playAndLeave();
  const first = await count();
  await playAndLeave();
  await playAndLeave();
  await expect.poll(count).toBeLessThanOrEqual(first);
});
