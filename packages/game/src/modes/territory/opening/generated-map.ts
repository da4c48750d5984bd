import {
  addBuilding,
  addUnit,
  type Battlefield,
  type BattlefieldPlan,
  createBattlefield,
  type Grid,
  generateMap,
  InputError,
  type MatchConfig,
  musterTile,
  NO_TILE,
  NOBODY,
  type Tile,
} from "@salient/ecs-core";
import { missingRow, rowIndex } from "@salient/runtime/kit";
import { ownValue } from "../compile-traits.ts";
import { openGroundOf, styleRows, type TerritoryTables, terrainRows } from "../schema/tables.ts";
import type { TerritoryTypes } from "../types.ts";

type Style = TerritoryTables["styles"][string];
type MapPlan = Parameters<typeof generateMap>[0];

const PERCENT = 100;

/** The usual opening: a noise map with neutrals on it, and an HQ and a few units for each player. */
export function createGeneratedWorld(
  config: MatchConfig<TerritoryTypes>,
  sides: Pick<BattlefieldPlan, "rules" | "gold" | "teams">,
): Battlefield {
  const { tables, seed } = config;
  const { rules, gold } = sides;
  const players = gold.length;
  const grid = gridOf(config, players);
  const style = styleOf(config);
  const neutrals = neutralsPerPlayer(tables, players);
  const { terrain, homes, sites } = generateMap({
    grid,
    players,
    seed,
    terrainTypes: rules.terrain,
    openGround: openGroundOf(tables),
    habitats: Object.entries(tables.terrain).map(([id, row], kind) => ({
      terrain: kind,
      cover: (ownValue(style.cover, id) ?? row.cover ?? 0) / PERCENT,
      elevation: row.elevation ?? 0,
      // A terrain with no likings at all would suit every tile equally.
      moisture: row.moisture || (row.elevation ? 0 : -1),
    })),
    featureSize: style.featureSize,
    coast: style.coast,
    sea: seaOf(tables),
    ...waysOf(tables, style),
    sitesPerPlayer: neutrals.length,
    clearing: tables.rules.hqClearing,
    homeInset: tables.rules.hqInset,
  });

  const world = createBattlefield({ ...sides, grid, terrain, seed });
  for (const [player, home] of homes.entries()) addBuilding(world, rules.hq, player, home);
  for (const [index, rotations] of sites.entries()) {
    for (const site of rotations) addBuilding(world, neutrals[index], NOBODY, site);
  }
  addStartingUnits(world, tables, homes);
  return world;
}

/** What a player starts with: the faction's own, or else the usual. */
export function openingOf(
  { rules, factions }: TerritoryTables,
  faction: string | undefined,
): Pick<TerritoryTables["rules"], "startingGold" | "startingUnits"> {
  const { startingGold = rules.startingGold, startingUnits = rules.startingUnits } =
    (faction !== undefined && factions?.[faction]) || {};
  return { startingGold, startingUnits };
}

export function generatedTiles(config: MatchConfig<TerritoryTypes>): number {
  const [width, height] = sizeOf(config);
  return config.setup.map ? 0 : width * height;
}

function sizeOf({ tables, setup }: MatchConfig<TerritoryTypes>): readonly [number, number] {
  return setup.size ?? [tables.rules.mapWidth, tables.rules.mapHeight];
}

function gridOf(config: MatchConfig<TerritoryTypes>, players: number): Grid {
  const [width, height] = sizeOf(config);
  if (players > 2 && width !== height) {
    const message = `Three or four players need a square map, so that each has the same share. This one is ${width} x ${height}.`;
    throw new InputError([{ path: ["size"], message }]);
  }
  return { shape: "square", width, height };
}

function styleOf({ tables, setup }: MatchConfig<TerritoryTypes>): Style {
  const styles = styleRows(tables);
  const id = setup.style ?? Object.keys(tables.styles)[0];
  const message = missingRow(styles, id, "map style");
  if (message) throw new InputError([{ path: ["style"], message }]);
  return styles[id];
}

/** A river or a road is left out if a mod has taken its terrain away, or closed the road. */
function waysOf(tables: TerritoryTables, { river, road }: Style): Pick<MapPlan, "river" | "road"> {
  const rows = terrainRows(tables);
  const ids = Object.keys(rows);
  const passable = (id: string | undefined): number | undefined =>
    id !== undefined && ownValue(rows, id)?.moveCost ? ids.indexOf(id) : undefined;
  const crossings = river?.crossings.map((id) => passable(id) ?? openGroundOf(tables)) ?? [];
  const terrain = river ? ids.indexOf(river.terrain) : -1;
  return {
    river: river && terrain >= 0 ? { ...river, terrain, crossings } : undefined,
    road: passable(road),
  };
}

/** The first impassable terrain, or else the slowest. */
function seaOf(tables: TerritoryTables): number | undefined {
  const costs = Object.values(tables.terrain).map(({ moveCost = Infinity }) => moveCost);
  const sea = costs.indexOf(Math.max(...costs));
  return sea === openGroundOf(tables) ? undefined : sea;
}

/** The building type of each neutral in one player's share of the map. */
function neutralsPerPlayer(tables: TerritoryTables, players: number): number[] {
  return Object.values(tables.buildings).flatMap(({ neutrals = 0 }, type) =>
    Array.from({ length: Math.ceil(neutrals / players) }, () => type),
  );
}

/** Unit by unit for all players at once, so that a crowded map still treats them alike. */
function addStartingUnits(
  world: Battlefield,
  tables: TerritoryTables,
  homes: readonly Tile[],
): void {
  const { width, height } = world.grid;
  const armies = homes.map((_, player) =>
    Object.entries(openingOf(tables, world.traits.factions[player]?.id).startingUnits).flatMap(
      ([id, count]) => new Array<number>(count).fill(rowIndex(world.rules.units, id)),
    ),
  );
  for (let placed = 0; armies.some((army) => placed < army.length); placed++) {
    for (const [player, home] of homes.entries()) {
      const type = armies[player].at(placed);
      if (type === undefined) continue;
      const tile = musterTile(world, player, home, Math.floor(Math.min(width, height) / 2), type);
      if (tile === NO_TILE) {
        const message = `A ${width} x ${height} map has no room for the rules' startingUnits.`;
        throw new InputError([{ path: ["size"], message }]);
      }
      addUnit(world, type, player, tile);
    }
  }
}
