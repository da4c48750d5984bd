import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { playBotMatch } from "@salient/ecs-core";
import { applyMods, loadMode, recordReplay, writeReplay } from "@salient/game";
import { describe, expect, test } from "vitest";
import { copySalient, ROOT } from "./testing/salient.ts";

const { run, write, folder, start } = copySalient();
const json = (...args) => JSON.parse(run(...args, "--json").stdout);

const SHORT = write("short.json", { rules: { turnLimit: 12, mapWidth: 20, mapHeight: 20 } });
const OPENING = write("opening.json", { turns: 0 });
const BAD = write("bad.json", { units: { tank: { hp: -1 } } });

test("--version and each command's --help", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(run("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  for (const command of "play run check sim tournament sweep price fights export replay bench".split(
    " ",
  )) {
    expect(run(command, "--help")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`\n  salient ${command}`),
    });
  }
});

test.each([
  ["run missing.json", "Cannot read missing.json: there is no such file"],
  ["run dist", "it is a folder"],
  ["run", "missing required argument"],
  [`run ${OPENING} ${OPENING} --mod ${BAD}`, "bad.json:1:19: units.tank.hp: Found -1"],
  [`check ${BAD}`, "units.tank.hp"],
  [`play --mod ${BAD}`, "units.tank.hp"],
  [`replay ${BAD}`, "bad.json: The file is not a Salient save or replay"],
  ["sim --games 0", "whole number from 1"],
  ["sim --bots easy,clever", 'no bot "clever"'],
  ["sim --mode hex --bots easy,easy,easy", "Name 2 bots"],
  ["sim --mode chess", "Allowed choices"],
  ["sim --report nowhere/report.html", "Cannot write nowhere/report.html"],
  ["sim --bots ./gone.mjs,easy", "Cannot read ./gone.mjs"],
  [`sim --bots ${BAD},easy`, "is not JavaScript"],
  ["sim --factions red,blue", "Territory has no factions under these rules"],
  [`sim --replays ${BAD}`, "Cannot make the folder bad.json: a file has that name"],
  ["tournament easy", "two bots or more"],
  ["tournament easy hard easy", "easy is entered twice"],
  [`play --replay ${BAD}`, "bad.json: The file is not a Salient save or replay"],
  ["play --app nowhere", "no index.html in nowhere"],
  ["sweep", "required option '--set"],
  ["sweep --set units.tank.cost=cheap", "It must be like"],
  ["sweep --set units.tank.cost=50:30:10", "must go upwards"],
  ["sweep --set units.tank.cost=1:1e9", "100 values at most"],
  ["sweep --mode hex --set rules.turnLimit=5", "is the same for both sides"],
  ["price tnak", 'Did you mean "tank"?'],
  ["bench chess", 'No benchmark has "chess"'],
  [`bench --compare ${BAD}`, "bad.json is not what"],
  ["bench --release elsewhere", "npm run bench"],
  ["export rules", 'no table "rules" with rows'],
  ["sim --ruleset modern", 'Found "modern", but it must be "classic" or "combined-arms"'],
  ["play --ruleset modern", 'Found "modern"'],
  ["fights --mode hex", "no units that cost gold"],
  ["dance", "unknown command"],
])("`salient %s` gives one line and status 2", (line, message) => {
  const { status, stdout, stderr } = run(...line.split(" "));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
});

describe("run", () => {
  test("prints a line for each good scenario, even beside a bad one", () => {
    const { status, stdout } = run(
      "run",
      OPENING,
      "missing.json",
      write("later.json", { turns: 2 }),
      "--json",
    );
    expect(status).toBe(2);
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line).turn),
    ).toEqual([0, 2]);
  });

  test("applies --mod files in order", () => {
    const [first, second] = [1, 2].map((gold) =>
      write(`${gold}.json`, { rules: { startingGold: gold } }),
    );
    expect(json("run", OPENING, "--mod", second, "--mod", first).players[0].gold).toBe(1);
  });

  test("gets a megabyte of output through a pipe", () => {
    const buildings = [0, 1].map((owner) => ({ type: "hq", owner, at: [owner, 0] }));
    const map = Array(1024).fill(".".repeat(1024));
    expect(json("run", write("vast.json", { turns: 0, map, buildings })).map).toEqual(map);
  });
});

