// The bundled command in a process of its own, with its real workers.
import { execFile } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { runLoad } from "../../benchmarks/src/server/load.ts";
import { ok, refusal } from "../../packages/server/src/testing/api-client.ts";
import { FIELD, FIRE, RANGE } from "../../packages/server/src/testing/positions.ts";
import { eventually } from "../../packages/server/src/testing/socket-client.ts";
import { temporaryFolder } from "../../packages/server/src/testing/test-server.ts";
import { writePlugins } from "../cli/testing/plugins.ts";
import { copySalient, ROOT } from "../cli/testing/salient.ts";
import { serve } from "./testing/serve.ts";

const salient = copySalient();
salient.write("dist/game/index.html", "<head></head><body>The game</body>");

const ENDLESS = `
  import coins from "./coins.mjs";
  const wait = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  export default { ...coins, id: "endless", systems: [wait] };`;

test("serves the game and its API's document on loopback, and stops cleanly", async () => {
  const { url, call, stop } = await serve(salient, temporaryFolder());
  expect(new URL(url).hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toMatch(/<meta name="salient-server".*The game/);
  expect((await fetch(url)).headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  salient.write("dist/game/index.html", "<head></head><body>A new build</body>");
  expect(await (await fetch(url)).text()).toContain("A new build");
  expect(ok(await call("GET", "/openapi.json")).openapi).toBe("3.1.0");
  if (process.platform !== "win32") expect(await stop("SIGTERM")).toEqual([0, null]);
});

test("an asset is kept for good, and a missing one is not", async () => {
  const { url } = await serve(salient, temporaryFolder());
  const fetchAsset = async () => {
    const { status, headers } = await fetch(`${url}assets/late.js`);
    return [status, headers.get("Cache-Control")];
  };
  expect(await fetchAsset()).toEqual([404, "no-cache"]);
  salient.write("dist/game/assets/late.js", "");
  expect(await fetchAsset()).toEqual([200, "max-age=31536000, immutable"]);
});

test("a turn that never ends holds up no other match, and its own can be read", async () => {
  await writePlugins(salient);
  const plugin = salient.write("endless.mjs", ENDLESS);
  const { host } = await serve(
    salient,
    temporaryFolder(),
    0,
    "--plugin",
    join(salient.folder, plugin),
  );
  const stuck = await host({ mode: "endless" });
  stuck.players[0].end(1).catch(() => {});
  await eventually(async () => (await stuck.spectator.read()).seats[0].isReady).toBe(true);
  const mods = [{ rules: { roundLimit: 999 } }];
  const { players } = await host({ ...RANGE, mods, seats: ["human", "easy"] });
  ok(await players[0].end(1));
  expect((await players[0].read("?turn=2")).turn).toBe(2);
  expect(await stuck.spectator.read()).toMatchObject({ turn: 1, isStalled: false });
  expect((await stuck.spectator.replay()).turns).toEqual([]);
});

test("links use the address that --url gives", async () => {
  const args = ["--data", temporaryFolder(), "--url", "https://play.example/salient"];
  const page = await (await fetch(await salient.start("serve", ...args))).text();
  expect(page).toContain('content="https://play.example/salient/"');
});

test("a busy port or an unusable data folder is one line", async () => {
  const data = temporaryFolder();
  const { port } = await serve(salient, data);
  expect(salient.run("serve", "--data", data, "--port", "0")).toMatchObject({
    status: 2,
    stderr: `Cannot keep matches in ${data}: another server is using it.\n`,
  });
  expect(salient.run("serve", "--data", temporaryFolder(), "--port", String(port))).toMatchObject({
    status: 2,
    stderr: `Port ${port} is already in use. Choose another with --port.\n`,
  });
  expect(salient.run("serve", "--data", salient.write("taken", ""), "--port", "0")).toMatchObject({
    status: 2,
    stderr: "Cannot keep matches in taken: a file has that name.\n",
  });
});

test("the example bot of the docs plays a whole match, whose replay the command accepts", async () => {
  const { url, seatAt } = await serve(salient, temporaryFolder());
  const [, code] = readFileSync(join(ROOT, "docs/server.md"), "utf8").match(/^```js\n(.*?)^```/ms);
  const bot = join(salient.folder, salient.write("bot.mjs", code));
  const { stdout } = await promisify(execFile)(process.execPath, [bot, url]);
  const [, id] = stdout.match(/^Match (\w+) ended in round \d+: {"winner":/);
  const replay = await seatAt(id).replay();
  const players = replay.turns.flatMap(({ orders }) => orders.map(({ player }) => player));
  expect(new Set(players)).toEqual(new Set([0, 1]));
  expect(salient.run("replay", salient.write("match.json", replay)).status).toBe(0);
});

test("the largest map that the rules allow is refused without being made", async () => {
  const { call } = await serve(salient, temporaryFolder());
  const body = { mode: "territory", setup: { size: [1024, 1024] } };
  expect(await call("POST", "/matches", { body })).toEqual(
    refusal(422, "match-too-large", /1048576 tiles/),
  );
});

test("after kill -9 in mid-play and a torn write, every match goes on", async () => {
  const data = temporaryFolder();
  const first = await serve(salient, data);
  const versusBot = await first.host({ ...FIELD, seats: ["human", "easy"] });
  ok(await versusBot.players[0].end(1));
  const botMatch = await versusBot.players[0].read("?turn=2");
  const matches = [await first.host(RANGE), await first.host(RANGE), await first.host(RANGE)];

  // Every request of a turn, each with an order that no other turn has.
  const aim = (turn) => ({ ...FIRE, at: [8, 2 + turn / 1000] });
  const steps = (players, turn) => [
    () => players[0].post("orders", { id: "shot", turn, orders: [aim(turn)] }),
    ...players.map((player) => () => player.end(turn)),
  ];
  const acknowledged = matches.map(() => 0);
  const playing = matches.map(async ({ players }, index) => {
    for (;;) {
      const done = acknowledged[index];
      const answer = await steps(players, Math.floor(done / 3) + 1)
        [done % 3]()
        .catch(() => null);
      if (answer?.status !== 200) return;
      acknowledged[index]++;
    }
  });
  await eventually(() => Math.min(...acknowledged)).toBeGreaterThan(9);
  await first.stop("SIGKILL");
  await Promise.all(playing);
  appendFileSync(join(data, `${matches[0].id}.journal`), '1a2b3c4d [{"type":"comm');

  const second = await serve(salient, data);
  for (const [index, { id, players: old }] of matches.entries()) {
    const players = old.map(({ token }) => second.seatAt(id, token));
    const turn = Math.floor(acknowledged[index] / 3) + 1;
    // Only what was never acknowledged is sent again.
    for (const step of steps(players, turn).slice(acknowledged[index] % 3)) ok(await step());
    const { turns } = await players[0].replay();
    expect(turns.map(({ orders }) => orders)).toEqual(
      Array.from({ length: turn }, (_, each) => [{ player: 0, order: aim(each + 1) }]),
    );
  }
  const seat = second.seatAt(versusBot.id, versusBot.players[0].token);
  expect(await seat.read()).toEqual(botMatch);
  ok(await seat.end(2));
  expect((await seat.read("?turn=3")).turn).toBe(3);
});

test.each([false, true])(
  "the load benchmark loses no order to a fast clock (fog: %s)",
  async (fog) => {
    const { url } = await serve(salient, temporaryFolder());
    const result = await runLoad(url, { matches: 3, seconds: 2, turnMs: 100, orderMs: 30, fog });
    expect(result).toMatchObject({ lost: 0, repeated: 0, drifts: 0 });
    expect(result.acknowledged).toBeGreaterThan(0);
  },
);
