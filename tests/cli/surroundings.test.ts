// The command in shells that expand nothing, on full disks, and under Ctrl+C.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { copySalient } from "./testing/salient.ts";

const { run, write, folder, script } = copySalient();
const OPENING = write("opening.json", { turns: 0 });
const read = (name) => readFileSync(join(folder, name), "utf8");

describe("wildcards", () => {
  for (const gold of [2, 1]) write(`my mods (old)/${gold}.json`, { rules: { startingGold: gold } });

  test.each(["my mods (old)/*.json", "my*/?.json", join(folder, "my mods (old)/*")])(
    "%s is expanded, in order",
    (pattern) => {
      expect(run("check", pattern).stdout).toMatch(
        /^.*\/1\.json: a valid.*\n.*\/2\.json: a valid.*\n$/,
      );
    },
  );

  test("in --mod too", () => {
    const { stdout } = run("run", "open*.json", "--mod", "my*/*.json", "--json");
    expect(JSON.parse(stdout).players[0].gold).toBe(2);
  });

  test("one that matches nothing is named", () => {
    expect(run("check", "none/*.json")).toMatchObject({
      status: 2,
      stderr: "Cannot read none/*.json: there is no such file or folder.\n",
    });
  });
});

describe.runIf(process.platform === "linux")("output that cannot be written", () => {
  const shell = (line) =>
    spawnSync("sh", ["-c", line.replace("salient", `"${process.execPath}" "${script}"`)], {
      cwd: folder,
      encoding: "utf8",
      timeout: 120_000,
    });
  const SIM = "sim --mode duel --bots easy,easy --games 1";

  test.each([`run ${OPENING}`, `check ${OPENING}`, SIM, "--help", "play --port 0"])(
    "a full disk ends `%s` with one line and status 2",
    (line) => {
      expect(shell(`salient ${line} > /dev/full`)).toMatchObject({
        status: 2,
        stderr: "Cannot write to standard output: the disk is full.\n",
      });
    },
  );

  test("a file that takes only part of the output is noticed", () => {
    expect(shell(`ulimit -f 1; salient run ${OPENING} --json > part.json`)).toMatchObject({
      status: 2,
      stderr: "Cannot write to standard output: the file would be too large.\n",
    });
  });

  test("a full standard error leaves the status as it would be", () => {
    expect(shell("salient dance 2> /dev/full").status).toBe(2);
  });

  test("a report that does not fit leaves the old one, and nothing else", () => {
    write("reports/old.html", "The old report");
    const { status, stderr } = shell(`ulimit -f 1; salient ${SIM} --report reports/old.html`);
    expect([status, stderr]).toEqual([2, expect.stringContaining("Cannot write reports/old.html")]);
    expect(readdirSync(join(folder, "reports"))).toEqual(["old.html"]);
    expect(read("reports/old.html")).toBe("The old report");
  });

  test("a report can go to a pipe, which stays one", () => {
    const { stdout } = shell(`mkfifo pipe; cat pipe & salient ${SIM} --report pipe; wait`);
    expect(stdout).toContain("balance report");
    expect(statSync(join(folder, "pipe")).isFIFO()).toBe(true);
  });
});

test.each([
  ["new.html", undefined],
  ["kept.html", "The old report"],
])("Ctrl+C during sim leaves %s as it was", async (report, before) => {
  if (before) write(report, before);
  const replays = `${report}.games`;
  const args = ["--mode", "duel", "--games", "100000", "--report", report, "--replays", replays];
  const child = spawn(process.execPath, [script, "sim", ...args], { cwd: folder });
  await expect.poll(() => existsSync(join(folder, replays)), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  await once(child, "exit");
  expect(existsSync(join(folder, report)) ? read(report) : undefined).toBe(before);
});

test("an old Node is told which it needs", () => {
  const pretend = 'Object.defineProperty(process.versions, "node", { value: "18.20.4" })';
  const args = ["--import", `data:text/javascript,${pretend}`, script, "fights"];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: "The salient command needs Node 20 or later. This is 18.20.4.\n",
  });
});
