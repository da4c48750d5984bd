// From nothing to a match in a browser: `salient new`, `npm install`, and the project's own scripts.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { beforeAll, expect } from "vitest";
import {
  clickCell,
  expectAccessible,
  state,
  test,
  waitForMatch,
  waitForTurn,
} from "../browser/testing/harness.ts";
import { serve } from "../browser/testing/serve.ts";
import { autosaved, button, QUICK, step } from "../browser/testing/shell.ts";
import { COMMAND_FOLDER } from "../testing/build.ts";
import { createFolder, ENV, run } from "./testing/scratch.ts";

const SALIENT = join(COMMAND_FOLDER, "salient.js");
const parent = createFolder();
const project = join(parent, "My Game");
const VITE = join(project, "node_modules/vite/bin/vite.js");
const npm = (...args) => run(project, "npm", ...args);
const link = (page, name) => page.getByRole("link", { name });

beforeAll(() => {
  run(parent, process.execPath, SALIENT, "new", "My Game");
  npm("install", "--prefer-offline", "--no-audit");
  cpSync(join(import.meta.dirname, "testing/more-games"), join(project, "more-games"), {
    recursive: true,
  });
});

/** Runs a server until the test ends, and gives the first address that it prints. */
async function start(onTestFinished, ...args) {
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(process.execPath, args, { cwd: project, env: ENV, stdio });
  const exit = once(server, "exit");
  onTestFinished(() => server.kill() && exit);
  for await (const line of createInterface(server.stdout)) {
    const [url] = stripVTControlCharacters(line).match(/http:\S+/) ?? [];
    if (url) return server.stdout.resume() && url;
  }
  throw new Error("The server ended without printing its address.");
}

async function serveBuild(onTestFinished, folder) {
  const server = await serve(join(project, folder));
  onTestFinished(server.close);
  return server.url;
}

/** Glides once, and waits for the bot's answer. */
async function glide(page) {
  await waitForTurn(page);
  await clickCell(page, [1, 0]);
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed === 2);
  const { skaters, holes } = await state(page);
  expect(skaters[0]).toEqual([1, 0]);
  expect(holes).toEqual(
    expect.arrayContaining([
      [0, 0],
      [6, 6],
    ]),
  );
}

async function runLab(page) {
  await page.getByText("Lab", { exact: true }).click();
  await page.getByRole("combobox", { name: "Games" }).selectOption("4");
  await button(page, "Run").click();
  await page.getByRole("table", { name: "Wins by bot" }).waitFor();
}

test("the project takes its folder's name, and passes its own tests", () => {
  expect(JSON.parse(readFileSync(join(project, "package.json"))).name).toBe("my-game");
  expect(readdirSync(project)).toContain(".gitignore");
  expect(stripVTControlCharacters(npm("test"))).toMatch(/Tests +4 passed/);
});

test("a folder that holds anything is left as it is", () => {
  const taken = join(parent, "taken");
  mkdirSync(taken);
  writeFileSync(join(taken, "package.json"), "mine");
  const { status, stderr } = spawnSync(process.execPath, [SALIENT, "new", taken]);
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining("it is not empty")]);
  expect(readdirSync(taken)).toEqual(["package.json"]);
});

test("its build has the menu, set-up, a bot in a worker, saves, replays and the lab", async ({
  open,
  onTestFinished,
}) => {
  npm("run", "build");
  const url = await serveBuild(onTestFinished, "dist");
  const page = await open(url, QUICK);
  await page.getByRole("heading", { name: "My games" }).waitFor();
  await link(page, "Custom match").click();
  await page.getByLabel("Size of the lake").waitFor();
  await page.getByRole("button", { name: /^Start/ }).click();
  await glide(page);
  expect(page.workers()).toHaveLength(1);

  await autosaved(page);
  const before = await state(page);
  await page.reload();
  await waitForTurn(page);
  expect(await state(page)).toEqual(before);

  await page.goto(`${url}#/play/thin-ice?seats=easy,hard&setup={"size":4}`);
  await page.getByText("A skater had nowhere to go.").waitFor();
  await page.goto(`${url}#/replays`);
  await button(page, "Watch").click();
  await waitForMatch(page, ({ kind, hasBoard }) => kind === "replay" && hasBoard);

  await page.goto(`${url}#/mods`);
  await runLab(page);
});

