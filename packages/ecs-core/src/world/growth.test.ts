import { hasComponent } from "bitecs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as core from "../index.ts";
import { createRace, raceConfig } from "../testing/race.ts";

const Mood = { joy: Int16Array };
const Scent = { strength: Uint8Array };
const oldWorld = () => createRace().createWorld(raceConfig);
const newWorld = (components = { Mood }) =>
  core.extendWorld(oldWorld(), { components, tileComponents: { Scent } });

function restoreFromJson(world, source) {
  const json = JSON.parse(JSON.stringify(core.snapshotToJson(source)));
  core.restoreSnapshot(world, core.snapshotFromJson(world, json));
}

function cheer(world) {
  const [runner] = world.runners();
  core.attach(world, runner, world.components.Mood);
  world.components.Mood.joy[runner] = 3;
  return world;
}

describe("an added component", () => {
  it("leaves the hash and the snapshot as they were, until it is used", () => {
    const world = newWorld();
    expect(core.snapshotToJson(world)).toEqual(core.snapshotToJson(oldWorld()));
    const hashes = [core.hashWorld(oldWorld()), core.hashWorld(world)];
    core.attach(world, world.runners()[0], world.components.Mood);
    hashes.push(core.hashWorld(world), core.hashWorld(cheer(world)));
    world.components.Scent.strength[4] = 1;
    expect(hashes[1]).toBe(hashes[0]);
    expect(new Set([...hashes, core.hashWorld(world)]).size).toBe(4);
  });

  it("is zero in a snapshot from before it", () => {
    for (const restore of [
      restoreFromJson,
      (world, old) => core.restoreSnapshot(world, core.takeSnapshot(old)),
    ]) {
      const world = cheer(newWorld());
      restore(world, oldWorld());
      expect(core.hashWorld(world)).toBe(core.hashWorld(oldWorld()));
    }
  });

  it("is hashed and saved by its name, whatever was added before it", () => {
    const later = newWorld({ Anger: Mood, Mood });
    restoreFromJson(later, cheer(newWorld()));
    expect(core.hashWorld(later)).toBe(core.hashWorld(cheer(newWorld())));
  });

  it("is not dropped in silence by a world that lacks it", () => {
    expect(() => restoreFromJson(oldWorld(), cheer(newWorld()))).toThrow(
      /Mood.joy: This column is not one/,
    );
  });

  it("may belong to an archetype, and may not take a name twice", () => {
    const old = oldWorld();
    const runners = old.runners();
    const world = core.extendWorld(old, { components: { Mood }, archetypes: { runner: ["Mood"] } });
    expect(core.createQuery(world, world.components.Mood)()).toEqual(runners);
    expect(() => core.extendWorld(world, { components: { Mood } })).toThrow(
      /already has a component "Mood"/,
    );
  });
});

it("attaches and detaches as a set of names would, in queries and in bitECS, across restores", () => {
  const NAMES = ["Owner", "Health", "Mood"];
  const ARCHETYPES = { runner: ["Owner"], crate: ["Health"] };
  const actions = fc.constantFrom(
    "spawn",
    "despawn",
    "attach",
    "attach",
    "detach",
    "ask",
    "save",
    "load",
  );
  const steps = fc.array(fc.tuple(actions, fc.nat(30), fc.constantFrom(...NAMES)), {
    maxLength: 60,
    size: "max",
  });
  const property = fc.property(steps, (script) => {
    const world = newWorld();
    const { Owner, Health, Mood: mood } = world.components;
    const queries = [
      [core.createQuery(world, mood), (names) => names.has("Mood")],
      [
        core.createQuery(world, Owner, core.without(mood, Health)),
        (names) => names.has("Owner") && names.size === 1,
      ],
      [core.createQuery(world, core.without(Owner)), (names) => !names.has("Owner")],
    ];
    let model = new Map(world.runners().map((runner) => [runner, new Set(["Owner"])]));
    let saved = { json: core.snapshotToJson(world), model: structuredClone(model) };
    const ask = () => {
      for (const [query, fits] of queries) {
        expect(query()).toEqual(
          [...model.keys()].filter((entity) => fits(model.get(entity))).sort((a, b) => a - b),
        );
      }
      for (const [entity, names] of model) {
        const held = (test) => NAMES.filter((name) => test(world, entity, world.components[name]));
        expect([held(core.has), held(hasComponent)]).toEqual(
          Array(2).fill(NAMES.filter((name) => names.has(name))),
        );
      }
    };
    for (const [action, number, name] of script) {
      const entity = [...model.keys()][number % model.size];
      const archetype = number % 2 ? "runner" : "crate";
      if (action === "spawn")
        model.set(core.spawn(world, archetype), new Set(ARCHETYPES[archetype]));
      else if (action === "ask") ask();
      else if (action === "save")
        saved = { json: core.snapshotToJson(world), model: structuredClone(model) };
      else if (action === "load") {
        core.restoreSnapshot(world, core.snapshotFromJson(world, saved.json));
        model = structuredClone(saved.model);
      } else if (entity && action === "despawn") {
        core.despawn(world, entity);
        model.delete(entity);
      } else if (entity) {
        (action === "attach" ? core.attach : core.detach)(world, entity, world.components[name]);
        model.get(entity)[action === "attach" ? "add" : "delete"](name);
        if (action === "attach") Object.values(world.components[name])[0][entity] = 1;
      }
    }
    ask();
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});
