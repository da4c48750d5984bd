import { readFileSync } from "node:fs";
import { hashWorld, restoreSnapshot, snapshotToJson } from "@salient/ecs-core";
import { readScenario, runScenario } from "@salient/game";
import { describe, expect, test } from "vitest";
import { territoryMode as mode } from "../mode.ts";
import { action, STANCES } from "../schema/actions.ts";
import { condition } from "../schema/conditions.ts";
import { newMatch, piece, soldiers } from "../testing/battle.ts";
import { FIELD, mission, on } from "./testing/mission.ts";

const read = (content) => readScenario({ name: "m.json", content });
const problemsOf = (content) =>
  read(content).then(
    () => [],
    ({ problems }) => problems.map(({ line, message }) => `${line}: ${message}`),
  );

describe("a mission's file", () => {
  test("is read as forgivingly as any other, however deep its conditions nest", async () => {
    const scenario = await read(`{
      "Units": [{ "type": "Tank", "owner": 0, "at": [9, 9], "name": "Old Bess" }],
      "Seats": ["Human", "HARD"],
      "Triggers": [{ "When": { "ALL": [{ "Not": { "Lost": "old bess" } }, { "turn": "3" }] }, "Then": [{ "Win": "1" }], }],
      "map": ${JSON.stringify(new Array(10).fill(".........."))}, "victory": "false"
    }`);
    expect(scenario.seats).toEqual(["human", "hard"]);
    expect(runScenario(scenario)).toMatchObject({ turn: 3, result: { winner: 1 } });
  });

  test("gets every problem, with its line", async () => {
    const problems = await problemsOf(`{
      "seats": ["human", "hrad"],
      "objectives": [{ "text": "a", "done": { "any": [{ "trun": 3 }, { "lost": "nobody" }] } }],
      "triggers": [
        { "when": { "holds": { "player": 3, "area": "ford" } }, "then": [{ "complete": "b" }] },
        { "when": { "turn": 1 }, "then": [{ "spawn": { "type": "tnak", "owner": 0, "at": [99, 0] } }] },
        { "when": { "turn": 0 }, "then": [{ "win": 0 }] },
        { "when": { "turn": 1 }, "then": [{ "win": 0, "say": "a" }, { "remove": {} }] },
        { "when": { "turn": 1 }, "then": [{ "order": { "player": 0, "order": "hold" } }] }
      ],
      "bots": [{ "player": 1, "stance": "guard" }]
    }`);
    const expected = [
      /^2: .*Did you mean "hard"/,
      /^3: Unknown key "trun". Did you mean "turn"/,
      /^3: There is no piece named "nobody"/,
      /^5: There is no player 3/,
      /^5: There is no area "ford"/,
      /^5: There is no objective "b"/,
      /^6: There is no unit "tnak".*Did you mean "tank"/,
      /^6: \[99, ?0\] is not on/,
      /^7: Found 0, but it must be a whole number from 1/,
      /^8: An action has one key/,
      /^8: Say which pieces/,
      /^9: Say which units/,
      /^11: Say where/,
    ];
    expect(expected.filter((pattern) => !problems.some((line) => pattern.test(line)))).toEqual([]);
    expect(problems).toHaveLength(expected.length);
  });

  test("seats every player", async () => {
    expect(await problemsOf('{ "seats": ["human"] }')).toEqual([
      "1: Found 1 of them, but the match has 2 players.",
    ]);
  });

  test("has no condition, action or stance that the manual leaves out", () => {
    const manual = readFileSync("docs/missions.md", "utf8");
    const words = [...Object.keys(condition.shape), ...Object.keys(action.shape), ...STANCES];
    expect(words.filter((word) => !new RegExp(`^\\|[^|]*\`${word}\``, "m").test(manual))).toEqual(
      [],
    );
  });
});

const WAVES = {
  fog: true,
  units: [{ ...soldiers(0, [0, 0]), name: "hero" }],
  objectives: [
    { text: "Hold", done: { holds: { player: 0, at: [0, 0], turns: 9 } } },
    { text: "Gather", player: 1, done: { units: { player: 1, atLeast: 50 } } },
  ],
  triggers: [
    on({ turn: 1 }, [{ spawn: { ...soldiers(1, [11, 5]), name: "wave" } }], { repeat: 2 }),
    on({ turn: 2 }, [{ terrain: { type: "forest", at: [6, 2] } }, { say: "Trees!" }]),
  ],
};

describe("a mission's state", () => {
  test("goes on from a saved position as it would have", () => {
    const [whole, resumed] = [mission(WAVES), mission(WAVES)];
    whole.wait(4);
    const snapshot = whole.match.snapshot();
    mode.checkPosition(resumed.match.world, snapshotToJson(whole.match.world));
    resumed.match.restore(snapshot);
    for (const game of [whole, resumed]) game.wait(5);
    expect(resumed.outcome()).toEqual({ winner: 0, reason: "objective" });
    expect(hashWorld(resumed.match.world)).toBe(hashWorld(whole.match.world));
  });

  test("is refused if it does not fit the mission", () => {
    const { world } = mission(WAVES).match;
    const position = structuredClone(snapshotToJson(world));
    position.state.mission.stances = [0];
    expect(() => mode.checkPosition(world, position)).toThrow("stances");
  });

  test("is absent from a match that has none", () => {
    const { world } = newMatch({
      map: FIELD,
      buildings: [piece("hq", 0, [0, 0]), piece("hq", 1, [5, 5])],
    });
    expect(world.state).not.toHaveProperty("mission");
  });

  test("gives away nothing of the unseen enemy, in a view", () => {
    const viewWith = (extra) => {
      const secret = on({ turn: extra ? 1 : 99 }, [
        { spawn: { ...soldiers(1, [11, 4], 3), name: "wave" } },
        { tell: { player: 1, stance: "raid" } },
        { say: { text: "Reserves are here.", to: 1 } },
      ]);
      const setup = { ...WAVES, triggers: [...WAVES.triggers, secret] };
      const [game, copy] = [mission(setup), mission(setup)];
      game.wait(3);
      restoreSnapshot(copy.match.world, game.match.snapshot());
      mode.conceal(copy.match.world, 0);
      return copy;
    };
    const [plain, reinforced] = [viewWith(false), viewWith(true)];
    expect(hashWorld(reinforced.match.world)).toBe(hashWorld(plain.match.world));
    expect(plain.state().objectives).toMatchObject([{ text: "Hold", value: 3 }]);
    expect(plain.said()).toEqual(["2: Trees!"]);
  });
});
