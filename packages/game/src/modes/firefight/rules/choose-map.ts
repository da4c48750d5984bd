import { createRandom, InputError, type MatchConfig, randomItem } from "@salient/ecs-core";
import { missingRow, sortedIds } from "@salient/runtime/kit";
import { type MapLayout, mapProblems } from "../map-check.ts";
import { MIN_TEAMS, type Tables } from "../schema.ts";
import type { FirefightTypes } from "./world.ts";

export type NamedMap = MapLayout & { readonly name: string };

/** Keeps the choice of map apart from the match's dice. */
const MAP_CHOICE = 1;

/** The map that a set-up names or draws, or else one that the seed picks for its teams. */
export function chooseMap({ tables, setup, seed }: MatchConfig<FirefightTypes>): NamedMap {
  const chosen = Array.isArray(setup.map)
    ? { name: "Custom map", rows: setup.map, spawns: [] }
    : listedMap(tables, setup.map ?? pickMap(tables, setup.teams?.length ?? MIN_TEAMS, seed));
  const map = { ...chosen, spawns: setup.spawns ?? chosen.spawns };
  const problems = mapProblems(tables.tiles, map).map(({ path: [key, ...rest], message }) => ({
    path: [key === "rows" ? "map" : key, ...rest],
    message,
  }));
  if (problems.length > 0) throw new InputError(problems);
  return map;
}

function listedMap({ maps }: Tables, id: string): NamedMap {
  const message = missingRow(maps, id, "map");
  if (message) throw new InputError([{ path: ["map"], message }]);
  return maps[id];
}

/** One of the maps that have the fewest spawn areas to spare. */
export function pickMap({ maps }: Tables, teams: number, seed: number): string {
  const roomOf = (id: string): number => maps[id].spawns.length;
  const roomy = sortedIds(maps).filter((id) => roomOf(id) >= teams);
  if (roomy.length === 0) {
    const message = `No map has spawn tiles for ${teams} teams.`;
    throw new InputError([{ path: ["teams"], message }]);
  }
  const least = Math.min(...roomy.map(roomOf));
  const fitting = roomy.filter((id) => roomOf(id) === least);
  return randomItem(createRandom(MAP_CHOICE, seed), fitting);
}
