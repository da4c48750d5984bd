import fc from "fast-check";
import { expect, it } from "vitest";
import { FlowField } from "../../../grid/flow-field.ts";
import * as core from "../../../index.ts";
import { kernelOf } from "../../kernel/kernel.ts";
import { CrowdFields } from "./crowd-fields.ts";
import { Marches } from "./marches.ts";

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

/** Says for each goal whether the kernel made its field, and checks the paths from every tile if it did. */
function compare(world, holder, goals, points = 2 * world.ground.dearestStep) {
  const { ground } = world;
  const obstacles = { holder, player: 0 };
  const tiles = core
    .allTiles(world.grid)
    .filter((tile) => ground.moveCost[tile] > 0 && holder[tile] <= 0);
  const crowds = goals.map((goal, at) => ({ goal, first: at * tiles.length, size: tiles.length }));
  const marches = new Marches(1);
  marches.clear(goals.length * tiles.length);
  marches.points.fill(points);
  for (const { first } of crowds) marches.stop.set(tiles, first);
  const pathOf = (march) => {
    const span = [marches.path[march], marches.path[march] + marches.pathSteps[march] + 1];
    return `${marches.tiles.slice(...span)} ${marches.spent.slice(...span)} ${marches.ending[march]}`;
  };
  const left = new CrowdFields(ground).plan(kernelOf(world), crowds, obstacles, marches);
  const plain = new FlowField(ground);
  return crowds.map((crowd) => {
    if (left.includes(crowd)) return false;
    const rows = tiles.map((_, at) => crowd.first + at);
    const traced = rows.map(pathOf);
    plain.aimAt(crowd.goal, [crowd.goal], obstacles);
    for (const march of rows) marches.follow(march, plain, ground.moveCost);
    expect(traced.join("\n")).toBe(rows.map(pathOf).join("\n"));
    return true;
  });
}

it("takes the steps of a flow field, through crowds of enemies and on every island", () => {
  const lands = fc.record({
    seed: fc.nat(),
    width: fc.integer({ min: 1, max: 90 }),
    height: fc.integer({ min: 1, max: 40 }),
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
    made.push(...compare(world, holder, places, dearest + 1));
  });
  fc.assert(property, { numRuns: 120 });
  expect(made.filter(Boolean).length).toBeGreaterThan(0.95 * made.length);
});

it("traces more walkers, and longer paths, than a batch has room for", () => {
  const world = landOf(80, 70, [1], () => 0);
  expect(compare(world, new Int8Array(5600), [0], 1)).toEqual([true]);
  expect(compare(world, new Int8Array(5600), [0], 30)).toEqual([true]);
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
