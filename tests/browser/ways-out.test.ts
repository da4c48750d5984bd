// Every match can be brought to an end, as two friends would do it.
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
import { button, chooseFromGameMenu, QUICK } from "./testing/shell.ts";

const salient = copySalient();
const endScreen = (page) => page.locator(".end-screen");
const verdict = (page, name) => endScreen(page).getByRole("heading", { name }).waitFor();

async function resign(page) {
  await chooseFromGameMenu(page, "Resign");
  await page
    .getByRole("dialog", { name: "Resign?" })
    .getByRole("button", { name: "Resign" })
    .click();
}

/** Ann and Bob each take a seat of a new match, in a browser of their own. */
async function meet(open, body, { flags = [], bob: bobsBrowser, ...options } = {}) {
  const data = temporaryFolder();
  const server = await serve(salient, data, 0, ...flags);
  const { id } = (await server.call("POST", "/matches", { body })).body;
  const link = `${server.url}#/join/${id}`;
  const pages = [];
  for (const name of ["Ann", "Bob"]) {
    const page = await open(link, { ...QUICK, ...options, ...(name === "Bob" && bobsBrowser) });
    await page.getByLabel("Your name").fill(name);
    await page
      .getByRole("button", { name: /^Play as/ })
      .first()
      .click();
    await page.getByText(`You (${name})`).waitFor();
    pages.push(page);
  }
  return { server, data, id, link, ann: pages[0], bob: pages[1] };
}

for (const mode of ["territory", "hex", "firefight", "duel", "campaign"]) {
  test(`a local match of ${mode} is resigned, and its replay says so`, async ({ open }) => {
    const page = await open(`#/play/${mode}?seed=1&seats=human,easy`, QUICK);
    await waitForTurn(page);
    await resign(page);
    await verdict(page, "Defeat");
    await endScreen(page)
      .getByText(/^[\w ]+ resigned\.$/)
      .waitFor();
    const { turnsPlayed, hash } = await status(page);
    await button(page, "Watch the replay").click();
    await waitForMatch(page, ({ kind }) => kind === "replay");
    await page.getByRole("slider").fill(String(turnsPlayed));
    await page.locator(".replay-outcome").getByText("resigned.").waitFor();
    expect((await status(page)).hash).toBe(hash);
  });
}

test("friends talk, take a round back, resign, and swap sides", async ({ open }) => {
  const { ann, bob, id } = await meet(open, { mode: "firefight" }, { bob: PHONE });
  await waitForTurn(ann);
  await button(ann, "Chat").click();
  await ann.keyboard.type("<b>hi</b> z ");
  await ann.keyboard.press("Enter");
  await button(bob, "Chat (1)").click();
  await bob.getByRole("log").getByText("<b>hi</b> z").waitFor();
  await expectAccessible(bob);
  await ann.keyboard.press("Escape");
  await button(bob, "Close the chat").click();

  await button(ann, "End round").click();
  await bob.locator(".presence").getByText("Ready").waitFor();
  await button(ann, "Change my orders").click();
  await bob.locator(".presence").getByText("Ready").waitFor({ state: "detached" });
  await waitForTurn(ann);

  await resign(bob);
  await verdict(ann, "Victory");
  await endScreen(ann).getByText("Bob resigned.").waitFor();
  await endScreen(bob).getByText("You resigned.").waitFor();
  await endScreen(bob).getByText("Ann · winner").waitFor();
  await endScreen(bob).getByRole("button", { name: "Offer a rematch" }).click();
  await endScreen(bob).getByRole("button", { name: "Rematch: waiting for Ann" }).waitFor();
  await endScreen(ann).getByRole("button", { name: "Accept a rematch with Bob" }).click();
  for (const [viewer, page] of [bob, ann].entries()) {
    await expect.poll(() => page.url()).toMatch(new RegExp(`join/(?!${id})\\w+\\?seat=${viewer}$`));
    await expect
      .poll(() => status(page).catch(() => null))
      .toMatchObject({ viewer, turnsPlayed: 0, canOrder: true });
  }
});

test("a friend who stays away loses, and finds the replay on coming back", async ({ open }) => {
  const { server, ann, bob } = await meet(open, { mode: "firefight" }, { flags: ["--grace", "8"] });
  await bob.goto(`${server.url}#/online`);
  await bob.getByText("against Ann").waitFor();
  await bob.getByText(/Your turn · Turn 1/).waitFor();
  await expectAccessible(bob);
  await bob.goto("about:blank");
  await waitForTurn(ann);
  await button(ann, "End round").click();
  await button(ann, "Go on without Bob").click();
  await expectAccessible(ann);
  await button(ann, "Claim the win").click();
  await endScreen(ann).getByText("Bob left, and did not come back.").waitFor();
  for (const page of [bob, ann]) {
    await page.goto(`${server.url}#/replays`);
    await page.getByText("Ann v Bob").waitFor();
    await page.reload();
    await expect.poll(() => page.getByText("Ann wins").count()).toBe(1);
  }
});

test("a bot takes an empty seat, whose holder can then only watch", async ({ open }) => {
  const { ann, bob, link } = await meet(open, { mode: "firefight" }, { flags: ["--grace", "1"] });
  await bob.goto("about:blank");
  await waitForTurn(ann);
  await button(ann, "End round").click();
  await button(ann, "Go on without Bob").click();
  await button(ann, "Give it to a bot").click();
  await waitForMatch(ann, ({ turnsPlayed }) => turnsPlayed === 1);
  await bob.goto(link);
  await bob.getByText("You no longer hold a seat").waitFor();
  expect(await waitForMatch(bob)).toMatchObject({ viewer: null, turnsPlayed: 1 });
});

