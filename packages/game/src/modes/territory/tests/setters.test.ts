import * as core from "@salient/ecs-core";
import { describe, expect, it } from "vitest";
import { massBattle } from "../mass-battle.ts";
import { territoryMode } from "../mode.ts";
import { battle, newMatch, piece, soldiers, tablesWith } from "../testing/battle.ts";

const LINE = [".".repeat(24)];
const mod = { units: { post: { hp: 100, damage: 0, movement: 0, range: 0, cost: 1 } } };

function duel(more = {}) {
  const scene = battle({
    map: LINE,
    mod,
    units: [soldiers(0, [4, 0]), piece("post", 1, [6, 0])],
    ...more,
  });
  const { world } = scene.match;
  const [soldier, post] = world.units();
  const lossInATurn = () => {
    const before = world.components.Health.hp[post];
    scene.turn();
    return before - world.components.Health.hp[post];
  };
  return { ...scene, world, soldier, post, lossInATurn };
}

function expectToSurviveASave({ world, config }) {
  const position = JSON.parse(JSON.stringify(core.snapshotToJson(world)));
  const twin = territoryMode.createWorld(config);
  territoryMode.checkPosition(twin, position);
  core.restoreSnapshot(twin, core.snapshotFromJson(twin, position));
  for (const each of [world, twin]) core.resolveTurn(territoryMode, each, { orders: [] });
  expect(core.hashWorld(twin)).toBe(core.hashWorld(world));
}

describe("one unit's", () => {
  it.each([
    [0, 0],
    [1000, 750],
    [10_000, 9750],
  ])("damage of %i takes %i", (amount, loss) => {
    const { world, soldier, lossInATurn, match } = duel();
    core.setDamage(world, soldier, amount);
    expect(lossInATurn()).toBe(loss);
    expectToSurviveASave(match);
  });

  it("range decides what it reaches", () => {
    const { world, soldier, lossInATurn } = duel();
    core.setRange(world, soldier, 1);
    expect(lossInATurn()).toBe(0);
    core.placeUnit(world, soldier, 5);
    expect(lossInATurn()).toBe(750);
  });

  it("speed decides how far it walks", () => {
    const { world, soldier, turn, places } = duel();
    core.setSpeed(world, soldier, 1);
    turn({ order: "move", from: [4, 0], to: [0, 0] });
    expect(places()).toEqual({ "3,0": 1 });
  });

  it("owner can change, and it then leaves its old friends' tile and fires on them", () => {
    const { match, turn, units, places } = battle({ map: LINE, units: [soldiers(0, [4, 0], 2)] });
    expect(core.setOwner(match.world, match.world.units()[0], 1)).toBe(true);
    turn();
    expect([places(0), places(1), units(0)[0].hp]).toEqual([{ "4,0": 1 }, { "5,0": 1 }, 4.25]);
    expectToSurviveASave(match);
  });

  it("Damage can be detached, which disarms it, but not its Position", () => {
    const { world, soldier, lossInATurn, match } = duel();
    core.detach(world, soldier, world.components.Damage);
    expect(lossInATurn()).toBe(0);
    expectToSurviveASave(match);
    expect(() => core.setDamage(world, soldier, 5)).toThrow(/Attach it first/);
    expect(() => core.detach(world, soldier, world.components.Position)).toThrow(/Position cannot/);
  });

  it.each([
    [(world, unit) => core.setDamage(world, unit, 0.5), /damage must be a whole number/],
    [
      (world, unit) => core.setRange(world, unit, 255),
      /range must be a whole number from 0 to 176/,
    ],
    [(world, unit) => core.setOwner(world, unit, 2), /owner must be a whole number from 0 to 1/],
    [(world, unit) => core.placeUnit(world, unit, -1), /tile must be/],
    [(world) => core.setSpeed(world, world.buildings()[0], 1), /no unit in row/],
  ])("figures refuse a value that cannot be (%#)", (change, cause) => {
    const { world, soldier, match } = duel();
    const before = match.hash();
    expect(() => change(world, soldier)).toThrow(cause);
    expect(match.hash()).toBe(before);
  });
});

it("gives a wall to another player, who alone can then enter it", () => {
  const { world, match } = duel({ buildings: [piece("tower", 0, [9, 0])] });
  expect(core.setOwner(world, core.buildingAt(world, 9), 1)).toBe(true);
  expect([0, 1].map((player) => core.canEnter(world, 9, player))).toEqual([false, true]);
  expectToSurviveASave(match);
});

it("puts no unit where it cannot stand, and no water under one", () => {
  const { world, soldier } = duel();
  const water = world.rules.terrain.findIndex(({ id }) => id === "water");
  expect([core.placeUnit(world, soldier, 6), core.setTerrain(world, 4, water)]).toEqual([
    false,
    false,
  ]);
});

