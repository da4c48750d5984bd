// The rules' tables in the form that the bots reckon with: whole points, and a row for every lookup.
import {
  type Battlefield,
  type BattleRules,
  type BuildingType,
  mayBuild,
  mayRecruit,
  type Traits,
  type UnitType,
} from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { sumOf } from "./maths.ts";
import { perTerrain } from "./per-terrain.ts";
import { WEIGHTS } from "./weights.ts";

export interface Aura {
  readonly radius: number;
  readonly damage: number;
  readonly heal: number;
  /** By unit row. */
  readonly covers: readonly boolean[];
}

export interface UnitKind {
  readonly row: number;
  readonly type: UnitType;
  readonly hp: number;
  readonly range: number;
  readonly minRange: number;
  readonly dugInRange: number;
  readonly sight: number;
  readonly movement: number;
  /** Its cost with some turns of upkeep, and never 0. */
  readonly price: number;
  readonly training: number;
  /** Its damage, by the target's unit row. */
  readonly damageTo: readonly number[];
  readonly siegeDamage: number;
  readonly pierces: boolean;
  readonly builds: boolean;
  readonly captures: boolean;
  readonly aura: Aura | null;
  /** By terrain row; 0 where it cannot go. */
  readonly moveCost: readonly number[];
  readonly exposure: readonly number[];
  /** Kinds with equal move costs share a gait, and so their routes. */
  readonly gait: number;
  /** Only kinds of one element march together. */
  readonly element: "land" | "water" | "air";
}

export interface BuildingKind {
  readonly row: number;
  readonly type: BuildingType;
  readonly hp: number;
  readonly defence: number;
  /** Gold a turn. */
  readonly income: number;
  /** In gold: what its owner loses with it. */
  readonly worth: number;
  readonly buildTurns: number;
  readonly costStep: number;
  readonly isStrikeProof: boolean;
  readonly aura: Aura | null;
}

/** What one player's faction allows. */
export interface Roster {
  readonly buildings: readonly BuildingKind[];
  /** By building row. */
  readonly recruits: readonly (readonly UnitKind[])[];
}

export interface Catalogue {
  readonly units: readonly UnitKind[];
  readonly buildings: readonly BuildingKind[];
  /** By player. */
  readonly rosters: readonly Roster[];
  /** By terrain row. */
  readonly terrain: readonly { readonly defence: number; readonly rangeBonus: number }[];
  /** One more terrain row, with the mean figures of this map. */
  readonly meanTerrain: number;
  readonly entrench: number;
  readonly stackLimit: number;
  readonly spreadsByUnits: boolean;
  readonly killsWeakestFirst: boolean;
  readonly returnsFire: boolean;
  readonly hasStrikes: boolean;
}

/** About this many tiles are read to learn what the map is made of. */
const TERRAIN_SAMPLES = 2000;
/** As the rules have it, for a row with no `sight`. */
const SIGHT_BEYOND_REACH = 2;

export const catalogueOf = perTerrain(compile);

function compile(world: Battlefield): Catalogue {
  const { rules, traits } = world;

  const tiles = sampleTerrain(world);
  const units = rules.units.map((_, row) => unitKind(rules, traits, row, tiles));
  const buildings = rules.buildings.map((_, row) => buildingKind(rules, traits, row));
  const defences = rules.terrain.map(({ defence }) => defence / THOUSANDTHS);
  return {
    units,
    buildings,
    rosters: world.state.players.map((_, player) => ({
      buildings: buildings.filter(({ row }) => mayBuild(world, player, row)),
      recruits: buildings.map((yard) =>
        units.filter(({ row }) => mayRecruit(world, player, yard.row, row)),
      ),
    })),
    terrain: [...defences, meanOf(defences, tiles)].map((defence, row) => ({
      defence,
      rangeBonus: rules.terrain[row]?.rangeBonus ?? 0,
    })),
    meanTerrain: rules.terrain.length,
    entrench: rules.entrench / THOUSANDTHS,
    stackLimit: rules.stackLimit,
    spreadsByUnits: traits.spread === "units",
    killsWeakestFirst: traits.casualties === "weakest-first",
    returnsFire: traits.returnFire,
    hasStrikes: traits.airStrikes,
  };
}

