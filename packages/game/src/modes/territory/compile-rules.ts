import type { BattleRules } from "@salient/ecs-core";
import { toThousandths } from "@salient/runtime/kit";
import { buildingTraits, ruleTraits, unitTraits } from "./compile-traits.ts";
import { nameOf } from "./name-of.ts";
import { HQ_ID, type TerritoryTables, terrainRows } from "./schema/tables.ts";

/** Turns the tables into the simulation's form: rows by number, and decimals in thousandths. `factions` go by player. */
export function compileRules(
  tables: TerritoryTables,
  turnLimit = tables.rules.turnLimit,
  factions: readonly (string | undefined)[] = [],
): BattleRules {
  const { rules } = tables;
  const terrain = Object.entries(terrainRows(tables)).map(([id, row]) => ({
    id,
    name: nameOf(id, row),
    symbol: row.symbol,
    moveCost: row.moveCost ?? 0,
    buildable: row.buildable,
    defence: toThousandths(row.defence),
    rangeBonus: row.rangeBonus,
  }));
  return {
    units: Object.entries(tables.units).map(([id, row]) => ({
      id,
      name: nameOf(id, row),
      hp: toThousandths(row.hp),
      damage: toThousandths(row.damage),
      movement: row.movement,
      range: row.range,
      cost: row.cost,
      ...unitTraits(tables, row),
    })),
    buildings: Object.entries(tables.buildings).map(([id, row]) => ({
      id,
      name: nameOf(id, row),
      hp: toThousandths(row.hp),
      income: row.income,
      incomeEvery: row.incomeEvery,
      defence: toThousandths(row.defence),
      cost: row.cost ?? null,
      capacity: row.capacity,
      rangeBonus: row.rangeBonus,
      territoryRadius: row.territoryRadius,
      spacing: row.spacing,
      captureTurns: row.captureTurns ?? null,
      recruits: Array.isArray(row.recruits) ? row.recruits.length > 0 : (row.recruits ?? false),
      limit: row.limit ?? null,
      ...buildingTraits(tables, row),
    })),
    terrain,
    hq: Object.keys(tables.buildings).indexOf(HQ_ID),
    turnLimit,
    recruitsPerTurn: rules.recruitsPerTurn,
    recruitRadius: rules.recruitRadius,
    stackLimit: rules.stackLimit,
    entrench: toThousandths(rules.entrench),
    strikeCost: rules.strikeCost,
    strikeCooldown: rules.strikeCooldown,
    buildingPoints: rules.buildingPoints,
    ...ruleTraits(tables, terrain, factions),
  };
}
