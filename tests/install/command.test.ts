// The root package, as `npm pack` makes it and `npm install` lays it out, away from the checkout.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playBotMatch } from "@salient/ecs-core";
import { applyMods, loadMode, recordReplay, writeReplay } from "@salient/game";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { test as browserTest } from "../browser/testing/harness.ts";
import { QUICK, step } from "../browser/testing/shell.ts";
import { createFolder, ENV, ROOT, run } from "./testing/scratch.ts";

const project = createFolder();
const installed = join(project, "node_modules/salient");
const read = (file) => readFileSync(join(installed, file), "utf8");
const script = join(installed, "packages/cli/dist/salient.js");
const salient = (...args) => run(project, process.execPath, script, ...args);
const BLITZ = join(installed, "mods/blitz.json");

beforeAll(() => {
  const [{ filename }] = JSON.parse(run(project, "npm", "pack", ROOT, "--json"));
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", "--offline", "--no-audit", `./${filename}`);
});

/** Starts a server that stops with the test, and gives its URL. */
async function start(...args) {
  const server = spawn(process.execPath, [script, ...args, "--port", "0"], {
    cwd: project,
    env: ENV,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(server, "exit");
  onTestFinished(() => server.kill() && exit);
  const [line] = await Promise.race([once(server.stdout, "data"), exit]);
  return String(line).match(/http:\S+/)[0];
}

function fail(...args) {
  const { status, stderr } = spawnSync(process.execPath, [script, ...args], { cwd: project });
  return { status, lines: String(stderr).trimEnd().split("\n") };
}

test("npm links the command, which needs no other package", () => {
  const manifest = JSON.parse(read("package.json"));
  expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual([]);
  const version = run(project, "npm", "exec", "--offline", "--", "salient", "--version");
  expect(version.trim()).toBe(manifest.version);
});

test("it carries the licences of what it bundles", () => {
  expect(read("LICENSE")).toContain("MIT");
  expect(read("CREDITS.md")).toContain("game-icons.net");
  expect(read("packages/cli/dist/licences.txt")).toMatch(/## bitecs.*## commander.*## hono/s);
  expect(read("packages/cli/dist/game/licences.txt")).toMatch(/## pixi\.js.*Open Font License/s);
});

test.each(["play", "run", "check", "sim", "fights", "replay", "serve"])("%s has help", (name) => {
  expect(salient(name, "--help")).toMatch(new RegExp(`^Usage: salient ${name} .*Examples?:`, "s"));
});

test.each(["run", "check", "replay"])("%s names a missing file in one line", (name) => {
  expect(fail(name, "gone.json")).toEqual({
    status: 2,
    lines: [expect.stringContaining("gone.json")],
  });
});

test("check reads a mod, and run plays a scenario under it", () => {
  expect(salient("check", BLITZ)).toContain("blitz.json");
  writeFileSync(join(project, "idle.json"), '{ "turns": 3 }');
  expect(JSON.parse(salient("run", "idle.json", "--mod", BLITZ, "--json")).turn).toBe(3);
});

test("sim plays on threads, and writes its report", () => {
  const options = "--mode duel --bots easy,easy --games 8 --threads 2 --report lab.html --json";
  const { wins, draws } = JSON.parse(salient("sim", ...options.split(" ")));
  expect(wins[0] + wins[1] + draws).toBe(8);
  expect(readFileSync(join(project, "lab.html"), "utf8")).toContain("<svg");
});

test("replay agrees with a match that was recorded from the source", async () => {
  const mode = await loadMode("hex");
  const config = { tables: applyMods(mode, []), setup: mode.schemas.setup.parse({}), seed: 2 };
  const match = playBotMatch(mode, config, [mode.bots.easy, mode.bots.easy]);
  writeFileSync(join(project, "hex.json"), writeReplay(recordReplay(match, ["easy", "easy"])));
  const verdict = JSON.parse(salient("replay", "hex.json", "--json"));
  expect(verdict).toMatchObject({ ok: true, hash: match.hash() });
});

test("serve hosts a match, and a second server says that the port is busy", async () => {
  const url = await start("serve", "--data", "matches");
  const created = await fetch(`${url}api/matches`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ mode: "hex" }),
  });
  expect(created.status, await created.text()).toBe(201);
  expect(await (await fetch(url)).text()).toContain("<title>Salient");

  const { port } = new URL(url);
  const busy = { status: 2, lines: [expect.stringContaining(`Port ${port} is already in use`)] };
  expect(fail("serve", "--data", "others", "--port", port)).toEqual(busy);
  expect(fail("play", "--port", port)).toEqual(busy);
});

browserTest("play serves a game that a browser plays", async ({ open }) => {
  const page = await open(await start("play"), QUICK);
  await page.getByRole("link", { name: "Quick match" }).click();
  const { mode, turnsPlayed } = await step(page, 2);
  expect(mode).toBe("territory");
  expect(turnsPlayed).toBeGreaterThanOrEqual(2);
});
