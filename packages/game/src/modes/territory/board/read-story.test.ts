import { Match } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { territoryMode } from "../mode.ts";
import { readStory } from "./read-story.ts";
import { readScene } from "./read-world.ts";

const tables = territoryMode.schemas.tables.parse(territoryMode.defaultTables);
const ids = Object.keys(tables.units);
const WHOLE_MAP = { left: 0, top: 0, right: 100, bottom: 100 };
const summary = (stacks) =>
  stacks
    .map(
      ({ x, y, kinds, counts }) =>
        `${x},${y}: ${kinds.map((kind, i) => `${counts[i]} ${ids[kind]}`).join(" + ")}`,
    )
    .sort();

function skirmish() {
  const setup = territoryMode.schemas.setup.parse({
    map: Array(3).fill(".".repeat(20)),
    players: [{ gold: 100 }, {}],
    buildings: [
      { type: "hq", owner: 0, at: [0, 0] },
      { type: "hq", owner: 1, at: [19, 2] },
    ],
    units: [
      { type: "soldier", owner: 0, at: [2, 1], count: 3 },
      { type: "tank", owner: 0, at: [2, 1], hp: 13 },
      { type: "soldier", owner: 1, at: [13, 1] },
    ],
  });
  return new Match(territoryMode, { tables, setup, seed: 1 });
}

test("a scene has one piece for each tile, with its dearest units first", () => {
  const { stacks } = readScene(skirmish().world);
  expect(summary(stacks)).toEqual(["13,1: 1 soldier", "2,1: 1 tank + 3 soldier"]);
  expect(stacks[0]).toMatchObject({ owner: 0, count: 4, health: 28 / 35 });
});

test("a story tells who walked, fired, died and arrived, from a scene that the turn left alone", () => {
  const match = skirmish();
  const before = readScene(match.world);
  match.submit(0, { order: "move", from: [2, 1], to: [9, 1] });
  match.submit(0, { order: "recruit", type: "sniper", at: [0, 0] });
  const { events } = match.endTurn({ events: true });
  const story = readStory(match.world, events, before, readScene(match.world), WHOLE_MAP);

  expect(summary(before.stacks)).toEqual(["13,1: 1 soldier", "2,1: 1 tank + 3 soldier"]);
  expect(summary(story.waiting)).toEqual(["13,1: 1 soldier"]);
  expect(summary(story.marches.map(({ piece }) => piece))).toEqual([
    "2,1: 1 tank",
    "2,1: 3 soldier",
  ]);
  expect(summary(story.engaged)).toEqual(["13,1: 1 soldier", "4,1: 1 tank", "5,1: 3 soldier"]);
  expect(story.shots).toEqual([
    { kind: ids.indexOf("tank"), from: { x: 4, y: 1 }, to: { x: 13, y: 1 } },
  ]);
  expect(story.wounds).toEqual([{ x: 13, y: 1, damage: 5 }]);
  expect(summary(story.dead)).toEqual(["13,1: 1 soldier"]);
  expect(summary(story.recruited)).toEqual(["0,0: 1 sniper"]);
});
