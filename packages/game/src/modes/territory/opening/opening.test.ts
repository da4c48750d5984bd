import {
  allTiles,
  canEnter,
  checkSite,
  neighbours,
  reachableFrom,
  rotationsOf,
  terrainAt,
  tilesWithin,
} from "@salient/ecs-core";
import { describe, expect, it } from "vitest";
import { styleRows } from "../schema/tables.ts";
import { battle, newMatch, piece, soldiers, tablesWith } from "../testing/battle.ts";

const STYLES = Object.keys(styleRows(tablesWith()));
const WAYS = { fords: ["ford"], crossroads: ["road"], riverlands: ["road", "ford", "bridge"] };
const seats = (count) => Array(count).fill({});

function expectFairAndConnected(world) {
  const { grid, players } = world;
  const { Position, Building, Owner, Terrain } = world.components;
  // Three shares are only nearly alike, which a test of its own measures.
  const turned = (tile) => (players === 3 ? [] : rotationsOf(grid, players, tile));
  expect(
    allTiles(grid).filter((tile) =>
      turned(tile).some((other) => Terrain.kind[other] !== Terrain.kind[tile]),
    ),
  ).toEqual([]);

  const sites = new Map(
    world.buildings().map((building) => [Position.tile[building], Building.type[building]]),
  );
  expect(sites.size).toBe(world.buildings().length);
  for (const [tile, type] of sites)
    for (const other of turned(tile)) expect(sites.get(other)).toBe(type);

  for (const hq of world
    .buildings()
    .filter((building) => Building.type[building] === world.rules.hq)) {
    // A foreign garrison bars its own tile, so it is enough to walk up to it.
    const walk = reachableFrom(grid, Position.tile[hq], Infinity, (tile) =>
      canEnter(world, tile, Owner.player[hq]),
    );
    expect(
      [...sites.keys()].filter((site) => !neighbours(grid, site).some((tile) => walk.has(tile))),
    ).toEqual([]);
  }
}

describe("a generated map", () => {
  it.each(STYLES.flatMap((style) => [2, 3, 4].map((players) => [style, players])))(
    "in the %s style for %i players is fair, connected and varied",
    (style, players) => {
      for (let seed = 0; seed < (players === 3 ? 4 : 15); seed++) {
        const { world } = newMatch({ seed, style, players: seats(players) });
        expectFairAndConnected(world);
        const found = new Set(allTiles(world.grid).map((tile) => terrainAt(world, tile).id));
        expect(found).toEqual(
          new Set([...Object.keys(tablesWith().terrain), ...(WAYS[style] ?? [])]),
        );
        expect(world.buildings()).toHaveLength(players + 12);
        expect(world.units()).toHaveLength(players * 5);
        const home = world.components.Position.tile[world.buildings()[0]];
        expect(
          tilesWithin(world.grid, home, 2).every((tile) => terrainAt(world, tile).buildable),
        ).toBe(true);
        const tower = world.rules.buildings.findIndex(({ id }) => id === "tower");
        expect(
          tilesWithin(world.grid, home, 8).some((tile) => !checkSite(world, 0, tower, tile)),
        ).toBe(true);
      }
    },
  );

  it("has regions, not speckles", () => {
    const { world } = newMatch({ seed: 5 });
    const { kind } = world.components.Terrain;
    const lonely = allTiles(world.grid).filter((tile) =>
      neighbours(world.grid, tile).every((other) => kind[other] !== kind[tile]),
    );
    expect(lonely.length).toBeLessThan(0.03 * kind.length);
  });

  it.each([
    [8, 8, 2],
    [8, 8, 3],
    [13, 13, 3],
    [8, 8, 4],
    [9, 9, 4],
    [31, 8, 2],
    [8, 61, 2],
    [101, 101, 4],
  ])("of %i x %i for %i players is fair and connected", (width, height, players) => {
    for (let seed = 0; seed < 8; seed++) {
      for (const style of ["heartland", "riverlands"]) {
        const setup = { seed, style, size: [width, height], players: seats(players) };
        expectFairAndConnected(newMatch(setup).world);
      }
    }
  });

  it.each([
    ["mostly water", { terrain: { water: { cover: 90 } } }],
    [
      "impassable forests and mountains",
      { terrain: { forest: { moveCost: null }, mountain: { moveCost: null } } },
    ],
    ["no plains and no water", { terrain: { plains: null, water: null } }],
    ["no fords, bridges or roads", { extraTerrain: null }],
    [
      "closed roads and fords",
      { extraTerrain: { road: { moveCost: null }, ford: { moveCost: null } } },
    ],
    [
      "houses that are walls",
      { buildings: { residential: { captureTurns: null } }, terrain: { water: { cover: 60 } } },
    ],
  ])("with %s is fair and connected", (_, mod) => {
    for (let seed = 0; seed < 15; seed++) {
      for (const style of ["heartland", "riverlands"])
        expectFairAndConnected(newMatch({ seed, mod, style }).world);
    }
    expectFairAndConnected(newMatch({ mod, style: "riverlands", players: seats(3) }).world);
  });

  it("depends on the seed alone", () => {
    const terrainOf = (seed) => newMatch({ seed }).world.components.Terrain.kind;
    expect(terrainOf(3)).toEqual(terrainOf(3));
    expect(terrainOf(3)).not.toEqual(terrainOf(4));
  });

  it("must be square for four players", () => {
    expect(() => newMatch({ size: [30, 20], players: seats(4) })).toThrow(
      /size: Three or four players need a square/,
    );
  });
});

it.each([
  [{ units: [soldiers(0, [2, 0])] }, /units\[0\].at: \[2, 0\] is water/],
  [{ units: [soldiers(0, [9, 0])] }, /units\[0\].at: \[9, 0\] is not on the 4 x 3 map/],
  [
    { units: [soldiers(0, [1, 0], 6), soldiers(0, [1, 0], 5)] },
    /units\[1\].count: .* overfull: 11/,
  ],
  [{ units: [soldiers(0, [1, 0]), soldiers(1, [1, 0])] }, /units\[1\].at: .* cannot share/],
  [{ units: [soldiers(2, [1, 0])] }, /units\[0\].owner: There is no player 2/],
  [{ units: [piece("knight", 0, [1, 0])] }, /units\[0\].type: There is no unit "knight"/],
  [{ units: [piece("soldier", 0, [1, 0], { hp: 6 })] }, /units\[0\].hp: 6 hp is more than the 5/],
  [{ units: [soldiers(0, [1, 0])], buildings: [piece("tower", 1, [1, 0])] }, /cannot enter/],
  [{ buildings: [piece("tower", 0, [0, 2])] }, /buildings\[2\].at: Another building/],
  [{ hqs: [[0, 0]] }, /Player 1 has no HQ/],
  [{ map: ["..x."] }, /map\[0\]: "x" at \[2, 0\] is no terrain/],
  [{ map: ["....", "..."] }, /map\[1\]: This row has 3 tiles/],
])("refuses the impossible position %j", (position, message) => {
  expect(() => battle({ map: ["..~."], ...position })).toThrow(message);
});
