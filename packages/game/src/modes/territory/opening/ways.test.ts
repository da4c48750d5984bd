import { allTiles, distance, reachableFrom, terrainAt } from "@salient/ecs-core";
import { describe, expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { newMatch, tablesWith } from "../testing/battle.ts";

const seats = (count) => Array(count).fill({});
const placesOf = (world) => world.buildings().map((piece) => world.components.Position.tile[piece]);
const walk = (world, from, isOpen) =>
  reachableFrom(world.grid, from, Infinity, (tile) => isOpen(terrainAt(world, tile)));

const wall = { buildable: false, defence: 0, rangeBonus: 0, cover: 9, elevation: -0.4 };
const noStyles = { heartland: null, island: null, lakes: null, highlands: null, woodland: null };

it.each([
  [{ style: "heartland" }, "78bbb710fb768b6b"],
  [{ style: "island" }, "fdc7d34806ff517f"],
  [{ style: "lakes" }, "2de0dc397ed1d41b"],
  [{ style: "highlands" }, "e45ff294b8d50def"],
  [{ style: "woodland" }, "c86d7e56d38ca715"],
  [{ players: seats(4) }, "af65e16a1a110cb8"],
  [
    { mod: { terrain: { road: { ...wall, symbol: "r" }, lava: { ...wall, symbol: "=" } } } },
    "7b456e7a846773ef",
  ],
  [{ mod: { styles: { ...noStyles, fords: { featureSize: 9, coast: 1 } } } }, "b9e962bc203c4391"],
])("opens %j with the hash that version 0.1.0 gave", (setup, hash) => {
  expect(newMatch(setup).hash()).toBe(hash);
});

describe.each([2, 3, 4])("for %i players", (count) => {
  const worlds = (style) =>
    [1, 2, 3, 4].map((seed) => newMatch({ seed, style, players: seats(count) }).world);

  it("a river parts the HQs, and its fords join them", () => {
    for (const world of worlds("fords")) {
      const [home, ...others] = placesOf(world).slice(0, count);
      const dryShod = walk(world, home, ({ id, moveCost }) => moveCost > 0 && id !== "ford");
      const wading = walk(world, home, ({ moveCost }) => moveCost > 0);
      expect(others.filter((other) => dryShod.has(other))).toEqual([]);
      expect(others.filter((other) => !wading.has(other))).toEqual([]);
    }
  });

  it.each(["crossroads", "riverlands"])("roads join every building in %s", (style) => {
    for (const world of worlds(style)) {
      const places = placesOf(world);
      const byRoad = walk(world, places[0], ({ id }) => ["road", "ford", "bridge"].includes(id));
      expect(places.filter((place) => !byRoad.has(place))).toEqual([]);
    }
  });
});

it("gives three players nearly the same land and the same neighbours", () => {
  for (let seed = 0; seed < 6; seed++) {
    const { world } = newMatch({ seed, players: seats(3) });
    const homes = placesOf(world).slice(0, 3);
    const gaps = homes.map((home, at) => distance(world.grid, home, homes[(at + 1) % 3]));
    const land = [0, 0, 0];
    for (const tile of allTiles(world.grid).filter((tile) => terrainAt(world, tile).buildable)) {
      const walks = homes.map((home) => distance(world.grid, home, tile));
      land[walks.indexOf(Math.min(...walks))]++;
    }
    expect(Math.min(...gaps) / Math.max(...gaps)).toBeGreaterThan(0.8);
    expect(Math.min(...land) / Math.max(...land)).toBeGreaterThan(0.8);
  }
});

it("lets a class take a road, a ford and a bridge as the terrains that they are like", () => {
  const classes = {
    boat: { moveCost: { water: 1, plains: false } },
    cart: { moveCost: { plains: 3, road: 1 } },
    foot: { moveCost: { water: false } },
  };
  const { traits } = newMatch({ mod: { classes } }).world;
  expect(traits.classes.slice(1).map(({ moveCost }) => moveCost.slice(-3))).toEqual([
    [0, 1, 1],
    [1, 3, 3],
    [1, 2, 1],
  ]);
});

it("warns of a style whose road is no terrain, and refuses extra rows that clash", () => {
  expect(territoryMode.warnings(tablesWith({ styles: { lakes: { road: "rail" } } }))).toEqual([
    { path: ["styles", "lakes", "road"], message: expect.stringContaining('no terrain "rail"') },
  ]);
  const { road } = tablesWith().extraTerrain;
  expect(() => tablesWith({ extraTerrain: { rail: road } })).toThrow(/already stands for road/);
  expect(() => tablesWith({ extraTerrain: { 7: { ...road, symbol: "7" } } })).toThrow(
    /not a number/,
  );
});