test("it plays from the development server", async ({ open, onTestFinished }) => {
  const url = await start(onTestFinished, VITE, "--host", "127.0.0.1", "--port", "0");
  const page = await open(url, QUICK);
  await link(page, "Quick match").click();
  await glide(page);
});

test("with no Vite plug-in, an app has built-in games, a variant and a bare mode", async ({
  open,
  onTestFinished,
}) => {
  run(project, process.execPath, VITE, "build", "more-games", "--base", "./");
  const url = await serveBuild(onTestFinished, "more-games/dist");

  const page = await open(`${url}#/play/land-rush?seed=3&seats=easy,easy&paused`, QUICK);
  await step(page, 3);
  await page.getByRole("dialog").getByText("Orange wins").first().waitFor();

  await page.goto(`${url}#/play/hex?seed=5&seats=easy,normal&paused`);
  await waitForMatch(page, ({ mode, hasBoard }) => mode === "hex" && hasBoard);
  expect((await step(page)).turnsPlayed).toBe(1);

  await page.goto(`${url}#/play/thin-ice`);
  const order = page.getByLabel("Order, as JSON");
  await order.fill('{"order": "glide", "to": [5, 5]}');
  await button(page, "Give order").click();
  await page.getByText("Your skater cannot glide there.").waitFor();
  await expectAccessible(page);
  await order.fill('{"order": "glide", "to": [1, 0]}');
  await button(page, "Give order").click();
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed === 2);
  expect(page.workers()).toEqual([]);

  await page.goto(`${url}#/mods/thin-ice`);
  await runLab(page);
});

test("salient play takes it as a plug-in, beside a bare variant, and no link adds another", async ({
  open,
  onTestFinished,
}) => {
  npm("run", "build:plugin");
  const plugins = ["--plugin", "plugin/game.js", "--plugin", "more-games/land-rush.js"];
  const url = await start(onTestFinished, SALIENT, "play", ...plugins, "--port", "0");
  const page = await open(url, QUICK);
  await link(page, "Quick match").click();
  await glide(page);
  expect(page.workers()).toHaveLength(1);
  await page.goto(`${url}#/mods/thin-ice`);
  await runLab(page);

  await page.goto(`${url}#/play/land-rush?seed=3&seats=easy,easy&paused`);
  expect((await step(page, 3)).outcome).toEqual({ winner: 1, reason: "land-rush" });

  const asked = [];
  page.on("request", (request) => request.isNavigationRequest() || asked.push(request.url()));
  await page.goto(`${url}?plugin=other.js#/play/other.js?plugin=other.js`);
  await page.getByText('There is no game called "other.js".').waitFor();
  expect(asked.filter((address) => address.includes("other"))).toEqual([]);
});

test.for([
  ["our app", []],
  ["its own app", ["--app", "dist"]],
])("two browsers play it online, in %s", async ([, app], { open, onTestFinished }) => {
  for (const script of ["build", "build:plugin"]) npm("run", script);
  const options = ["--plugin", "plugin/game.js", ...app, "--data", "matches", "--port", "0"];
  const host = await open(await start(onTestFinished, SALIENT, "serve", ...options), QUICK);
  await link(host, "Play online").click();
  await link(host, "Host Thin Ice").click();
  await button(host, "Create the match").click();
  const guest = await open(await host.getByLabel("Link to this match").inputValue(), QUICK);
  await button(guest, "Play as Orange").click();
  await waitForTurn(host);
  await clickCell(host, [1, 0]);
  await waitForTurn(guest);
  expect((await state(guest)).skaters[0]).toEqual([1, 0]);
});
