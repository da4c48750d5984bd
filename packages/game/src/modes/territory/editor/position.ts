// Between the file and the game's world, in both directions.
import {
  type Battlefield,
  cellOf,
  createBattlefield,
  type JsonObject,
  NOBODY,
  type Problem,
} from "@salient/ecs-core";
import { compileRules } from "../compile-rules.ts";
import { createTerritoryWorld } from "../opening/create-world.ts";
import { drawMap } from "../opening/drawn-map.ts";
import { placeListedPieces } from "../opening/listed-pieces.ts";
import { setupSchema, type TerritorySetup } from "../schema/setup.ts";
import { openGroundOf, type TerritoryTables } from "../schema/tables.ts";
import {
  asMapFile,
  gridOf,
  MAX_PLAYERS,
  type MapFile,
  PIECE_LISTS,
  type Piece,
  playersOf,
} from "./map-file.ts";
import { placePiece } from "./pieces.ts";
import { symbolsOf } from "./terrain.ts";

export interface Position {
  /** It has every side there can be, so that one board serves while players come and go. */
  readonly world: Battlefield;
  /** Why the pieces that it lacks cannot stand where they are listed. */
  readonly refused: readonly Problem[];
}

/** As much of a file as can be put on a battlefield. Unknown terrain is open ground. */
export function positionOf(file: MapFile, tables: TerritoryTables): Position {
  const rules = compileRules(tables);
  const kinds = new Map(rules.terrain.map(({ symbol }, kind) => [symbol, kind]));
  const open = openGroundOf(tables);
  const world = createBattlefield({
    rules,
    grid: gridOf(file),
    terrain: new Uint8Array(symbolsOf(file).map((symbol) => kinds.get(symbol) ?? open)),
    gold: new Array(MAX_PLAYERS).fill(0),
    teams: Array.from({ length: MAX_PLAYERS }, (_, player) => playersOf(file)[player]?.team),
    seed: 0,
  });
  const [buildings, units] = PIECE_LISTS.map((list) =>
    (file[list] ?? []).map(({ type, owner, at, count }) => ({
      type,
      at,
      owner: owner ?? (list === "units" ? 0 : null),
      count: count && Math.max(1, Math.floor(count)),
    })),
  );
  const { problems } = placeListedPieces(world, { buildings, units } as TerritorySetup);
  return { world, refused: problems };
}

export function openSymbolOf(tables: TerritoryTables): string {
  return compileRules(tables).terrain[openGroundOf(tables)].symbol;
}

/** Writes out the map and the opening that a scenario leaves to the generator. Throws if it has none. */
export function withMapDrawn(scenario: JsonObject, tables: TerritoryTables): MapFile {
  if (scenario.map !== undefined) return asMapFile(scenario);
  const { size, style, seed = 1, players } = scenario;
  const setup = setupSchema.parse({ size, style, players });
  const world = createTerritoryWorld({ tables, setup, seed: Number(seed) });
  const { Position, Owner, Building, Unit } = world.components;
  const entryOf = (piece: number, type: string): Piece => ({
    type,
    owner: Owner.player[piece] === NOBODY ? null : Owner.player[piece],
    at: cellOf(world.grid, Position.tile[piece]),
  });
  const listed = asMapFile({ ...scenario, map: drawMap(world) });
  const buildings = Array.from(world.buildings(), (building) =>
    entryOf(building, world.rules.buildings[Building.type[building]].id),
  );
  let file: MapFile = {
    ...listed,
    size: undefined,
    style: undefined,
    players: playersOf(listed).map((player, index) => ({
      ...player,
      gold: world.state.players[index].gold,
    })),
    buildings: [...buildings, ...(listed.buildings ?? [])],
  };
  for (const unit of world.units()) {
    file = placePiece(file, "none", "units", entryOf(unit, world.rules.units[Unit.type[unit]].id));
  }
  return file;
}
