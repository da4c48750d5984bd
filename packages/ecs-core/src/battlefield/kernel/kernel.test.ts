import fc from "fast-check";
import { expect, it, vi } from "vitest";
import * as core from "../../index.ts";
import { kernelOf } from "./kernel.ts";
import { ROWS_PER_BATCH } from "./layout.ts";

const SYSTEMS = [core.movement, core.combat];

function rulesOf({ ranges, damage, hp, dearestStep, fog }) {
  const site = { income: 0, incomeEvery: 1, cost: null, captureTurns: null, limit: null };
  return {
    units: ranges.map((range, row) => ({ hp, range, damage: damage + row, movement: 3, cost: 1 })),
    buildings: [
      { ...site, hp: 50 * hp, defence: 700, capacity: 20, rangeBonus: 2, territoryRadius: 2 },
    ],
    terrain: [1, 1, 1, 2, dearestStep, 0].map((moveCost, row) => ({
      moveCost,
      defence: 300 * (row % 3),
      rangeBonus: row % 3,
    })),
    hq: -1,
    fog,
    stackLimit: 10,
    entrench: 250,
  };
}

/** Armies in some rectangle of the map, of which some stand, some walk and some besiege. */
function createBattle(battle) {
  const { seed, width, height, players, density } = battle;
  const random = core.createRandom(seed);
  const below = (limit) => core.randomInt(random, 0, limit - 1);
  const world = core.createBattlefield({
    rules: rulesOf(battle),
    grid: { shape: "square", width, height },
    terrain: new Uint8Array(width * height).map(() => below(6)),
    gold: Array(players).fill(0),
    teams: battle.teams,
    seed,
  });
  const [left, right, top, bottom] = [width, width, height, height].map((side) =>
    Math.floor((below(2) * below(side)) / 3),
  );
  const walls = [];
  for (let y = top; y < height - bottom; y++) {
    for (let x = left; x < width - right; x++) {
      const [tile, owner] = [y * width + x, below(players)];
      if (world.ground.moveCost[tile] === 0 || below(3) === 0) continue;
      if (below(20) === 0) {
        core.addBuilding(world, 0, owner, tile);
        walls.push([x, y]);
      }
      for (let left = below(density + 1); left > 0; left--) {
        core.addUnit(world, below(battle.ranges.length), owner, tile);
      }
    }
  }
  const goals = [0, 1].map(() => [below(width), below(height)]);
  for (const unit of world.units().filter(() => below(3) === 0)) {
    const order =
      walls.length > 0 && below(8) === 0
        ? { order: "attack", at: walls[below(Math.min(3, walls.length))] }
        : { order: ["move", "advance"][below(2)], to: goals[below(2)] };
    const units = [core.idOf(world, unit)];
    core.takeOrder(world, world.components.Owner.player[unit], { ...order, units });
  }
  return world;
}

function hashesOf(world) {
  return Array.from({ length: 3 }, () => {
    for (const system of SYSTEMS) system(world);
    return core.hashWorld(world);
  });
}

const battles = fc.record({
  seed: fc.nat(),
  width: fc.integer({ min: 1, max: 70 }),
  height: fc.integer({ min: 1, max: 16 }),
  players: fc.constantFrom(2, 3, 4),
  density: fc.constantFrom(1, 3, 10),
  ranges: fc.array(fc.oneof(fc.nat(6), fc.constantFrom(30, 176)), { minLength: 1, maxLength: 9 }),
  damage: fc.constantFrom(1, 2000, 250_000, 1e9),
  hp: fc.constantFrom(3000, 1e7),
  dearestStep: fc.constantFrom(3, 250),
  fog: fc.constantFrom(false, false, true),
  teams: fc.constantFrom(undefined, undefined, [1, 2, 1, 2]),
});

const CROWD = {
  seed: 5,
  width: 60,
  height: 40,
  players: 2,
  density: 10,
  ranges: [2, 5],
  damage: 2000,
  hp: 3000,
  dearestStep: 3,
};

it("gives what the plain code gives where there is no WebAssembly", () => {
  const property = fc.property(battles, (battle) => {
    const hashes = hashesOf(createBattle(battle));
    vi.stubGlobal("WebAssembly", undefined);
    const plain = createBattle(battle);
    expect(hashesOf(plain)).toEqual(hashes);
    expect(kernelOf(plain)).toBeNull();
  });
  fc.assert(
    property.afterEach(() => void vi.unstubAllGlobals()),
    { seed: 1, numRuns: 120, examples: [[CROWD]] },
  );
});

it("is what a crowd walks and fights with, also after a restore", () => {
  const world = createBattle(CROWD);
  const [start, army] = [core.takeSnapshot(world), world.units().length];
  const spies = ["chooseSteps", "resolveFire", "harmUnits"].map((name) =>
    vi.spyOn(kernelOf(world), name),
  );
  const hashes = hashesOf(world);
  for (const spy of spies) expect(spy).toHaveBeenCalled();
  expect(army).toBeGreaterThan(ROWS_PER_BATCH);
  expect(world.units().length).toBeLessThan(army);
  core.restoreSnapshot(world, start);
  expect(hashesOf(world)).toEqual(hashes);
});
