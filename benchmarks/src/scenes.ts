import * as core from "@salient/ecs-core";
import {
  applyMods,
  type MassBattlePlan,
  massBattle,
  type TerritoryTypes,
  territoryMode,
} from "@salient/game";

export type Config = core.MatchConfig<TerritoryTypes>;
export type Tables = Config["tables"];

/** One version of the engine. Scenes that run on two use only what the first release exported. */
export interface Build {
  readonly core: typeof core;
  readonly mode: typeof territoryMode;
}

export const THIS_BUILD: Build = { core, mode: territoryMode };
export const classicTables: Tables = applyMods(territoryMode, []);

export const SEED = 7;
const LONGEST_MATCH = 1_000_000;
const MOST_HP = 1_000_000;

/** A copy of the tables with other hit points, and with no end to the match. */
export function tablesWithHp(usual: Tables, hpOf: (usual: number) => number): Tables {
  const tables = structuredClone(usual);
  for (const unit of Object.values(tables.units)) unit.hp = Math.min(MOST_HP, hpOf(unit.hp));
  tables.rules.turnLimit = LONGEST_MATCH;
  delete tables.rules.domination;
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
export function standingBattle(usual: Tables, scene: Scene): Config {
  const tables = tablesWithHp(usual, () => MOST_HP);
  if (tables.terrain.water) tables.terrain.water.cover = 0;
  return { tables, seed: SEED, setup: massBattle(tables, { ...scene, seed: SEED }) };
}

/** Leaves the world as it is on an engine that has no WebAssembly. */
export function withoutKernel(world: core.Battlefield): core.Battlefield {
  world.index.kernel = null;
  return world;
}

const NO_ORDERS = { orders: [] };

export function playTurns(world: core.Battlefield, turns: number, build: Build = THIS_BUILD): void {
  for (let turn = 0; turn < turns; turn++) build.core.resolveTurn(build.mode, world, NO_ORDERS);
}