describe("sim", () => {
  test("gives the same output on any number of threads", () => {
    const sim = (threads) =>
      run(
        "sim",
        "--bots",
        "normal,easy",
        "--games",
        "5",
        "--mod",
        SHORT,
        "--json",
        "--threads",
        threads,
      );
    const [one, three] = [sim("1"), sim("3")];
    expect(three).toMatchObject({ status: 0, stdout: one.stdout, stderr: "" });
    const { games, wins, draws, turns, ledger } = JSON.parse(one.stdout);
    expect([games, wins[0] + wins[1] + draws]).toEqual([5, 5]);
    expect(turns.max).toBeLessThanOrEqual(12);
    expect(ledger.some(({ spent }) => spent > 0)).toBe(true);
  });

  test.each(["1", "2"])("names a seed with no room for the opening, on %s threads", (threads) => {
    const rules = { mapWidth: 8, mapHeight: 8, hqClearing: 1, turnLimit: 1 };
    const mod = write("crowd.json", { rules: { ...rules, startingUnits: { soldier: 220 } } });
    expect(run("sim", "--mod", mod, "--games", "8", "--threads", threads)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^No match can begin on seed 6\. .*no room.*\n$/),
    });
  });

  test.each([
    ["--mod", SHORT],
    ["--mode", "firefight"],
  ])("seats four bots with %s %s", (...rules) => {
    expect(
      json("sim", "--bots", "easy,easy,easy,easy", "--games", "1", ...rules).winsBySeat,
    ).toHaveLength(4);
  });

  test("writes a report that needs nothing else, and shows a mod's text as text", () => {
    const units = { "<img src=x>": { hp: 5, damage: 1, movement: 1, range: 1, cost: 50 } };
    run(
      "sim",
      "--games",
      "1",
      "--mod",
      SHORT,
      "--mod",
      write("markup.json", { units }),
      "--report",
      "report.html",
    );
    const report = readFileSync(join(folder, "report.html"), "utf8");
    expect(report.match(/<svg/g).length).toBeGreaterThanOrEqual(5);
    expect(report).toContain("&lt;img src=x&gt;");
    expect(report).not.toMatch(/<img|<script|(src|href)="http/);
  });
});

test("--ruleset is under the mods of every command that takes them", () => {
  const named = write("named.json", { ruleset: "combined-arms" });
  const commands = [
    ["run", OPENING, "--json"],
    ["fights", "--gold", "50"],
    ["export", "units"],
    ["sim", "--games", "1", "--mod", SHORT],
  ];
  for (const command of commands) {
    const { status, stdout } = run(...command, "--ruleset", "combined-arms");
    expect([status, stdout]).toEqual([0, run(...command, "--mod", named).stdout]);
    expect(stdout).not.toBe(run(...command).stdout);
  }
  expect(run("check", named, "--ruleset", "classic").status).toBe(2);
});

test("sim gives each bot its faction, in either seat, and notes the first death", () => {
  const factions = { host: { startingUnits: { tank: 30 } }, few: { startingGold: 0 } };
  const mod = write("uneven.json", {
    factions,
    rules: { mapWidth: 16, mapHeight: 16, turnLimit: 60 },
  });
  const summary = json("sim", "--mod", mod, "--factions", "few,host", "--games", "2");
  expect(summary).toMatchObject({ wins: [0, 2], winsBySeat: [1, 1], firstDeath: { games: 2 } });
  const units = summary.ledger.filter(({ table }) => table === "units");
  expect(units.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 2);
});

