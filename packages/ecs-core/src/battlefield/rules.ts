// The figures that a battlefield runs on. Hit points, damage and defence are whole thousandths.

export interface UnitType {
  readonly id: string;
  readonly name: string;
  readonly hp: number;
  readonly damage: number;
  readonly movement: number;
  readonly range: number;
  readonly cost: number;
}

export interface BuildingType {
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

export interface BattleRules {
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

/** With these two bounds, no sum of allowed figures leaves the exact range of a double. */
export const MAX_UNITS = 2_000_000;
export const MAX_GOLD = 1e15;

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
  return Math.max(0, ...rules.units.map((type) => type.range)) + greatestRangeBonus(rules);
}

/** The most units that a tile can hold. */
export function greatestCapacity({ stackLimit, buildings }: BattleRules): number {
  return Math.max(stackLimit, ...buildings.map((type) => type.capacity));
}
