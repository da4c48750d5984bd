import { beforeAll, expect, test } from "vitest";
import { writePlugins } from "./testing/plugins.ts";
import { copySalient } from "./testing/salient.ts";

const salient = copySalient();
const { run, write, start } = salient;
beforeAll(() => writePlugins(salient));

const COINS = ["--plugin", "coins.mjs"];
const TWIN = ["--plugin", "twin.mjs"];
const SHORT = { rules: { turnLimit: 30, mapWidth: 20, mapHeight: 20 } };

function json(...args) {
  const { status, stdout, stderr } = run(...args, "--json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("run and check read its mods and scenarios", () => {
  const mod = write("big.json", { mode: "coins", rules: { heap: 40 } });
  const orders = [{ turn: 1, player: 0, order: "take", count: 3 }];
  const scenario = write("one.json", { mode: "coins", turns: 1, orders });
  expect(json("run", scenario, "--mod", mod, ...COINS).heap).toBe(37);
  expect(run("check", mod, ...COINS).stdout).toBe("big.json: a valid Coins mod.\n");
  expect(run("check", mod)).toMatchObject({ status: 2 });
});

test("an InputError from its own copy of the library is bad input, on any thread", () => {
  const scenario = write("bare.json", { mode: "coins", gone: 10 });
  expect(run("check", scenario, ...COINS)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bare.json:1:\d+: gone: .*No coin is left.\n$/),
  });
  expect(run("sim", "--games", "20", "--threads", "2", ...COINS)).toMatchObject({
    status: 2,
    stderr: "No match can begin on seed 13. That is unlucky.\n",
  });
});

test("sim plays it on threads, and replay verifies the games", () => {
  const args = ["--bots", "hard,greedy", "--games", "4", "--threads", "2", "--replays", "games"];
  expect(json("sim", ...args, ...COINS)).toMatchObject({ mode: "coins", wins: [4, 0] });
  expect(run("replay", "games/*", ...COINS).stdout.match(/verified/g)).toHaveLength(4);
  expect(run("replay", "games/*").stderr).toContain('There is no mode "coins"');
});

test("a tournament enters all its levels, or a bot of one's own", () => {
  const names = (...bots) =>
    json("tournament", ...bots, "--games", "2", ...COINS).standings.map(({ bot }) => bot);
  expect(names().sort()).toEqual(["easy", "greedy", "hard", "normal"]);
  const copycat = write(
    "copy.mjs",
    "export default { decide: (t) => t.mode.bots.hard.decide(t) };",
  );
  expect(names("easy", copycat)).toEqual(["copy.mjs", "easy"]);
});

test("Territory from another copy of the libraries plays as the command's own does", () => {
  const sim = (mod, bots, ...more) =>
    json("sim", "--mod", mod, "--bots", bots, "--games", "2", "--threads", "2", ...more);
  const mod = write("short.json", SHORT);
  const { ledger, wins } = sim(mod, "hard,easy");
  const twinMod = write("short-twin.json", { mode: "twin", ...SHORT });
  expect(sim(twinMod, "hard,easy", ...TWIN)).toMatchObject({ mode: "twin", ledger, wins });
  expect(json("fights", "--gold", "50", ...TWIN)).toEqual(json("fights", "--gold", "50"));

  const code =
    'import { territoryMode } from "@salient/game"; export default territoryMode.bots.hard;';
  const borrowed = `${write("borrowed.mjs", code)},easy`;
  expect(sim(mod, borrowed, "--time-limit", "30000")).toMatchObject({ ledger, wins });
});

test("serve hosts it, with bots that think on its threads", async () => {
  const url = await start("serve", "--data", "matches", ...COINS);
  const post = (path, body) =>
    fetch(`${url}api/matches${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
  const refused = await post("", { mode: "coins", seed: 1, setup: { gone: 10 } });
  expect([refused.status, await refused.text()]).toEqual([422, expect.stringContaining("No coin")]);
  expect((await post("", { mode: "coins", seed: 1, seats: ["hard", "human"] })).status).toBe(201);
  expect((await post("", { mode: "./twin.mjs" })).status).toBe(400);
});

test("play serves the files that it imports, and no others", async () => {
  const url = await start("play", ...COINS);
  const get = (path) => fetch(new URL(path, url));
  expect(await (await get("")).text()).toContain("[&quot;plugins/0-coins.mjs&quot;]");
  const code = await (await get("plugins/0-coins.mjs")).text();
  const imports = Array.from(code.matchAll(/ from "(.*)"/g), ([, path]) => `plugins/${path}`);
  expect(imports).toHaveLength(3);
  for (const path of imports) {
    expect((await get(path)).headers.get("Content-Type")).toContain("javascript");
  }
  for (const path of ["plugins/twin.mjs", "plugins/..%2ftwin.mjs", "twin.mjs"]) {
    expect((await get(path)).status).toBe(404);
  }
});

test("--app serves a built app of one's own, which serve tells of itself", async () => {
  write("site/index.html", "<head></head>My app");
  const url = await start("serve", "--data", "others", "--app", "site", ...COINS);
  expect(await (await fetch(url)).text()).toMatch(/<meta name="salient-server".*My app/);
});

test.each([
  ["gone.mjs", null, "Cannot read gone.mjs: there is no such file or folder."],
  ["none.mjs", "export const mode = {};", "Its default export must be a mode"],
  ["half.mjs", 'export default { id: "half", name: "Half" };', "Its mode lacks turns, "],
  ["throws.mjs", 'throw new Error("Oops");', "Cannot load the plug-in throws.mjs. Oops"],
  ["same.mjs", 'export { territoryMode as default } from "@salient/game";', "a built-in mode's"],
  ["again.mjs", 'export { default } from "./coins.mjs";', "that of coins.mjs already"],
])("%s gives one line and status 2", (name, code, message) => {
  if (code) write(name, code);
  const { status, stderr } = run("fights", ...COINS, "--plugin", name);
  expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
});