test("a team that is out of a Firefight for three is told so", async ({ open }) => {
  const { ann, bob } = await meet(open, { mode: "firefight", seats: ["human", "human", "easy"] });
  await resign(bob);
  await ann.locator(".presence").getByText("Resigned").waitFor();
  await button(ann, "End round").click();
  await bob.getByText("Your team is out.").waitFor();
  expect(await waitForTurn(ann)).toMatchObject({ turnsPlayed: 1 });
});

test("a lobby is cancelled or filled, and a seat moves to another browser", async ({ open }) => {
  const { url } = await serve(salient, temporaryFolder());
  const host = await open(url, QUICK);
  async function create() {
    await host.goto(`${url}#/host/hex`);
    await button(host, "Create the match").click();
    return host.getByLabel("Link to this match").inputValue();
  }
  const guest = await open(await create(), QUICK);
  await guest.getByText("You are invited").waitFor();
  await button(host, "Cancel the match").click();
  await guest.getByText("The match has been cancelled.").waitFor();
  await host.getByRole("heading", { name: "Play online" }).waitFor();
  expect(await host.getByText("Your matches").count()).toBe(0);

  await create();
  await host.getByText("Move your seat to another browser").click();
  await expectAccessible(host);
  await guest.goto(await host.getByLabel("Link to your seat").inputValue());
  await button(guest, "Give it to a bot").click();
  expect(await waitForTurn(guest)).toMatchObject({ viewer: 0 });
  expect(guest.url()).not.toContain("token");
});

test("a page that opens while the server is down waits for it", async ({ open }) => {
  const allowErrors = /WebSocket connection|ERR_CONNECTION_REFUSED/;
  const { server, data, link, ann, bob } = await meet(open, { mode: "hex" }, { allowErrors });
  await bob.goto("about:blank");
  await ann.goto(`${server.url}#/`);
  await server.stop("SIGTERM");
  await ann.goto(link);
  await ann.getByText("The server cannot be reached.").waitFor();
  await serve(salient, data, server.port);
  expect(await waitForTurn(ann)).toMatchObject({ viewer: 0 });
});

test("a duellist whose time runs out is told that a creature was picked", async ({ open }) => {
  const { ann } = await meet(open, { mode: "duel", turnMs: 1000, isPaused: true });
  await button(ann, "Start the clock").click();
  await ann.getByText("Your time ran out. A creature was picked for you.").waitFor();
});

test("under fog each friend has their own army alone, until the end", async ({ open }) => {
  const { ann, bob } = await meet(open, { mode: "territory", seed: 1, setup: { fog: true } });
  const owners = async (page) => [...new Set((await state(page)).units.map(({ owner }) => owner))];
  await waitForTurn(ann);
  await ann.getByRole("button", { name: "Recruit Soldier" }).click();
  for (const page of [ann, bob]) await button(page, "End turn").click();
  for (const [player, page] of [ann, bob].entries()) {
    await waitForMatch(page, ({ turnsPlayed, canOrder }) => turnsPlayed === 1 && canOrder);
    expect(await owners(page)).toEqual([player]);
  }
  await resign(bob);
  await verdict(ann, "Victory");
  expect(await owners(ann)).toHaveLength(2);
  await button(ann, "Watch the replay").click();
  await waitForMatch(ann, ({ kind }) => kind === "replay");
});

test("two allies under fog mark a place, resign, play again and watch as any side", async ({
  open,
}) => {
  const { server, ann, bob } = await meet(open, {
    mode: "territory",
    seed: 1,
    seats: ["human", "easy", "human", "easy"],
    setup: { fog: true, players: [0, 1, 0, 1].map((team) => ({ team })) },
  });
  const owners = async () =>
    [...new Set((await state(ann)).units.map(({ owner }) => owner))].sort();
  for (const page of [ann, bob]) await waitForTurn(page);
  await ann.keyboard.press("Shift+J");
  await clickCell(ann, (await state(ann)).buildings.find(({ owner }) => owner === 0).at);
  await button(bob, "Blue marked a place").waitFor();

  await resign(ann);
  await resign(bob);
  await endScreen(ann).getByText("You and Bob resigned.").waitFor();
  await endScreen(bob).getByText("Ann and you resigned.").waitFor();
  await endScreen(ann).getByRole("button", { name: "Offer a rematch" }).click();
  await endScreen(bob).getByRole("button", { name: "Accept a rematch with Ann" }).click();
  await waitForMatch(ann, ({ viewer, canOrder }) => viewer === 1 && canOrder);
  await waitForMatch(bob, ({ viewer, canOrder }) => viewer === 3 && canOrder);
  await bob.goto(`${server.url}#/online`);
  await bob.getByText("Territory with Ann against Easy bot, Easy bot").waitFor();

  await ann.goto(`${server.url}#/replays`);
  await ann.getByText("Ann + Bob v easy bot + easy bot").waitFor();
  await button(ann, "Watch").click();
  await waitForMatch(ann, ({ kind, hasBoard }) => kind === "replay" && hasBoard);
  await ann.getByRole("slider").fill("0");
  for (const [label, seen] of [
    ["As Blue", [0, 2]],
    ["As Orange", [1, 3]],
    ["All sides", [0, 1, 2, 3]],
  ]) {
    await ann.getByLabel("Whose view").selectOption({ label });
    await expect.poll(owners).toEqual(seen);
  }
  await ann.setViewportSize({ width: 1100, height: 600 });
  const name = ann.getByRole("list", { name: "Territory" }).getByText("Orange + Yellow");
  expect(await name.evaluate((label) => getComputedStyle(label).clipPath)).toBe("none");
});
