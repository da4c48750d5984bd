import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject } from "vitest";
import { test } from "./testing/harness.ts";
import { serve } from "./testing/serve.ts";
import { QUICK, step, WATCHED_HEX } from "./testing/shell.ts";

const BUDGET = 450_000;

test("the menu and a first Territory match load under 450 kB gzipped", async ({
  open,
  annotate,
}) => {
  // The server sees the workers' requests too.
  const server = await serve(inject("gameFolder"));
  const page = await open(server.url, QUICK);
  await page.getByRole("link", { name: "Quick match" }).click();
  await step(page);
  await server.close();

  const files = [...server.requested];
  const sizes = files.map(
    (file) => gzipSync(readFileSync(join(inject("gameFolder"), file))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  await annotate(`${files.length} files, ${total} bytes`);
  expect(files).toContainEqual(expect.stringContaining("worker"));
  expect(total).toBeLessThan(BUDGET);
});

/** Serves a copy of the build, and visits it until its service worker has kept it. */
async function visitOwnSite({ open, onTestFinished }) {
  const folder = mkdtempSync(join(tmpdir(), "salient-site-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(inject("gameFolder"), folder, { recursive: true });
  const server = await serve(folder);
  const page = await open(server.url, { ...QUICK, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, server, page };
}

/** Turns the site into a later build: every asset has a new name, and the old ones are gone. */
function publishNewBuild(folder) {
  const rename = (text) => text.replace(/(-[\w-]{8})\.(js|css)\b/g, "$1-new.$2");
  const code = readdirSync(folder, { recursive: true }).filter((file) =>
    /\.(html|js|css)$/.test(file),
  );
  for (const file of code) {
    const text = rename(readFileSync(join(folder, file), "utf8"))
      .replace("<title>Salient", "<title>Newer")
      .replace('const BUILD = {"version":"', "$&newer-");
    rmSync(join(folder, file));
    writeFileSync(join(folder, rename(file)), text);
  }
}

test("after one visit another game works offline", async ({ open, onTestFinished }) => {
  const { server, page } = await visitOwnSite({ open, onTestFinished });
  await server.close();
  const offline = await page.context().newPage();
  await offline.goto(server.url + WATCHED_HEX);
  expect((await step(offline, 2)).turnsPlayed).toBe(2);
});

test.for([
  ["answers 503", (response) => response.writeHead(503).end("Down for repairs")],
  ["hangs", () => {}],
])("the kept copy opens when the host %s", async ([, answer], { open, onTestFinished }) => {
  const { server, page } = await visitOwnSite({ open, onTestFinished });
  await server.close();
  const host = createServer((_, response) => answer(response));
  onTestFinished(() => host.close().closeAllConnections());
  await once(host.listen(new URL(server.url).port, "127.0.0.1"), "listening");
  await page.reload();
  await page.getByRole("link", { name: "Quick match" }).waitFor();
});

test("a new build shows at once, spares an open tab, and then replaces the old one", async ({
  open,
  onTestFinished,
}) => {
  const { folder, server, page: oldTab } = await visitOwnSite({ open, onTestFinished });
  const context = oldTab.context();
  publishNewBuild(folder);

  const newTab = await context.newPage();
  await newTab.goto(server.url);
  expect(await newTab.title()).toBe("Newer");
  const isWaiting = async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting);
  await expect.poll(() => newTab.evaluate(isWaiting)).toBe(true);
  await newTab.close();

  await oldTab.evaluate((address) => location.assign(address), WATCHED_HEX);
  expect((await step(oldTab)).turnsPlayed).toBe(1);
  await oldTab.close();

  // Beside the game, so that this page keeps no worker in use.
  const onlooker = await context.newPage();
  await onlooker.route("**/beside", (route) => route.fulfill({ contentType: "text/html" }));
  await onlooker.goto(new URL("/beside", server.url).href);
  await expect
    .poll(() => onlooker.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining("newer-")]);

  await server.close();
  await onlooker.goto(server.url + WATCHED_HEX);
  expect((await step(onlooker)).turnsPlayed).toBe(1);
  expect(await onlooker.locator("script[src]").getAttribute("src")).toContain("-new.js");
});
