import fc from "fast-check";
import { expect, it } from "vitest";
import { FlowField } from "../../../grid/flow-field.ts";
import * as core from "../../../index.ts";
import { kernelOf } from "../../kernel/kernel.ts";
import { CrowdFields } from "./crowd-fields.ts";

const UNIT = { hp: 1, range: 1, damage: 1, movement: 1, cost: 1 };

function landOf(width, height, moveCosts, kindOf) {
  return core.createBattlefield({
    rules: {
      units: [UNIT],
      buildings: [],
      terrain: moveCosts.map((moveCost) => ({ moveCost, defence: 0, rangeBonus: 0 })),
      hq: -1,
      stackLimit: 10,
      entrench: 0,
    },
    grid: { shape: "square", width, height },
    terrain: new Uint8Array(width * height).map((_, tile) => kindOf(tile)),
    gold: [0, 0],
    seed: 1,
  });
}

/** Says for each goal whether the kernel made its field, and checks every step of those that it made. */
function compare(world, holder, goals) {
  const obstacles = { holder, player: 0 };
  const [fields, plain] = [new CrowdFields(world.ground), new FlowField(world.ground)];
  const tiles = core
    .allTiles(world.grid)
    .filter((tile) => world.ground.moveCost[tile] > 0 && holder[tile] <= 0);
  return goals.map((goal, at) => {
    if (!fields.aimAt(kernelOf(world), goals.slice(at), obstacles)) return false;
    plain.aimAt(goal, [goal], obstacles);
    expect(tiles.map((tile) => fields.next(tile))).toEqual(tiles.map((tile) => plain.next(tile)));
    return true;
  });
}

it("takes the steps of a flow field, through crowds of enemies and on every island", () => {
  const lands = fc.record({
    seed: fc.nat(),
    width: fc.integer({ min: 1, max: 90 }),
    height: fc.integer({ min: 1, max: 20 }),
    dearest: fc.constantFrom(1, 3, 20, 255),
    water: fc.constantFrom(0, 10, 45),
    enemies: fc.constantFrom(0, 10, 50, 95),
    goals: fc.integer({ min: 1, max: 11 }),
  });
  const made = [];
  const property = fc.property(lands, ({ seed, width, height, dearest, water, enemies, goals }) => {
    const random = core.createRandom(seed);
    const below = (limit) => core.randomInt(random, 0, limit - 1);
    const world = landOf(width, height, [0, 1, 1, dearest], () =>
      below(100) < water ? 0 : 1 + below(3),
    );
    const holder = new Int8Array(width * height).map(() =>
      below(100) < enemies ? 1 : below(2) - 1,
    );
    const places = Array.from({ length: goals }, () => below(width * height));
    made.push(...compare(world, holder, places));
  });
  fc.assert(property, { numRuns: 300 });
  expect(made.filter(Boolean).length).toBeGreaterThan(0.95 * made.length);
});

it("counts more obstacles than 16 bits have room for", () => {
  const holder = new Int8Array(600).map((_, tile) => (tile % 50 === 0 ? 0 : 1));
  expect(
    compare(
      landOf(600, 1, [1], () => 0),
      holder,
      [0, 599],
    ),
  ).toEqual([true, true]);
});

it("gives up on a way that is too dear for 32 bits", () => {
  const isWall = (x, y) => y % 2 === 1 && x !== (y % 4 === 1 ? 999 : 0);
  const world = landOf(1000, 9, [0, 255], (tile) =>
    Number(!isWall(tile % 1000, (tile / 1000) | 0)),
  );
  expect(compare(world, new Int8Array(9000), [0])).toEqual([false]);
});

it("gives up on a spiral", () => {
  const side = 301;
  const kindOf = (tile) => {
    const [x, y] = [tile % side, (tile / side) | 0];
    const depth = Math.min(x, y, side - 1 - x, side - 1 - y);
    const isGate = y === 150 && x < 150 === (depth % 4 === 1);
    return Number(depth % 2 === 0 || isGate);
  };
  expect(compare(landOf(side, side, [0, 1], kindOf), new Int8Array(side * side), [0])).toEqual([
    false,
  ]);
});
