import { expect } from "vitest";
import { temporaryFolder } from "../../packages/server/src/testing/test-server.ts";
import { copySalient } from "../cli/testing/salient.ts";
import { serve } from "../server/testing/serve.ts";
import {
  clickCell,
  expectAccessible,
  PHONE,
  state,
  status,
  test,
  waitForMatch,
  waitForTurn,
} from "./testing/harness.ts";

const salient = copySalient();
/** Software rendering is slow, so these draw few pixels, and no animations. */
const STILL = { reducedMotion: "reduce", viewport: { width: 900, height: 620 } };

/** One pawn a side, which never misses and falls to the third hit. */
const LANE = {
  mode: "firefight",
  name: "Lane",
  maps: { lane: { name: "Lane", rows: Array(3).fill("....."), spawns: [[[0, 1]], [[4, 1]]] } },
  weapons: Object.fromEntries(
    ["pistol", "rifle", "shotgun"].map((id) => [
      id,
      { accuracy: 0, damage: 1, shots: 1, range: 9 },
    ]),
  ),
  rules: { pawnHealth: 3 },
};

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const presence = (page) => page.locator(".presence");
const endScreen = (page, title) =>
  page.locator(".end-screen").getByRole("heading", { name: title });
const reach = (page, turns) => waitForMatch(page, ({ turnsPlayed }) => turnsPlayed >= turns);

async function createMatch(page) {
  await press(page, "Create the match");
  return page.getByLabel("Link to this match").inputValue();
}

test("as static files, the online entry explains how to start a server", async ({ open }) => {
  const page = await open("", PHONE);
  await page.getByRole("link", { name: "Play online" }).click();
  await page.getByText("npx salient serve").waitFor();
  await expectAccessible(page);
});

test("two browsers finish Territory, through a reload and a drift", async ({ open }) => {
  const server = await serve(salient, temporaryFolder());
  const host = await open(server.url, STILL);
  await host.getByRole("link", { name: "Play online" }).click();
  await host.getByRole("link", { name: "Host Territory" }).waitFor();
  await expectAccessible(host);
  await host.getByRole("link", { name: "Host Territory" }).click();
  await host.getByLabel("Map size").selectOption("24 × 24");
  await host.getByLabel("Turn limit").fill("4");
  await host.getByLabel("Your name").fill("<i>Host</i>");
  await host.getByRole("radio", { name: "Fast" }).click();
  await expectAccessible(host);
  const link = await createMatch(host);
  await expectAccessible(host);

  const guest = await open(link, { ...STILL, ...PHONE });
  await guest.getByText("<i>Host</i>").waitFor();
  await expectAccessible(guest);
  await press(guest, "Play as Orange");
  for (const page of [host, guest]) await waitForTurn(page);

  const army = async (page) => (await state(page)).units.filter(({ owner }) => owner === 0).length;
  const before = await army(guest);
  await host.getByRole("button", { name: "Recruit Soldier" }).click();
  const { pendingOrders } = await waitForMatch(host, (now) => now.pendingOrders.length > 0);
  await press(host, "End turn");
  await presence(guest).getByText("Ready").waitFor();
  await expectAccessible(guest);

  await host.goto("about:blank");
  await presence(guest).getByText("Away", { exact: true }).waitFor();
  await host.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type === "turn" && message.status.turn === 3) message.turn.dice[0] ^= 1;
      socket.send(JSON.stringify(message));
    });
  });
  await host.goto(link);
  expect(await waitForTurn(host)).toMatchObject({ viewer: 0, pendingOrders });
  await presence(guest).getByText("Away", { exact: true }).waitFor({ state: "detached" });
  await press(guest, "End turn");
  await reach(guest, 1);
  expect(await army(guest)).toBe(before + 1);

  const warning = host.getByText("drifted from the server's at turn 2").waitFor();
  const withoutEndTurn = guest.locator(".territory-shop", { hasNotText: "End turn" }).waitFor();
  await guest.keyboard.press("Space");
  await Promise.all([warning, withoutEndTurn]);
  const { hash, outcome } = await server.seatAt(link.split("/").at(-1)).read("?turn=5");
  for (const [player, page] of [host, guest].entries()) {
    await endScreen(page, outcome.winner === player ? "Victory" : "Defeat").waitFor();
    expect(await status(page)).toMatchObject({ hash, turnsPlayed: 4 });
  }
});

