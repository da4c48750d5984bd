// The tables' traits in the simulation's form. What a table leaves out stays undefined.
import {
  type Aura,
  type BattleRules,
  type BuildingType,
  type Faction,
  NO_CLASS,
  plainClass,
  type TerrainType,
  type UnitClass,
  type UnitType,
} from "@salient/ecs-core";
import { toThousandths } from "@salient/runtime/kit";
import { nameOf } from "./name-of.ts";
import { type TerritoryTables, terrainRows } from "./schema/tables.ts";
import { BUILDING_CLASS } from "./schema/traits.ts";

type ClassRow = NonNullable<TerritoryTables["classes"]>[string];
type UnitRow = TerritoryTables["units"][string];
type BuildingRow = TerritoryTables["buildings"][string];

export function unitTraits(tables: TerritoryTables, row: UnitRow): Partial<UnitType> {
  const against = (target: string): number => toThousandths(ownValue(row.versus, target) ?? 1);
  return {
    class: row.class === undefined ? NO_CLASS : classRow(tables, row.class),
    versus: [toThousandths(1), ...Object.keys(tables.classes ?? {}).map(against)],
    versusBuilding: against(BUILDING_CLASS),
    pierce: row.pierce,
    minRange: row.minRange,
    dugInRange: row.dugInRange,
    aura: auraOf(tables, row),
    training: row.training,
    upkeep: toThousandths(row.upkeep ?? 0),
    builds: row.builds,
    captures: row.captures,
    recruitable: row.recruitable,
    sight: row.sight,
    hidesIn: rowsOf(terrainRows(tables), row.hidesIn ?? []),
  };
}

export function buildingTraits(tables: TerritoryTables, row: BuildingRow): Partial<BuildingType> {
  return {
    aura: auraOf(tables, row),
    recruitTypes: Array.isArray(row.recruits) ? rowsOf(tables.units, row.recruits) : null,
    buildTurns: row.buildTurns,
    costStep: row.costStep,
    strikeProof: row.strikeProof,
    sight: row.sight,
  };
}

export function ruleTraits(
  tables: TerritoryTables,
  terrain: readonly TerrainType[],
  factions: readonly (string | undefined)[],
): Partial<BattleRules> {
  const { spread, casualties, returnFire, keepProgress, airStrikes, fog, domination } =
    tables.rules;
  return {
    classes: [plainClass({ terrain }), ...classesOf(tables, terrain)],
    factions: factions.map((id) => (id === undefined ? null : factionOf(tables, id))),
    spread,
    casualties,
    returnFire,
    keepProgress,
    airStrikes,
    fog,
    domination: domination && { share: toThousandths(domination.share), turns: domination.turns },
  };
}

/** A row may have an id such as "constructor", which every object seems to have. */
export function ownValue<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

function classesOf(tables: TerritoryTables, terrain: readonly TerrainType[]): UnitClass[] {
  const rows = terrainRows(tables);
  // So a boat passes under a bridge and stays off the roads, though its mod knows of neither.
  const costOf = (own: ClassRow["moveCost"], { id, moveCost }: TerrainType): number => {
    const models = rows[id].like?.filter((model) => Object.hasOwn(rows, model)) ?? [];
    const costs = models.map((model) =>
      Number(ownValue(own, model) ?? (rows[model].moveCost ? moveCost : 0)),
    );
    const hasSay = models.some((model) => ownValue(own, model) !== undefined);
    const easiest = costs.filter((cost) => cost > 0).sort((a, b) => a - b)[0] ?? 0;
    return Number(ownValue(own, id) ?? (hasSay ? easiest : moveCost));
  };
  return Object.entries(tables.classes ?? {}).map(([id, row]) => ({
    id,
    name: nameOf(id, row),
    moveCost: terrain.map((kind) => costOf(row.moveCost, kind)),
    exposure: terrain.map((kind) => toThousandths(ownValue(row.exposure, kind.id) ?? 1)),
  }));
}

function factionOf({ factions = {}, units, buildings }: TerritoryTables, id: string): Faction {
  const row = factions[id];
  return {
    id,
    name: nameOf(id, row),
    units: row.units ? rowsOf(units, row.units) : null,
    buildings: row.buildings ? rowsOf(buildings, row.buildings) : null,
  };
}

function auraOf(tables: TerritoryTables, { aura }: UnitRow | BuildingRow): Aura | null {
  if (!aura) return null;
  return {
    radius: aura.radius,
    damage: aura.damage === undefined ? null : toThousandths(aura.damage),
    heal: toThousandths(aura.heal ?? 0),
    class: aura.class === undefined ? null : classRow(tables, aura.class),
  };
}

function classRow({ classes = {} }: TerritoryTables, id: string): number {
  return NO_CLASS + 1 + Object.keys(classes).indexOf(id);
}

function rowsOf(rows: object, ids: readonly string[]): number[] {
  return ids.map((id) => Object.keys(rows).indexOf(id));
}
