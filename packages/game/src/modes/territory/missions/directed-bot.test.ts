import { playBotMatch } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { territoryMode as mode } from "../mode.ts";
import { newMatch, piece, soldiers } from "../testing/battle.ts";
import { on } from "./testing/mission.ts";

const STILL = { decide: () => ({ orders: [], memory: null }) };
const MAP = Array.from({ length: 12 }, () => ".".repeat(30));
const HQS = [piece("hq", 0, [0, 0]), piece("hq", 1, [29, 11])];

/** Player 1's bot against a side that stands still. No order of the bot's may be refused. */
function play({ turns = 12, buildings = HQS, ...setup }) {
  const { config } = newMatch({ map: MAP, victory: false, turnLimit: turns, buildings, ...setup });
  const { world } = playBotMatch(mode, config, [STILL, mode.bots.hard], {
    onTurn: (_, { refused }) => expect(refused).toEqual([]),
  });
  const position = mode.describe(world);
  const tiles = (owner) => [
    ...new Set(position.units.filter((unit) => unit.owner === owner).map(({ at }) => `${at}`)),
  ];
  return { ...position, outcome: world.outcome, tiles };
}

const army = soldiers(1, [27, 10], 8);
const guard = { player: 1, stance: "guard", at: [20, 2] };

test("guards go to their place, and turn out only for those who come near", () => {
  const units = [army, soldiers(0, [17, 2]), soldiers(0, [10, 8])];
  const mod = { buildings: { hq: { income: 0 } } };
  const end = play({ mod, units, bots: [guard] });
  expect([end.tiles(0), end.tiles(1)]).toEqual([["10,8"], ["20,2"]]);
});

test("a stance for named units leaves the rest, and the gold, to the bot", () => {
  const end = play({
    players: [{}, { gold: 300 }],
    units: [{ ...army, name: "watch" }, soldiers(1, [28, 11], 3)],
    bots: [{ ...guard, named: "watch" }],
  });
  expect(end.units.filter(({ at }) => `${at}` === "20,2")).toHaveLength(8);
  expect(end.players[1].gold).toBeLessThan(300);
});

test("an idle bot does nothing until it is told otherwise", () => {
  const setup = {
    players: [{}, { gold: 300 }],
    units: [army],
    bots: [{ player: 1, stance: "idle" }],
  };
  expect(play(setup).units.map(({ at }) => `${at}`)).toEqual(new Array(8).fill("27,10"));
  const triggers = [on({ turn: 3 }, [{ tell: guard }])];
  expect(play({ ...setup, triggers }).tiles(1)).toContain("20,2");
});

test("a side without an HQ raids: it takes towns and razes towers", () => {
  const end = play({
    turns: 25,
    buildings: [HQS[0], piece("residential", 0, [20, 9]), piece("tower", 0, [12, 9])],
    units: [army, piece("tank", 1, [28, 10], { count: 2 })],
  });
  const outposts = end.buildings.filter(({ type }) => type !== "hq");
  expect(outposts).toMatchObject([{ type: "residential", owner: 1 }]);
});

test("a bot pursues its own objective, or spoils the enemy's", () => {
  const bots = [{ player: 1, stance: "pursue", objective: "goal" }];
  const hill = { player: 1, done: { holds: { player: 1, at: [14, 1], turns: 2 } } };
  const envoy = { player: 0, failed: { lost: "envoy" } };
  for (const objective of [hill, envoy]) {
    const units = [army, { ...soldiers(0, [9, 11]), name: "envoy" }];
    const end = play({ units, bots, objectives: [{ id: "goal", text: "a", ...objective }] });
    expect(end.outcome).toEqual({ winner: 1, reason: "objective" });
  }
});
