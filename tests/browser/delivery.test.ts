import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject } from "vitest";
import { test } from "./testing/harness.ts";
import { serve } from "./testing/serve.ts";
import { QUICK, step, WATCHED_HEX } from "./testing/shell.ts";

const BUDGET = 400_000;

test("the menu and a first Territory match load under 400 kB gzipped", async ({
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
  expect(files).toContainEqual(expect.stringContaining("bot-worker"));
  expect(total).toBeLessThan(BUDGET);
});

test("after one visit another game works offline, and an update needs only a reload", async ({
  open,
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "salient-site-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(inject("gameFolder"), folder, { recursive: true });
  const server = await serve(folder);
  const page = await open(server.url, { ...QUICK, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<title>Salient", "<title>Newer"));
  await page.reload();
  expect(await page.title()).toBe("Newer");

  await server.close();
  const offline = await page.context().newPage();
  await offline.goto(server.url + WATCHED_HEX);
  expect((await step(offline, 2)).turnsPlayed).toBe(2);
});
