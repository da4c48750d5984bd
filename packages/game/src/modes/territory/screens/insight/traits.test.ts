import { setDamage } from "@salient/ecs-core";
import { describe, expect, test } from "vitest";
import { explainOutcome } from "../explain-outcome.ts";
import { reachMarks } from "../map/marks.ts";
import { openField, troops } from "../testing/match.ts";
import { threatTo } from "./coverage.ts";
import * as facts from "./trait-facts.ts";

const patch = {
  classes: {
    foot: { exposure: { forest: 0.5 } },
    hull: { name: "Boats", moveCost: { water: 1, forest: false, hills: 5 } },
  },
  units: {
    soldier: { class: "foot", versus: { hull: 0 } },
    commander: { class: "foot", aura: { radius: 2, damage: 1.5, heal: 1, class: "foot" } },
    artillery: { class: "hull", pierce: true, minRange: 3, dugInRange: 2, training: 10 },
    tank: { class: "hull", versus: { foot: 0.5, building: 3 }, builds: false, captures: false },
  },
  buildings: { tower: { buildTurns: 2, costStep: 5, strikeProof: true, recruits: ["tank"] } },
};
const modded = (setup) => openField(setup, { patch });
const [SOLDIER, COMMANDER, ARTILLERY, TANK] = [0, 1, 3, 4];

describe("in words", () => {
  const { world } = modded().hud;

  test.each([
    [facts.battleFacts, SOLDIER, "Cannot harm boats."],
    [
      facts.battleFacts,
      COMMANDER,
      "Gives ×1.5 damage and 1 health a turn to your foot within 2 tiles.",
    ],
    [
      facts.battleFacts,
      ARTILLERY,
      "Ignores defence and cover. +2 range while it stands still. Cannot fire within 2 tiles.",
    ],
    [facts.battleFacts, TANK, "Strong against buildings (×3). Weak against foot (×0.5)."],
    [facts.limitFacts, TANK, "Cannot build or capture."],
    [facts.trainingFact, ARTILLERY, "Takes 2 turns to train."],
    [facts.trainingFact, SOLDIER, "Trains 5 a turn."],
    [
      facts.groundFacts,
      world.traits.classes[2],
      "Cannot enter forest. Crosses water. Hills costs 5 movement. Ford costs 1 movement.",
    ],
    [facts.classFactsOn, 1, "Foot: ×0.5 damage taken. Boats: cannot enter."],
    [facts.buildingFacts, 1, "Recruits Tank. Safe from air strikes."],
    [
      facts.blueprintFacts,
      1,
      "Takes 2 turns to build. Each one that you have adds 5 to the price.",
    ],
  ])("%#", (tell, row, text) => {
    expect([tell(world, row)].flat().join(" ")).toBe(text);
  });

  test("plain rules have none", () => {
    const plain = openField().hud.world;
    const tellers = [
      facts.battleFacts,
      facts.limitFacts,
      facts.classFactsOn,
      facts.buildingFacts,
      facts.blueprintFacts,
    ];
    expect(tellers.flatMap((tell) => [0, 1, 2, 3, 4].flatMap((row) => tell(plain, row)))).toEqual(
      [],
    );
  });
});

describe("the threat", () => {
  test("has a gun's dug-in reach, and a hole for its dead zone", () => {
    const game = modded({ units: [troops("artillery", 1, [15, 5])] });
    const threat = threatTo(game.hud.world, 0);
    expect([8, 9, 12, 13].map((x) => threat.has(game.tile([x, 5])))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    game.preview([15, 5]);
    expect(reachMarks(game.commander).deadZone).toHaveLength(13);
  });

  test("is what a unit really loses there, under an aura and with figures of its own", () => {
    const units = [
      troops("soldier", 1, [15, 5]),
      troops("commander", 1, [17, 5]),
      troops("commander", 0, [13, 5]),
    ];
    const game = openField(
      { units },
      { patch: { ...patch, rules: { entrench: 0 } }, viewer: null },
    );
    const { world } = game.match;
    setDamage(world, game.target([15, 5]).units[0], 4000);
    const threat = threatTo(world, 0).get(game.tile([13, 5]));
    const hit = game.play().find(({ type, owner }) => type === "stack-hit" && owner === 0);
    expect([threat, hit.lost]).toEqual([6000, 6000]);
  });

  test("leaves out those who cannot harm the selected units", () => {
    const units = [
      troops("soldier", 1, [15, 5]),
      troops("tank", 0, [1, 1]),
      troops("soldier", 0, [2, 2]),
    ];
    const game = modded({ units });
    const tilesFor = (cell) => threatTo(game.hud.world, 0, game.target(cell).units).size;
    expect([tilesFor([1, 1]), tilesFor([2, 2])]).toEqual([0, 13]);
  });
});

describe("a forecast", () => {
  const aiming = (setup) => {
    const game = modded(setup);
    game.press("o");
    return game;
  };

  test("knows that piercing fire ignores a building's defence", () => {
    const buildings = [{ type: "tower", owner: 1, at: [20, 5] }];
    const game = aiming({ units: [troops("artillery", 0, [15, 5])], buildings });
    expect(game.preview([20, 5]).verdict).toMatchObject({
      caption: "Falls in 10 turns",
      sentences: ["Up to 5 damage a turn, through any defence."],
    });
    game.rightClick([20, 5]);
    expect(game.log.warnings).toEqual([]);
  });

  test("says when the units cannot harm the enemy at all", () => {
    const game = aiming({ units: [troops("soldier", 0, [3, 5]), troops("tank", 1, [20, 5])] });
    expect(game.preview([20, 5]).verdict.sentences[0]).toBe("None of these can harm them.");
  });

  test("promises nothing for after the last turn", () => {
    const buildings = [{ type: "residential", at: [20, 5] }];
    const game = aiming({ units: [troops("soldier", 0, [3, 5])], buildings, turnLimit: 5 });
    expect(game.preview([20, 5]).verdict.caption).toBe("Too late");
  });
});

test("a rival's domination is counted down with one alarm, and explained at the end", () => {
  const buildings = [5, 15, 25].flatMap((x) =>
    [2, 9].map((y) => ({ type: "bunker", owner: 1, at: [x, y] })),
  );
  const rules = { domination: { share: 0.6, turns: 3 } };
  const game = openField(
    { buildings },
    { patch: { rules, buildings: { bunker: { territoryRadius: 6 } } } },
  );
  const told = [1, 2].map(() => game.play() && game.hud.alerts.value[0].text);
  expect(told).toEqual([
    "Orange wins by domination in 2 turns",
    "Orange wins by domination in 1 turn",
  ]);
  expect(game.log.sounds).toEqual(["alert"]);
  game.play();
  expect(explainOutcome(game.match.world)).toContain("holding 216 territory or more for 3 turns");
});
