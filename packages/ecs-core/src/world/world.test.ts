import fc from "fast-check";
import { expect, it } from "vitest";
import * as core from "../index.ts";
import { createRace, raceConfig } from "../testing/race.ts";

function newWorld() {
  const world = createRace().createWorld(raceConfig);
  return Object.assign(world, { crates: core.createQuery(world, world.components.Health) });
}

function churn(world, steps) {
  for (const step of steps) {
    const pieces = [...world.runners(), ...world.crates()];
    if (step % 3 === 0 && pieces.length > 0) core.despawn(world, pieces[step % pieces.length]);
    else {
      const piece = core.spawn(world, step % 2 ? "runner" : "crate");
      world.components.Position.tile[piece] = step;
    }
  }
}

it("reuses a row with clean fields, other components and a new id", () => {
  const world = newWorld();
  const [runner, other] = world.runners();
  const id = core.idOf(world, runner);
  world.components.Position.tile[runner] = 9;
  expect(core.entityById(world, id)).toBe(runner);
  core.despawn(world, runner);
  expect(core.entityById(world, id)).toBe(core.NO_ENTITY);

  const crate = core.spawn(world, "crate");
  expect(crate).toBe(runner);
  expect(world.components.Position.tile[crate]).toBe(0);
  expect([world.runners(), world.crates()]).toEqual([[other], [crate]]);
  expect(core.entityById(world, id)).toBe(core.NO_ENTITY);
  expect(core.entityById(world, core.idOf(world, crate))).toBe(crate);
});

it("goes on from a snapshot as the original does, whatever the world held before", () => {
  const steps = fc.array(fc.nat(50), { maxLength: 80, size: "max" });
  const property = fc.property(steps, steps, steps, (past, otherPast, future) => {
    const [original, other] = [newWorld(), newWorld()];
    churn(original, past);
    churn(other, otherPast);
    const json = JSON.parse(JSON.stringify(core.snapshotToJson(original)));
    core.restoreSnapshot(other, core.snapshotFromJson(other, json));
    for (const world of [original, other]) churn(world, future);
    expect(core.hashWorld(other)).toBe(core.hashWorld(original));
    expect([other.runners(), other.crates()]).toEqual([original.runners(), original.crates()]);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ["a column", (world) => world.components.Position.tile[world.runners()[0]]++],
  ["a tile", (world) => world.components.Terrain.kind[49]++],
  ["the state", (world) => world.state.energy[1]++],
  ["the dice", (world) => core.randomFraction(world.random)],
  ["the turn", (world) => world.turnsPlayed++],
])("changes its hash with %s", (_, change) => {
  const world = newWorld();
  const before = core.hashWorld(world);
  change(world);
  expect(core.hashWorld(world)).not.toBe(before);
});

it.each([
  ["Owner.player", undefined, /has no values, where 4 are needed/],
  ["Owner.player", [0, 0, 0, 1000], /cannot hold the value 1000/],
  ["Identity.archetype", [0, 0, 1, 9], /kind of piece/],
])("refuses a snapshot whose %s is %j", (name, values, message) => {
  const world = newWorld();
  const json = core.snapshotToJson(world);
  const damaged = { ...json, columns: { ...json.columns, [name]: values } };
  expect(() => core.snapshotFromJson(world, damaged)).toThrow(message);
});
