import { type Battlefield, type MatchConfig, resolveTurn } from "@salient/ecs-core";
import { type MassBattlePlan, massBattle, type TerritoryTypes, territoryMode } from "@salient/game";

export type Config = MatchConfig<TerritoryTypes>;
export type Tables = Config["tables"];

export const defaultTables: Tables = territoryMode.schemas.tables.parse(
  territoryMode.defaultTables,
);

export const SEED = 7;
const LONGEST_MATCH = 1_000_000;
const MOST_HP = 1_000_000;

/** The default tables with other hit points, and with no end to the match. */
export function tablesWithHp(hpOf: (usual: number) => number): Tables {
  const tables = structuredClone(defaultTables);
  for (const unit of Object.values(tables.units)) unit.hp = hpOf(unit.hp);
  tables.rules.turnLimit = LONGEST_MATCH;
  return tables;
}

export type Scene = Omit<MassBattlePlan, "seed">;

export function nameOf({ units, side, layout }: Scene): string {
  return `${units.toLocaleString("en")} ${layout} on ${side} x ${side}`;
}

/**
 * A battle in which nobody walks or dies, so that every turn is the same work. It has no water,
 * because 16,000 units need every tile of 40 x 40.
 */
export function standingBattle(scene: Scene): Config {
  const tables = tablesWithHp(() => MOST_HP);
  tables.terrain.water.cover = 0;
  return { tables, seed: SEED, setup: massBattle(tables, { ...scene, seed: SEED }) };
}

const NO_ORDERS = { orders: [] };

export function playTurns(world: Battlefield, turns: number): void {
  for (let turn = 0; turn < turns; turn++) resolveTurn(territoryMode, world, NO_ORDERS);
}
