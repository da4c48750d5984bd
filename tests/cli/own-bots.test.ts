import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readRecord } from "@salient/game";
import { describe, expect, test } from "vitest";
import { copySalient, ROOT } from "./testing/salient.ts";

const { run, write, folder, script, start } = copySalient();
const read = (name) => readFileSync(join(folder, name), "utf8");

const TURNS = 6;
const SHORT = write("short.json", { rules: { turnLimit: TURNS, mapWidth: 20, mapHeight: 20 } });

function json(...args) {
  const { status, stdout, stderr } = run(...args, "--mod", SHORT, "--json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** A bot that recruits a soldier in each turn, after it has run `first`. */
const recruit = (first) => `
  const at = view.buildings.find((b) => b.type === "hq" && b.owner === player).at;
  const orders = [{ order: "recruit", type: "soldier", at }];
  ${first};
  return { orders, memory: (memory ?? 0) + 1 };`;

const KINDS = {
  file: (name, first) =>
    write(
      `${name}.mjs`,
      `export default { async decide({ mode, world, player, memory, tables }) {
        const [view, turn] = [mode.describe(world, player), world.turnsPlayed + 1];
        ${recruit(first)}
      } };`,
    ),
  program: (name, first) =>
    `cmd:"${process.execPath}" ${write(
      `${name}.mjs`,
      `import { createInterface } from "node:readline";
      const decide = async ({ view, turn, player, memory, seed, tables }) => { ${recruit(first)} };
      for await (const line of createInterface(process.stdin)) {
        console.log(JSON.stringify(await decide(JSON.parse(line))));
      }`,
    )}`,
};

/** One game against easy: the bot's faults, and the turns in which its orders were played. */
async function play(bot, ...options) {
  const args = ["--bots", `it=${bot},easy`, "--games", "1", "--replays", "one", ...options];
  const { faults = [] } = json("sim", ...args);
  const { record } = await readRecord(read("one/it-vs-easy-seed-1.replay.json"));
  const played = record.turns.flatMap(({ orders }, index) =>
    orders.some(({ player }) => player === 0) ? [index + 1] : [],
  );
  return { faults: faults.filter(({ bot }) => bot === "it"), played };
}

function isRunning(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

describe.each(Object.entries(KINDS))("a %s", (kind, make) => {
  // Far longer than a turn of these bots takes, even on a busy machine.
  const LIMIT = ["--time-limit", "2000"];

  test("is told the tables, with the mods applied", async () => {
    const bot = make("reads", `if (tables.rules.turnLimit !== ${TURNS}) return null`);
    expect((await play(bot, ...LIMIT)).faults).toEqual([]);
  });

  test.each([
    ["throws", 'throw new Error("Oops")', "error", /Oops \(throws.mjs:\d+\)|status 1/],
    ["exits", "process.exit(7)", "error", /status 7/],
    ["loops", "for (;;);", "timeout", /2000 ms/],
    ["rambles", 'return "hello"', "bad-reply", /hello/],
    ["forgets", "return", "bad-reply", /undefined/],
    ["misspells", 'orders[0].order = "moev"', "bad-order", /malformed/],
    ["cheats", 'orders[0].type = "dragon"', "bad-order", /dragon/],
  ])("that %s in turn 3 loses that turn alone", async (name, fault, faultKind, reason) => {
    const check = "if (turn === 6 && memory < 4) return null";
    const bot = make(name, `${check}; if (turn === 3) { ${fault} }`);
    expect(await play(bot, ...LIMIT)).toEqual({
      faults: [
        {
          bot: "it",
          kind: faultKind,
          count: 1,
          seed: 1,
          turn: 3,
          reason: expect.stringMatching(reason),
        },
      ],
      played: [1, 2, 4, 5, 6],
    });
  });

  test("that keeps failing leaves the game, and the summary says so", () => {
    const bots = `${make("quits", "process.exit(1)")},easy`;
    const { status, stdout } = run("sim", "--bots", bots, "--games", "2", "--mod", SHORT);
    expect(status).toBe(0);
    expect(stdout).toContain(
      "Lost orders\n  quits.mjs threw or crashed 6 times, first in turn 1 on seed 1: It exited with status 1.\n  quits.mjs sat out a turn 6 times, first in turn 4",
    );
  });

  test("that prints as it thinks does not spoil the command's output", async () => {
    const { faults, played } = await play(make("chats", 'if (turn === 2) console.log("Hm")'));
    expect(played).toEqual(kind === "file" ? [1, 2, 3, 4, 5, 6] : [1, 3, 4, 5, 6]);
    expect(faults.map(({ reason }) => reason)).toEqual(
      kind === "file" ? [] : [expect.stringContaining("`Hm`")],
    );
  });

  test("plays the same games on any number of threads, with chance and state of its own", () => {
    const chance = kind === "file" ? "Math.floor(Math.random() * 9)" : "seed";
    const bot = make(
      "dice",
      `globalThis.n = (globalThis.n ?? 0) + ${chance}; orders[0].count = 1 + n % 4`,
    );
    const sim = (threads) =>
      json("sim", "--bots", `${bot},easy`, "--games", "3", "--threads", threads);
    expect(sim("2")).toEqual(sim("1"));
  });

  test.runIf(process.platform !== "win32").each(["1", "2"])(
    "does not outlive Ctrl+C, on %s threads",
    async (threads) => {
      const note = `${kind}-${threads}.pid`;
      const hang = `(await import("node:fs")).writeFileSync("${note}", String(process.pid)); for (;;);`;
      const args = ["sim", "--bots", `${make("stuck", hang)},easy`, "--time-limit", "600000"];
      const child = spawn(process.execPath, [script, ...args, "--threads", threads], {
        cwd: folder,
      });
      const pid = () => (existsSync(join(folder, note)) ? read(note) : "");
      await expect.poll(pid, { timeout: 60_000 }).toMatch(/\d/);
      expect(isRunning(pid())).toBe(true);
      child.kill("SIGINT");
      expect(await once(child, "exit")).toEqual([130, null]);
      await expect.poll(() => isRunning(pid()), { timeout: 10_000 }).toBe(false);
    },
  );
});

test("a bot sees its own units' goals, and not the enemy's", async () => {
  const spy = KINDS.file(
    "spy",
    `const { Unit, Owner } = world.components;
    const withGoals = (mine) => world.units().filter((u) => (Owner.player[u] === player) === mine && Unit.goal[u]);
    if (turn === 1) orders.push({ order: "move", units: view.units.flatMap((u) => u.id ?? []), to: view.units.find((u) => !u.id).at });
    if (turn === 2 && withGoals(true).length === 0) throw new Error("It cannot see its own.");
    if (withGoals(false).length > 0) throw new Error("It sees the enemy's.")`,
  );
  const { faults } = json("sim", "--bots", `${spy},${spy}`, "--games", "1");
  expect(faults).toBeUndefined();
});

test.each([
  [write("empty.mjs", "export const bot = {};"), "Its default export must be a bot"],
  [write("typo.mjs", "export default {"), "`node typo.mjs` shows where"],
  [write("needy.mjs", 'import "no-such-package";'), "Cannot find package 'no-such-package'"],
  ["cmd:no-such-program", "its program was not found"],
  ["hard=empty.mjs", 'The name "hard" is taken'],
])("%s ends the run with status 2", (bot, message) => {
  expect(run("sim", "--bots", `${bot},easy`, "--games", "2")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a tournament's pairs score as sim says, and its replays name the bots", async () => {
  KINDS.file("v1/bot", "");
  KINDS.file("v2/bot", "return { orders: [] }");
  const args = ["tournament", "v?/bot.mjs", "normal", "--games", "2"];
  const summary = json(...args, "--threads", "2", "--replays", "all");
  expect(json(...args, "--threads", "1")).toEqual(summary);

  const rank = (name) => summary.standings.findIndex(({ bot }) => bot === name);
  const { wins, draws } = json("sim", "--bots", "v2/bot.mjs,normal", "--games", "2");
  expect(summary.scores[rank("normal")][rank("v2/bot.mjs")]).toBe(wins[1] + draws / 2);

  expect(readdirSync(join(folder, "all"))).toHaveLength(6);
  expect(run("replay", "all/*").status).toBe(0);
  const { record } = await readRecord(read("all/normal-vs-v2_bot.mjs-seed-2.replay.json"));
  expect(record.seats).toEqual(["normal", "v2/bot.mjs"]);
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.runIf(hasPython || process.env.CI)("docs/own-bot.md works as it is written", async () => {
  const page = readFileSync(join(ROOT, "docs/own-bot.md"), "utf8");
  for (const [, name, code] of page.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms)) write(name, code);
  const commands = Array.from(page.matchAll(/^salient (.*)$/gm), ([, line]) =>
    line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', "")),
  );
  const [inJavaScript, inPython, rated] = commands.slice(0, -1).map((args) => {
    const { status, stdout, stderr } = run(...args, "--time-limit", "30000");
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).not.toMatch(/^ {2}rush.* first in turn/m);
    return stdout.replace(/ +/g, " ");
  });
  expect(inPython).toBe(inJavaScript.replaceAll("rush.mjs", "rush.py"));
  expect(inJavaScript).toMatch(/units\.tank [1-9]/);
  expect(rated).toMatch(/\d rush\.py \d+ \d+ to \d+/);

  const url = await start(...commands.at(-1));
  const served = await (await fetch(new URL("served.replay.json", url))).json();
  expect(served.seats).toEqual(["rush.mjs", "normal"]);
});
