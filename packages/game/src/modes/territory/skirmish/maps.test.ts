import { readdirSync, readFileSync } from "node:fs";
import { allTiles, distance, reachableFrom, terrainAt } from "@salient/ecs-core";
import { readScenario } from "@salient/game";
import { describe, expect, test } from "vitest";
import { symmetryOf } from "../editor/symmetry.ts";
import { rulesets } from "../rulesets/index.ts";
import { newMatch } from "../testing/battle.ts";
import { SKIRMISH_MAPS, skirmishMapOf } from "./maps.ts";

const FOLDER = new URL("maps/", import.meta.url);

test("every file is a scenario, and is listed", async () => {
  const found = [];
  for (const name of readdirSync(FOLDER)) {
    const { config } = await readScenario({ name, content: readFileSync(new URL(name, FOLDER)) });
    found.push(skirmishMapOf(config.setup));
  }
  expect(new Set(found)).toEqual(new Set(SKIRMISH_MAPS));
});

describe.each(SKIRMISH_MAPS)("$name", ({ setup }) => {
  test.each(Object.keys(rulesets))("lets every unit walk to every building in %s", (id) => {
    const { world } = newMatch({ ...setup, mod: rulesets[id].patch });
    const { Position, Terrain } = world.components;
    const places = world.buildings().map((building) => Position.tile[building]);
    for (const { moveCost } of world.traits.classes) {
      const isOpen = (tile) => moveCost[Terrain.kind[tile]] > 0;
      const walk = reachableFrom(world.grid, places[0], Infinity, isOpen);
      expect(places.filter((place) => !walk.has(place))).toEqual([]);
    }
  });

  test("gives each side the same start", () => {
    const { world } = newMatch(setup);
    const sides = [...setup.players.keys()];
    const starts = sides.map((side) => [
      setup.players[side].gold,
      [...setup.buildings, ...setup.units]
        .filter(({ owner }) => owner === side)
        .map(({ type, count }) => [type, count]),
    ]);
    expect(starts).toEqual(sides.map(() => starts[0]));
    if (sides.length !== 3) return expect(symmetryOf(setup)).not.toBe("none");

    const { Position, Owner } = world.components;
    const hqs = world.buildings().filter((building) => Owner.player[building] >= 0);
    const land = [0, 0, 0];
    for (const tile of allTiles(world.grid).filter((tile) => terrainAt(world, tile).buildable)) {
      const walks = hqs.map((hq) => distance(world.grid, Position.tile[hq], tile));
      land[walks.indexOf(Math.min(...walks))]++;
    }
    expect(Math.min(...land) / Math.max(...land)).toBeGreaterThan(0.8);
  });
});
