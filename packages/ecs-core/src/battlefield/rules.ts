// The figures that a battlefield runs on. Hit points, damage and defence are whole thousandths.

import type { BuildingTraits, RuleTraits, UnitTraits } from "./traits.ts";

export interface UnitType extends Partial<UnitTraits> {
  readonly id: string;
  readonly name: string;
  readonly hp: number;
  readonly damage: number;
  readonly movement: number;
  readonly range: number;
  readonly cost: number;
}

export interface BuildingType extends Partial<BuildingTraits> {
  readonly id: string;
  readonly name: string;
  readonly hp: number;
  readonly income: number;
  readonly incomeEvery: number;
  readonly defence: number;
  /** `null` if it cannot be built. */
  readonly cost: number | null;
  readonly capacity: number;
  readonly rangeBonus: number;
  readonly territoryRadius: number;
  readonly spacing: number;
  /** `null` if it cannot be captured, and so blocks everyone but its owner. */
  readonly captureTurns: number | null;
  readonly recruits: boolean;
  readonly limit: number | null;
}

export interface TerrainType {
  readonly id: string;
  readonly name: string;
  readonly symbol: string;
  /** 0 if it is impassable. */
  readonly moveCost: number;
  readonly buildable: boolean;
  readonly defence: number;
  readonly rangeBonus: number;
}

export interface BattleRules extends Partial<RuleTraits> {
  readonly units: readonly UnitType[];
  readonly buildings: readonly BuildingType[];
  readonly terrain: readonly TerrainType[];
  /** The building type that a player cannot do without. */
  readonly hq: number;
  readonly turnLimit: number;
  readonly recruitsPerTurn: number;
  /** How far from its building a recruit may appear. */
  readonly recruitRadius: number;
  readonly stackLimit: number;
  readonly entrench: number;
  readonly strikeCost: number;
  readonly strikeCooldown: number;
  readonly buildingPoints: number;
}

/** With these three bounds, no sum of allowed figures leaves the exact range of a double. */
export const MAX_UNITS = 2_000_000;
export const MAX_GOLD = 1e15;
export const MAX_DAMAGE = 1e9;

/** More hit points than any unit has, and within a 32-bit column. */
export const LETHAL = 0x7fffffff;

/** What the Speed component holds. */
export const MAX_MOVEMENT = 0xffff;

/** Range and bonuses together. A diamond this wide still has fewer than 65,536 tiles. */
export const MAX_REACH = 180;

/** The most that terrain and a building can add to a unit's range. */
export function greatestRangeBonus({ terrain, buildings }: BattleRules): number {
  return (
    Math.max(...terrain.map((type) => type.rangeBonus)) +
    Math.max(...buildings.map((type) => type.rangeBonus))
  );
}

export function greatestReach(rules: BattleRules): number {
  const ranges = rules.units.map(({ range, dugInRange = 0 }) => range + dugInRange);
  return Math.max(0, ...ranges) + greatestRangeBonus(rules);
}

/** The most units that a tile can hold. */
export function greatestCapacity({ stackLimit, buildings }: BattleRules): number {
  return Math.max(stackLimit, ...buildings.map((type) => type.capacity));
}