function unitKind(
  rules: BattleRules,
  traits: Traits,
  row: number,
  tiles: readonly number[],
): UnitKind {
  const type = rules.units[row];
  const own = traits.units[row];
  const { moveCost } = traits.classes[own.class];
  const exposure = traits.classes[own.class].exposure.map((it) => it / THOUSANDTHS);
  const damageAt = (multiplier: number): number =>
    (type.damage * multiplier) / THOUSANDTHS / THOUSANDTHS;
  const walked = tiles.map((count, terrain) => (moveCost[terrain] > 0 ? count : 0));
  const enters = (isLand: boolean): boolean =>
    rules.terrain.some((terrain, at) => terrain.moveCost > 0 === isLand && moveCost[at] > 0);
  return {
    row,
    type,
    hp: type.hp / THOUSANDTHS,
    range: type.range,
    minRange: own.minRange,
    dugInRange: own.dugInRange,
    sight: own.sight ?? type.range + own.dugInRange + SIGHT_BEYOND_REACH,
    movement: type.movement,
    price: Math.max(1, type.cost + (own.upkeep / THOUSANDTHS) * WEIGHTS.upkeepTurns),
    training: own.training,
    damageTo: traits.units.map((target) => damageAt(own.versus[target.class])),
    siegeDamage: damageAt(own.versusBuilding),
    pierces: own.pierce,
    builds: own.builds,
    captures: own.captures,
    aura: auraOf(traits, own.aura, row),
    moveCost: [...moveCost, meanOf(moveCost, walked)],
    exposure: [...exposure, meanOf(exposure, walked)],
    gait: traits.classes.findIndex((other) => `${other.moveCost}` === `${moveCost}`),
    element: !enters(false) ? "land" : enters(true) ? "air" : "water",
  };
}

function buildingKind(rules: BattleRules, traits: Traits, row: number): BuildingKind {
  const type = rules.buildings[row];
  const { buildTurns, costStep, strikeProof, aura } = traits.buildings[row];
  const income = type.income / type.incomeEvery;
  const worth = (type.cost ?? 0) + income * WEIGHTS.incomeTurns + type.territoryRadius + 1;
  return {
    row,
    type,
    hp: type.hp / THOUSANDTHS,
    defence: type.defence / THOUSANDTHS,
    income,
    worth: row === rules.hq ? worth + WEIGHTS.hqWorth : worth,
    buildTurns,
    costStep,
    isStrikeProof: strikeProof,
    aura: auraOf(traits, aura, null),
  };
}

function auraOf(
  traits: Traits,
  aura: Traits["units"][number]["aura"],
  carrier: number | null,
): Aura | null {
  if (!aura) return null;
  return {
    radius: aura.radius,
    damage: (aura.damage ?? THOUSANDTHS) / THOUSANDTHS,
    heal: aura.heal / THOUSANDTHS,
    covers: traits.units.map(
      (unit, row) => row !== carrier && (aura.class ?? unit.class) === unit.class,
    ),
  };
}

/** How many of the sampled tiles have each terrain row. */
function sampleTerrain({ rules, components }: Battlefield): number[] {
  const { kind } = components.Terrain;
  const counts = rules.terrain.map(() => 0);
  const stride = Math.ceil(kind.length / TERRAIN_SAMPLES) | 1;
  for (let tile = 0; tile < kind.length; tile += stride) counts[kind[tile]]++;
  return counts;
}

function meanOf(values: readonly number[], weights: readonly number[]): number {
  const total = values.reduce((sum, value, at) => sum + value * weights[at], 0);
  return total / Math.max(1, sumOf(weights, Number));
}