test("sweep shows a side winning as its gold grows, in JSON and in a report", () => {
  const mod = write("middling.json", {
    rules: { turnLimit: 30, mapWidth: 24, mapHeight: 24, startingGold: 500 },
  });
  const args = ["--set", "rules.startingGold=0,5000", "--games", "4", "--report", "sweep.html"];
  // The lower levels build at a set pace, whatever their gold.
  const { points } = json("sweep", "--mod", mod, "--bots", "hard,hard", ...args);
  expect(points[1].rate - points[0].rate).toBeGreaterThanOrEqual(0.5);
  expect(readFileSync(join(folder, "sweep.html"), "utf8")).toMatch(/<svg.*5000/s);
});

test("price tries a range of costs, and gives a verdict", () => {
  const { status, stdout } = run("price", "tank", "--mod", SHORT, "--games", "1");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ {2}13 .*^ {2}200 .*It costs 50 now\.\n$/ms);
});

test("fights says why a unit or a fight is missing", () => {
  const mod = write("gaps.json", {
    units: { commander: { cost: 0 }, tank: { cost: 20_000 }, artillery: null },
  });
  const { units, margins, notes } = json("fights", "--mod", mod, "--gold", "20");
  expect(margins[units.indexOf("soldier")][units.indexOf("tank")]).toBeNull();
  expect(notes).toEqual([
    "commander is left out: it costs nothing.",
    "soldier did not fight tank: equal gold buys over 2,000 of it.",
  ]);
});

test("an exported table works as a mod", () => {
  const mod = write("cheap.json", { units: { tank: { cost: 7 } } });
  expect(run("export", "units", "--mod", mod, "--out", "units.csv").status).toBe(0);
  expect(run("export", "units", "--mod", "units.csv").stdout).toMatch(/^tank,.*,7,/m);
});

test("bench gives figures with margins, compares them, and leaves targets to the classic rules", () => {
  const bench = ["bench", "combat, 20 front"];
  const before = json(...bench, "--runs", "2");
  const [{ runs, figures }] = before.results;
  expect([runs, figures.every(({ value, spread }) => value > 0 && spread >= 0)]).toEqual([2, true]);
  expect(figures.map(({ label }) => label)).toContain("engine against the fastest scan");

  const options = ["--compare", write("before.json", before), "--report", "bench.html"];
  const { status, stdout } = run(...bench, "--runs", "1", "--ruleset", "combined-arms", ...options);
  expect(status).toBe(0);
  expect(stdout).toMatch(/rules: combined-arms.*no WebAssembly.*rules were classic/s);
  expect(stdout).not.toMatch(/baseline|at least/);
  expect(readFileSync(join(folder, "bench.html"), "utf8")).toContain("combat, 20 front");
});

test("replay verifies a match, and names the first turn that differs", async () => {
  const mode = await loadMode("duel");
  const config = { tables: applyMods(mode, []), setup: {}, seed: 1 };
  const replay = recordReplay(playBotMatch(mode, config, [mode.bots.easy, mode.bots.easy]), [
    "easy",
    "easy",
  ]);
  expect(run("replay", write("good.json", writeReplay(replay)))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`verified after ${replay.turns.length} turns`),
  });
  const altered = { ...replay, turns: replay.turns.with(2, { orders: [] }) };
  expect(run("replay", write("altered.json", writeReplay(altered)))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Turn 3 differs"),
  });
});

test("play needs the built game, serves its folder alone, and says when the port is busy", async () => {
  rmSync(join(folder, "dist/game"), { recursive: true });
  expect(run("play", "--port", "0")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("npm run build"),
  });
  write("dist/game/index.html", "<head></head>The game");
  const url = await start("play");
  expect(await (await fetch(url)).text()).toContain("The game");
  expect((await fetch(`${url}..%2fsalient.js`)).status).toBe(404);
  const { port } = new URL(url);
  expect(run("play", "--port", port)).toMatchObject({
    status: 2,
    stderr: `Port ${port} is already in use. Choose another with --port.\n`,
  });
});