it("has walkers and a restore follow a change of terrain", () => {
  const { match, turn, wait, places } = battle({
    map: ["....~...."],
    units: [soldiers(0, [0, 0])],
  });
  const order = { order: "move", units: [3], to: [8, 0] };
  turn(order);
  const flooded = match.snapshot();
  expect(core.setTerrain(match.world, 4, 0)).toBe(true);
  turn(order);
  expect(places()).toEqual({ "6,0": 1 });
  expectToSurviveASave(match);
  match.restore(flooded);
  turn(order);
  wait(2);
  expect(places()).toEqual({ "3,0": 1 });
});

it("stops a despawned unit's fire at once", () => {
  const { world, soldier, lossInATurn } = duel();
  for (const _ of [1, 2]) core.despawn(world, soldier);
  expect([lossInATurn(), world.index.unitCount]).toEqual([0, 1]);
});

it("plays a bot match to its end with a system that wears units down and despawns them", () => {
  let worn = 0;
  function attrition(world) {
    const { Position, Owner, Health } = world.components;
    const owners = core.territoryMap(world);
    for (const unit of world.units()) {
      if (owners[Position.tile[unit]] !== Owner.player[unit]) Health.hp[unit] -= 500;
      if (Health.hp[unit] > 0) continue;
      core.despawn(world, unit);
      worn++;
    }
  }
  const mode = { ...territoryMode, systems: [...territoryMode.systems, attrition] };
  const config = { ...newMatch().config, setup: { turnLimit: 60 } };
  const { world } = core.playBotMatch(mode, config, [mode.bots.normal, mode.bots.normal]);
  expect(worn).toBeGreaterThan(0);
  expect(world.index.unitCount).toBe(world.units().length);
});

describe("the checked mode", () => {
  const play = (system) => {
    const mode = core.checkWrites({
      ...territoryMode,
      systems: [...territoryMode.systems, system],
    });
    new core.Match(mode, duel().match.config).endTurn();
  };
  const writing = (component, field, value) =>
    function meddle(world) {
      world.components[component][field][component === "Terrain" ? 9 : world.units()[0]] = value;
    };

  it.each([
    ["Damage", "amount", 7, "meddle wrote to Damage.amount of piece 3. Use setDamage"],
    ["Damage", "range", 7, "wrote to Damage.range of piece 3. Use setRange"],
    ["Position", "tile", 7, "wrote to Position.tile of piece 3. Use placeUnit"],
    ["Owner", "player", 1, "wrote to Owner.player of piece 3. Use setOwner"],
    ["Unit", "task", 1, "wrote to Unit.task of piece 3"],
    ["Terrain", "kind", 1, "wrote to Terrain.kind of tile 9. Use setTerrain"],
    ["Health", "hp", 0, "In turn 1, meddle left piece 3 with no Health.hp"],
  ])("names a write to %s.%s", (component, field, value, message) => {
    expect(() => play(writing(component, field, value))).toThrow(message);
  });

  it("allows the setters, and a write to a column that no index holds", () => {
    const careful = (world) => {
      const [unit] = world.units();
      core.setDamage(world, unit, 7);
      core.placeUnit(world, unit, 1);
      core.setTerrain(world, 9, 1);
      world.components.Health.hp[unit] = 1;
    };
    expect(() => play(careful)).not.toThrow();
  });
});

describe("a crowded turn", () => {
  const tables = tablesWith();
  const setup = massBattle(tables, { side: 30, units: 1500, layout: "front", seed: 3 });
  const play = (options) => {
    const match = new core.Match(territoryMode, { tables, setup, seed: 3 });
    const { events } = match.endTurn(options);
    return {
      world: match.world,
      hash: match.hash(),
      types: new Set(events.map(({ type }) => type)),
      events,
    };
  };

  it("is fought in the kernel, to the same result, whoever watches", () => {
    const [headless, full, brief] = [{}, { events: true }, { events: true, brief: true }].map(play);
    expect([full.hash, brief.hash]).toEqual([headless.hash, headless.hash]);
    expect([headless, full, brief].map(({ world }) => Boolean(world.index.kernel))).toEqual([
      true,
      true,
      true,
    ]);
    expect(
      ["fired", "stack-hit", "barrage", "died"].map((type) => [
        full.types.has(type),
        brief.types.has(type),
      ]),
    ).toEqual([
      [true, false],
      [true, false],
      [false, true],
      [true, true],
    ]);
  });

  it("gives the screen a few of the shots that were fired in its view", () => {
    const { world, events } = play({ events: true });
    const fired = events.flatMap(({ type, from, unitType, targets }) =>
      type === "fired" ? targets.map((at) => `${unitType} ${from} ${at}`) : [],
    );
    const shots = core.traceShots(world, { left: -5, top: 10, right: 99, bottom: 20 }, 16);
    expect(shots.length).toBeGreaterThan(4);
    expect(shots.length).toBeLessThanOrEqual(16);
    expect(shots.filter(({ at }) => at < 300 || at >= 600)).toEqual([]);
    expect(fired).toEqual(
      expect.arrayContaining(shots.map(({ unitType, from, at }) => `${unitType} ${from} ${at}`)),
    );
  });
});
