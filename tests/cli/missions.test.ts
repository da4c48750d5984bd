import { expect, test } from "vitest";
import { copySalient } from "./testing/salient.ts";

const { run, write } = copySalient();
const json = (...args) => JSON.parse(run(...args, "--json").stdout);

/** Player 1 wins by walking to the hill, which its bot does and a side without one does not. */
const hill = {
  map: ["............"],
  victory: false,
  turnLimit: 8,
  units: [{ type: "soldier", owner: 1, at: [11, 0] }],
  objectives: [{ id: "hill", player: 1, text: "Go", done: { holds: { player: 1, at: [5, 0] } } }],
  bots: [{ player: 1, stance: "pursue", objective: "hill" }],
  orders: [{ turn: 1, player: 0, order: "hold", from: [0, 0] }],
};
const HILL = write("hill.json", hill);
const SEATED = write("seated.json", { ...hill, seats: ["human", "easy"] });
const WON = { turn: 2, result: { winner: 1, reason: "objective" }, rejected: [{ index: 0 }] };

test("run plays the bots that --bots or the seats name, beside the scripted orders", () => {
  const still = json("run", HILL);
  expect(still.result).toEqual({ winner: null, reason: "turn-limit" });
  expect(json("run", HILL, "--bots", "none,hard")).toMatchObject(WON);
  expect(json("run", SEATED)).toMatchObject(WON);
  expect(json("run", SEATED, "--bots", "none,none")).toEqual(still);
});

test("run takes a bot of one's own, and stops after the scenario's turns", () => {
  const order = JSON.stringify({ order: "move", from: [11, 0], to: [0, 0] });
  write("walker.mjs", `export default { decide: () => ({ orders: [${order}], memory: null }) };`);
  const args = ["--bots", "none,./walker.mjs", "--time-limit", "60000"];
  const output = json("run", write("one.json", { ...hill, turns: 1 }), ...args);
  expect(output).toMatchObject({ turn: 1, units: [{ at: [8, 0] }] });
});

test("sim plays a scenario, and swaps the seats unless they are to be kept", () => {
  const sim = (...args) => json("sim", ...args, "--games", "4", "--threads", "1");
  expect(sim(HILL, "--bots", "easy,hard")).toMatchObject({ wins: [2, 2], winsBySeat: [0, 4] });
  expect(sim(HILL, "--bots", "easy,hard", "--keep-seats").wins).toEqual([0, 4]);
  expect(sim(SEATED)).toMatchObject({ bots: ["normal", "easy"], wins: [0, 4] });
});

test.each([
  [`run ${HILL} --bots easy`, "The scenario has 2 players. Name 2 bots."],
  [`play ${write("broken.json", { triggers: [{ when: {} }] })}`, "broken.json:1:"],
])("`salient %s` is refused", (line, message) => {
  const { status, stderr } = run(...line.split(" "));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
