import {
  createQuery,
  createWorld,
  type Grid,
  InputError,
  type MatchConfig,
  type Problem,
  tileOf,
} from "@salient/ecs-core";
import { listRows } from "@salient/runtime/kit";
import { footingFault } from "../map-check.ts";
import type { PawnSetup, Tables } from "../schema.ts";
import { chooseMap, type NamedMap } from "./choose-map.ts";
import { addPawn, freeSpawns, sizeFault, usualTeam, weaponFault } from "./teams.ts";
import {
  COMPONENTS,
  type FirefightEvent,
  type FirefightTypes,
  type FirefightWorld,
  type State,
  TILE_COMPONENTS,
} from "./world.ts";

/** A team's pawns as the set-up lists them, if it does. */
type Roster = readonly PawnSetup[] | undefined;

export function createFirefight(config: MatchConfig<FirefightTypes>): FirefightWorld {
  const map = chooseMap(config);
  const rosters = (config.setup.teams ?? [{}, {}]).map(({ pawns }) => pawns);
  const world = createBattlefield(config.tables, map, rosters.length, config.seed);
  const problems = pawnProblems(world, map.rows, rosters);
  if (problems.length === 0) problems.push(...deploy(world, rosters));
  if (problems.length > 0) throw new InputError(problems);
  return world;
}

/** A world with its map, and no pawns yet. */
export function createBattlefield(
  tables: Tables,
  { name, rows, spawns }: NamedMap,
  teams: number,
  seed: number,
): FirefightWorld {
  const grid: Grid = { shape: "square", width: rows[0].length, height: rows.length };
  const base = createWorld<typeof COMPONENTS, typeof TILE_COMPONENTS, State, FirefightEvent>({
    grid,
    players: teams,
    seed,
    components: COMPONENTS,
    archetypes: { pawn: ["Position", "Health", "Damage", "Speed", "Owner", "Armament", "Plan"] },
    tileComponents: TILE_COMPONENTS,
    state: { recruits: Array(teams).fill(null), shots: [], kills: Array(teams).fill(0) },
  });
  const world = Object.assign(base, {
    tables,
    kinds: listRows(tables.tiles),
    weapons: listRows(tables.weapons),
    mapName: name,
    spawns: spawns.map((cells) => cells.map((cell) => tileOf(grid, cell))),
    pawns: createQuery(base, base.components.Armament),
  });
  const symbols = world.kinds.map(({ symbol }) => symbol);
  const tiles = rows.flatMap((row) => row.split(""));
  world.components.Terrain.kind.set(tiles.map((symbol) => symbols.indexOf(symbol)));
  return world;
}

function pawnProblems(
  { tables }: FirefightWorld,
  rows: readonly string[],
  rosters: readonly Roster[],
): Problem[] {
  const taken = new Set<string>();
  return rosters.flatMap((roster = [], team) =>
    roster.flatMap(({ weapon, at }, index) => {
      const shared = taken.has(String(at)) ? "Another pawn starts on this tile." : null;
      taken.add(String(at));
      const faults = {
        weapon: weaponFault(tables, weapon),
        at: at && (footingFault(tables.tiles, rows, at) ?? shared),
      };
      return Object.entries(faults).flatMap(([key, message]) =>
        message ? [{ path: ["teams", team, "pawns", index, key], message }] : [],
      );
    }),
  );
}

/** Adds the pawns in the order of the set-up, so that their ids count through it from 1. */
function deploy(world: FirefightWorld, rosters: readonly Roster[]): Problem[] {
  const claimed = rosters
    .flatMap((roster = []) => roster)
    .flatMap(({ at }) => (at ? [tileOf(world.grid, at)] : []));
  return rosters.flatMap((roster, team) => {
    const tiles = freeSpawns(world, team).filter((tile) => !claimed.includes(tile));
    const usual = usualTeam(world.tables, tiles.length);
    const needed = roster?.length ? roster.filter(({ at }) => !at).length : 1;
    const message = sizeFault(needed, tiles.length);
    if (message) return [{ path: ["teams", team], message }];

    if (roster?.length === 0) world.state.recruits[team] = usual;
    let used = 0;
    for (const pawn of roster ?? usual.map((weapon): PawnSetup => ({ weapon }))) {
      addPawn(world, team, pawn.at ? tileOf(world.grid, pawn.at) : tiles[used++], pawn);
    }
    return [];
  });
}
