import {
  addBuilding,
  addUnit,
  type Battlefield,
  buildingAt,
  buildingTypeOf,
  capacityAt,
  type Entity,
  groundOf,
  headcountAt,
  MAX_UNITS,
  NO_ENTITY,
  NO_TILE,
  NOBODY,
  occupantAt,
  type Problem,
  terrainAt,
  tileOf,
} from "@salient/ecs-core";
import { cellName, noSuchRow, rowIndex, THOUSANDTHS, toThousandths } from "@salient/runtime/kit";
import type { NamedPiece } from "../missions/begin.ts";
import type { BuildingEntry, TerritorySetup, UnitEntry } from "../schema/setup.ts";

interface Fault {
  readonly key: string;
  readonly message: string;
}

/** Puts a set-up's buildings and units on the map, and lists the entries that cannot be. */
export function placeListedPieces(
  world: Battlefield,
  setup: TerritorySetup,
): { problems: Problem[]; named: NamedPiece[] } {
  const problems: Problem[] = [];
  const named: NamedPiece[] = [];
  const note = (list: string, index: number, placed: Fault | Entity[], name?: string): void => {
    if (!Array.isArray(placed)) {
      problems.push({ path: [list, index, placed.key], message: placed.message });
    } else if (name) named.push(...placed.map((piece): NamedPiece => [name, piece]));
  };
  setup.buildings?.forEach((entry, index) => {
    note("buildings", index, placeBuilding(world, entry), entry.name);
  });
  setup.units?.forEach((entry, index) => {
    note("units", index, placeUnits(world, entry), entry.name);
  });
  return { problems, named };
}

function placeBuilding(world: Battlefield, entry: BuildingEntry): Fault | Entity[] {
  const fault = checkEntry(world, entry, "building", world.rules.buildings);
  if (fault) return fault;
  const type = rowIndex(world.rules.buildings, entry.type);
  const owner = entry.owner ?? NOBODY;
  const tile = tileOf(world.grid, entry.at);
  if (type === world.rules.hq && owner === NOBODY) {
    return { key: "owner", message: "An HQ needs an owner." };
  }
  if (buildingAt(world, tile) !== NO_ENTITY) {
    return { key: "at", message: `Another building already stands on ${cellName(entry.at)}.` };
  }
  if (headcountAt(world, tile) > 0) {
    return { key: "at", message: `Starting units already stand on ${cellName(entry.at)}.` };
  }
  const building = addBuilding(world, type, owner, tile);
  if (entry.hp !== undefined) world.components.Health.hp[building] = toThousandths(entry.hp);
  return [building];
}

function placeUnits(world: Battlefield, entry: UnitEntry): Fault | Entity[] {
  const fault = checkEntry(world, entry, "unit", world.rules.units) ?? checkRoom(world, entry);
  if (fault) return fault;
  const type = rowIndex(world.rules.units, entry.type);
  return Array.from({ length: entry.count ?? 1 }, () => {
    const unit = addUnit(world, type, entry.owner, tileOf(world.grid, entry.at));
    if (entry.hp !== undefined) world.components.Health.hp[unit] = toThousandths(entry.hp);
    return unit;
  });
}

function checkEntry(
  world: Battlefield,
  entry: BuildingEntry | UnitEntry,
  kind: string,
  rows: readonly { readonly id: string; readonly hp: number }[],
): Fault | null {
  const row = rows.find(({ id }) => id === entry.type);
  if (!row) {
    const known = rows.map(({ id }) => id);
    return { key: "type", message: noSuchRow(known, entry.type, kind) };
  }
  if ((entry.owner ?? NOBODY) >= world.players) {
    const message = `There is no player ${entry.owner}. The players are 0 to ${world.players - 1}.`;
    return { key: "owner", message };
  }
  const tile = tileOf(world.grid, entry.at);
  if (tile === NO_TILE) {
    const { width, height } = world.grid;
    return { key: "at", message: `${cellName(entry.at)} is not on the ${width} x ${height} map.` };
  }
  const ground = kind === "unit" ? groundOf(world, rows.indexOf(row)) : world.ground;
  if (ground.moveCost[tile] === 0) {
    const piece = ground === world.ground ? kind : row.id;
    const message = `${cellName(entry.at)} is ${terrainAt(world, tile).id}, where no ${piece} can stand.`;
    return { key: "at", message };
  }
  if (toThousandths(entry.hp ?? 0) > row.hp) {
    const message = `${entry.hp} hp is more than the ${row.hp / THOUSANDTHS} of a whole ${row.id}.`;
    return { key: "hp", message };
  }
  return null;
}

function checkRoom(world: Battlefield, entry: UnitEntry): Fault | null {
  const { owner, count = 1 } = entry;
  const tile = tileOf(world.grid, entry.at);
  if (![NOBODY, owner].includes(world.index.stacks.holder[tile])) {
    const occupant = occupantAt(world, tile);
    const obstacle =
      occupant === NOBODY
        ? `a ${buildingTypeOf(world, buildingAt(world, tile)).id} that player ${owner} cannot enter`
        : `player ${occupant}'s units, and two players cannot share a tile`;
    return { key: "at", message: `${cellName(entry.at)} holds ${obstacle}.` };
  }
  const total = headcountAt(world, tile) + count;
  const limit = capacityAt(world, tile, owner);
  if (total > limit) {
    const message = `${cellName(entry.at)} would be overfull: ${total} units, where the limit is ${limit}.`;
    return { key: entry.count ? "count" : "at", message };
  }
  if (world.index.unitCount + count > MAX_UNITS) {
    return { key: "count", message: `A match has at most ${MAX_UNITS} units.` };
  }
  return null;
}
