import { describe, expect, it } from "vitest";
import * as core from "../index.ts";
import { createRace, raceConfig } from "../testing/race.ts";

const race = createRace();
const withSystem = (system) => ({ ...race, systems: [...race.systems, system] });
const TURNS = Array(6).fill({ orders: [{ player: 0, order: { order: "run", by: 1 } }] });

it("times the orders and each system, and changes no result", () => {
  let clock = 0;
  const { mode, times } = core.timeSystems(
    withSystem(function dawdle() {
      clock += 100;
    }),
    () => clock++,
  );
  const [timed, plain] = [mode, race].map((each) => new core.Match(each, raceConfig));
  for (const match of [timed, plain]) for (const turn of TURNS) match.playTurn(turn);
  expect(timed.hash()).toBe(plain.hash());
  expect(times).toEqual([
    { name: "orders", time: 6 },
    { name: "system 1", time: 6 },
    { name: "dawdle", time: 606 },
  ]);
});

describe("the determinism check", () => {
  /** A system that counts its calls outside the world, and acts on the third. */
  function forgetful(act) {
    const calls = new WeakMap();
    return withSystem(function remember(world) {
      calls.set(world, (calls.get(world) ?? 0) + 1);
      if (calls.get(world) === 3) act(world);
    });
  }

  it("passes a mode that keeps all its state in the world", () => {
    expect(core.findDrift(race, raceConfig, TURNS)).toBeNull();
  });

  it("finds a change that is made only when events are recorded", () => {
    const mode = withSystem((world) =>
      world.events?.push({ type: "rested", to: ++world.state.energy[0] }),
    );
    expect(core.findDrift(mode, raceConfig, TURNS)).toMatchObject({
      turn: 1,
      field: "state.energy[0]",
    });
  });

  it.each([
    [
      (world) => world.components.Position.tile[world.runners()[1]]++,
      { entity: 2, field: "Position.tile" },
    ],
    [
      (world) => world.components.Terrain.kind[7]++,
      { tile: 7, field: "Terrain.kind", value: 1, twinValue: 0 },
    ],
    [(world) => world.state.energy[1]--, { field: "state.energy[1]", value: 29, twinValue: 30 }],
    [(world) => core.spawn(world, "crate"), { entity: 3, field: "Identity.archetype" }],
    [(world) => core.randomFraction(world.random), { field: "random[0]" }],
  ])("names the first turn, system, entity and field that differ (%#)", (act, where) => {
    expect(core.findDrift(forgetful(act), raceConfig, TURNS)).toMatchObject({
      turn: 3,
      system: "remember",
      ...where,
    });
  });
});