test("two browsers finish a modded Firefight, through a server's crash", async ({ open }) => {
  const data = temporaryFolder();
  const server = await serve(salient, data);
  const options = { ...STILL, allowErrors: /WebSocket connection/ };
  const host = await open(`${server.url}#/mods/firefight`, options);
  const file = { name: "lane.json", mimeType: "application/json" };
  await host
    .locator("input[type=file]")
    .setInputFiles({ ...file, buffer: Buffer.from(JSON.stringify(LANE)) });
  await host.getByText("Lane", { exact: true }).first().waitFor();
  await host.goto(`${server.url}#/host/firefight`);
  await host.getByRole("radio", { name: "Lane" }).check();
  const link = await createMatch(host);
  const guest = await open(link, options);
  await guest.getByText("Mods: Lane").waitFor();
  await press(guest, "Play as Orange");

  async function fire(page, at) {
    await waitForTurn(page);
    await clickCell(page, at);
    await waitForMatch(page, ({ pendingOrders }) => pendingOrders.length === 1);
    await press(page, "End round");
  }
  await fire(host, [4, 1]);
  await fire(guest, [0, 1]);
  await reach(host, 1);
  await fire(host, [4, 1]);
  await presence(guest).getByText("Ready").waitFor();
  expect((await state(guest)).pawns).toMatchObject([{ health: 2, plan: null }, { health: 2 }]);

  await server.stop("SIGKILL");
  await presence(guest).getByText("The connection is lost.").waitFor();
  expect((await status(guest)).canOrder).toBe(false);
  await expectAccessible(guest);
  await serve(salient, data, server.port);
  await fire(guest, [0, 1]);

  const spectator = await open(link, { ...options, ...PHONE });
  expect(await reach(spectator, 2)).toMatchObject({ viewer: null, canOrder: false });
  await presence(host).getByText("1 watching").waitFor();
  await fire(host, [4, 1]);
  await waitForTurn(guest);
  await press(guest, "End round");
  await endScreen(host, "Victory").waitFor();
  await endScreen(guest, "Defeat").waitFor();
  await endScreen(spectator, "Blue wins").waitFor();
  expect((await status(guest)).hash).toBe((await status(host)).hash);
  await press(guest, "Watch the replay");
  await waitForMatch(guest, ({ kind }) => kind === "replay");
});

test("a second tab takes the other seat of a timed duel", async ({ open }) => {
  const { url } = await serve(salient, temporaryFolder());
  const first = await open(`${url}#/host/duel`, { ...STILL, reducedMotion: "no-preference" });
  await first.getByRole("radio", { name: "2 min" }).click();
  await createMatch(first);
  const opening = first.context().waitForEvent("page");
  await first.getByRole("link", { name: "Take it in a new tab" }).click();
  const second = await opening;
  await press(second, "Play as Player 2");

  await first.getByRole("button", { name: /Kilnhorn/ }).click();
  await second.getByRole("button", { name: /Mossback/ }).click();
  await press(second, "Start the clock");
  await first.getByRole("timer").waitFor();
  await second.reload();
  expect(await reach(second, 2)).toMatchObject({ viewer: 1, canOrder: false });
  expect(await waitForTurn(first)).toMatchObject({ viewer: 0, turnsPlayed: 2 });

  await second.goto(`${url}#/online`);
  await second.getByRole("link", { name: "Return" }).last().waitFor();
  await expectAccessible(second);
  await presence(first).getByText("Away", { exact: true }).waitFor();
  await second.getByRole("link", { name: "Return" }).first().click();
  expect(await reach(second, 2)).toMatchObject({ viewer: 1 });
});

test("the tab says whose turn it is in Hex Battle", async ({ open }) => {
  const server = await serve(salient, temporaryFolder());
  const setup = { walls: 0, red: [{ at: [2, 4], hp: 1 }], blue: [{ at: [6, 4] }] };
  const { body } = await server.call("POST", "/matches", { body: { mode: "hex", setup } });
  const pages = [];
  for (const side of ["Red", "Blue"]) {
    pages.push(await open(`${server.url}#/join/${body.id}`, STILL));
    await press(pages.at(-1), `Play as ${side}`);
  }
  const [red, blue] = pages;
  const titles = expect.poll(() => Promise.all(pages.map((page) => page.title())));
  const [called, waiting] = ["Your turn · Hex Battle · Salient", "Hex Battle · Salient"];
  await titles.toEqual([called, waiting]);
  await waitForTurn(red);
  await clickCell(red, [2, 4]);
  await clickCell(red, [4, 4]);
  await press(red, "End turn");
  await titles.toEqual([waiting, called]);

  await blue.reload();
  await waitForTurn(blue);
  for (const x of [6, 5, 4]) await clickCell(blue, [x, 4]);
  await endScreen(red, "Defeat").waitFor();
  await endScreen(blue, "Victory").waitFor();
  await titles.toEqual([waiting, waiting]);
});
