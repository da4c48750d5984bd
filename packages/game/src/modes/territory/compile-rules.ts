import type { BattleRules } from "@salient/ecs-core";
import { toThousandths } from "@salient/runtime/kit";
import { HQ_ID, type TerritoryTables } from "./schema/tables.ts";

/** A row's own name, or else its id as a title: `heavy-tank` is "Heavy tank". */
export function nameOf(id: string, row: { readonly name?: string }): string {
  const [initial, ...rest] = id.replace(/[-_]+/g, " ");
  return row.name ?? initial.toUpperCase() + rest.join("");
}

/** Turns the tables into the simulation's form: rows by number, and decimals in thousandths. */
export function compileRules(
  tables: TerritoryTables,
  turnLimit = tables.rules.turnLimit,
): BattleRules {
  const { rules } = tables;
  return {
    units: Object.entries(tables.units).map(([id, row]) => ({
      id,
      name: nameOf(id, row),
      hp: toThousandths(row.hp),
      damage: toThousandths(row.damage),
      movement: row.movement,
      range: row.range,
      cost: row.cost,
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
      recruits: row.recruits ?? false,
      limit: row.limit ?? null,
    })),
    terrain: Object.entries(tables.terrain).map(([id, row]) => ({
      id,
      name: nameOf(id, row),
      symbol: row.symbol,
      moveCost: row.moveCost ?? 0,
      buildable: row.buildable,
      defence: toThousandths(row.defence),
      rangeBonus: row.rangeBonus,
    })),
    hq: Object.keys(tables.buildings).indexOf(HQ_ID),
    turnLimit,
    recruitsPerTurn: rules.recruitsPerTurn,
    recruitRadius: rules.recruitRadius,
    stackLimit: rules.stackLimit,
    entrench: toThousandths(rules.entrench),
    strikeCost: rules.strikeCost,
    strikeCooldown: rules.strikeCooldown,
    buildingPoints: rules.buildingPoints,
  };
}
