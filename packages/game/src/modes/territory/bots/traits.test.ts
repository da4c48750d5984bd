// Hard under combined arms, and under mods that add kinds of unit which it has never seen.
import { mergePatch } from "@salient/runtime/kit";
import { expect, it } from "vitest";
import { rulesets } from "../rulesets/index.ts";
import { piece, soldiers, tablesWith } from "../testing/battle.ts";
import { LEVELS } from "./profile.ts";
import { AWAY, HOME, plain, SOLDIERLY, scene, tanks } from "./testing/scene.ts";

const COMBINED = rulesets["combined-arms"].patch;
const RECRUITER = { ...LEVELS.hard, builders: 0, mostBuilders: 0, openings: { usual: {} } };
const FIGHTER = { ...LEVELS.hard, ...SOLDIERLY };
const withMod = (patch) => mergePatch(COMBINED, patch);
const stacks = (type, owner, x, rows, count) =>
  rows.map((y) => piece(type, owner, [x, y], { count }));

/** The type that took the most gold. */
function favourite(game) {
  const { units } = game.match.config.tables;
  const spent = Object.entries(game.recruits()).map(([id, count]) => [id, count * units[id].cost]);
  return spent.sort((a, b) => b[1] - a[1])[0][0];
}

it.each([
  [
    "soldiers",
    [
      ...stacks("commander", 0, 3, [3, 4], 10),
      ...stacks("soldier", 1, 34, [0, 1, 2, 3, 4, 5, 6, 7], 10),
    ],
    ["sniper"],
  ],
  ["snipers", stacks("sniper", 1, 34, [3, 4], 10), ["tank", "artillery"]],
  ["tanks", stacks("tank", 1, 34, [4], 8), ["soldier", "artillery"]],
])("answers %s with what beats them", (_, units, counters) => {
  const game = scene(RECRUITER, { mod: COMBINED, gold: [300, 0], units });
  game.play(1);
  expect(counters).toContain(favourite(game));
});

it("buys a mod's unit where it is the answer, and not where it is useless", () => {
  const rocket = { hp: 4, damage: 12, movement: 2, range: 13, cost: 30, versus: { infantry: 0 } };
  const against = (units) => {
    const game = scene(RECRUITER, { mod: withMod({ units: { rocket } }), gold: [300, 0], units });
    game.play(3);
    return game;
  };
  expect(favourite(against([tanks(1, [34, 4], 8)]))).toBe("rocket");
  expect(against(stacks("soldier", 1, 34, [2, 3, 4, 5, 6, 7], 10)).recruits()).not.toHaveProperty(
    "rocket",
  );
});

it("shells tanks from beyond their reach", () => {
  const units = [piece("artillery", 0, [16, 4], { count: 4 }), tanks(1, [28, 4], 2)];
  const game = scene(FIGHTER, { mod: COMBINED, units });
  game.play(8);
  expect([game.units(0).length, game.units(1).length]).toEqual([4, 0]);
});

it("keeps its guns behind its infantry when soldiers charge", () => {
  const guns = piece("artillery", 0, [15, 4], { count: 4 });
  const units = [
    guns,
    ...stacks("commander", 0, 14, [3, 5], 6),
    ...stacks("soldier", 1, 26, [3, 4], 7),
  ];
  const game = scene(FIGHTER, { mod: COMBINED, units });
  game.play(14, ...[3, 4].map((y) => ({ order: "advance", from: [26, y], to: [15, 4] })));
  expect(game.units(1)).toEqual([]);
  expect(game.units(0).filter(({ type }) => type === "artillery")).toHaveLength(4);
});

it("sends the badly wounded to be healed", () => {
  const units = [piece("tank", 0, [16, 4], { hp: 5 }), soldiers(1, AWAY)];
  const game = scene(FIGHTER, { mod: COMBINED, units, buildings: [piece("barracks", 0, [9, 4])] });
  game.play(15);
  expect(game.units(0)[0].hp).toBeGreaterThan(15);
});

it("keeps an unarmed healer with its army", () => {
  const medic = {
    hp: 5,
    damage: 0,
    movement: 3,
    range: 0,
    cost: 15,
    builds: false,
    captures: false,
    aura: { radius: 2, heal: 2 },
  };
  const units = [piece("tank", 0, [8, 4], { hp: 5 }), piece("medic", 0, [2, 0]), soldiers(1, AWAY)];
  const game = scene(FIGHTER, { mod: withMod({ units: { medic } }), units });
  game.play(20);
  expect(game.units(0).find(({ type }) => type === "tank").hp).toBe(20);
});

const SEA = plain().map((row) => `${row.slice(0, 3)}${"~".repeat(33)}${row.slice(36)}`);
const LAND = Object.fromEntries(
  ["plains", "forest", "hills", "swamp", "mountain"].map((id) => [id, false]),
);

it.each([
  ["boats", { ...LAND, water: 1 }],
  ["aircraft", { water: 1 }],
])("crosses the sea in %s, where nothing else can", (_, moveCost) => {
  const craft = {
    class: "craft",
    hp: 20,
    damage: 10,
    movement: 4,
    range: 4,
    cost: 60,
    builds: false,
    captures: false,
  };
  const mod = withMod({ classes: { craft: { moveCost } }, units: { craft } });
  const game = scene(RECRUITER, { mod, map: SEA, gold: [600, 0], units: [soldiers(1, AWAY)] });
  game.play(45);
  expect(favourite(game)).toBe("craft");
  expect(game.match.world.outcome).toEqual({ winner: 0, reason: "hq-destroyed" });
});

it("buys no boat where there is no water", () => {
  const boat = { class: "boat", hp: 90, damage: 90, movement: 4, range: 12, cost: 10 };
  const mod = withMod({ classes: { boat: { moveCost: { ...LAND, water: 1 } } }, units: { boat } });
  const game = scene(RECRUITER, { mod, gold: [300, 0] });
  game.play(4);
  expect(Object.keys(game.recruits())).not.toContain("boat");
  expect(game.units(0).length).toBeGreaterThan(0);
});

it("recruits and builds within its faction", () => {
  const mod = withMod({ factions: { guard: { units: ["commander"], buildings: ["bunker"] } } });
  const players = [{ faction: "guard", gold: 900 }, { gold: 0 }];
  const game = scene(LEVELS.hard, {
    mod,
    players,
    units: [soldiers(0, HOME, 2), soldiers(1, AWAY)],
  });
  game.play(12);
  expect(Object.keys(game.recruits())).toEqual(["commander"]);
  expect([...new Set(game.given("build").map(({ type }) => type))]).toEqual(["bunker"]);
});

it("builds the stable that alone recruits a fine knight", () => {
  const knight = { hp: 40, damage: 20, movement: 4, range: 6, cost: 30 };
  const stable = { ...tablesWith().buildings.barracks, cost: 150, income: 0, recruits: ["knight"] };
  const usual = Object.keys(tablesWith().units);
  const mod = withMod({
    units: { knight },
    buildings: { stable, hq: { recruits: usual }, barracks: { recruits: usual } },
  });
  const game = scene(LEVELS.hard, {
    mod,
    gold: [400, 0],
    units: [soldiers(0, HOME, 5), tanks(1, AWAY, 4)],
  });
  game.play(30);
  expect(game.recruits().knight).toBeGreaterThan(0);
});
