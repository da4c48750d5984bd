// What sets units and buildings apart beyond their plain figures. The rules may leave any trait
// out, and `traitsOf` fills in the value that changes nothing. Multipliers count in thousandths.
import type { BattleRules, BuildingType, UnitType } from "./rules.ts";

/** A multiplier of 1. */
export const WHOLE = 1000;

/** The row of `classes` for the units that have no class. */
export const NO_CLASS = 0;

export interface UnitClass {
  readonly id: string;
  readonly name: string;
  /** By terrain; 0 where the class cannot go. */
  readonly moveCost: readonly number[];
  /** By terrain: a multiplier on the plain fire that the class takes there. */
  readonly exposure: readonly number[];
}

/** Covers the owner's units within `radius`, but none of the carrier's own type. */
export interface Aura {
  readonly radius: number;
  /** A multiplier on their damage, if it has one. */
  readonly damage: number | null;
  /** Thousandths of a hit point that they regain after each combat. */
  readonly heal: number;
  /** The one class that it covers, or `null` for all. */
  readonly class: number | null;
}

export interface UnitTraits {
  /** A row of `classes`. */
  readonly class: number;
  /** By class: a multiplier on its damage. */
  readonly versus: readonly number[];
  readonly versusBuilding: number;
  /** Whether its fire ignores defence and exposure. */
  readonly pierce: boolean;
  readonly minRange: number;
  /** Added to its reach in a turn in which it does not change tile. */
  readonly dugInRange: number;
  readonly aura: Aura | null;
  /** How many of a building's `recruitsPerTurn` points one recruit takes. */
  readonly training: number;
  /** Thousandths of a gold piece, each turn. */
  readonly upkeep: number;
  readonly builds: boolean;
  readonly captures: boolean;
  readonly recruitable: boolean;
  /** How far it sees in fog, or `null` for a little beyond its reach. */
  readonly sight: number | null;
  /** The kinds of terrain in which fog hides it from all but its neighbours. */
  readonly hidesIn: readonly number[];
}

export interface BuildingTraits {
  readonly aura: Aura | null;
  /** The only unit types that it recruits, or `null` for any. */
  readonly recruitTypes: readonly number[] | null;
  /** For how many turns a new one is a site. */
  readonly buildTurns: number;
  /** Added to the price for each one that the player has. */
  readonly costStep: number;
  readonly strikeProof: boolean;
  /** How far it sees in fog, or `null` for a little beyond its territory. */
  readonly sight: number | null;
}

export interface Faction {
  readonly id: string;
  readonly name: string;
  /** The types that it may recruit and build, or `null` for all. */
  readonly units: readonly number[] | null;
  readonly buildings: readonly number[] | null;
}

export interface RuleTraits {
  /** The first row is `NO_CLASS`. */
  readonly classes: readonly UnitClass[];
  /** By player. */
  readonly factions: readonly (Faction | null)[];
  /** Whether fire is divided evenly over the enemy's tiles, or over the units on them. */
  readonly spread: "tiles" | "units";
  readonly casualties: "shared" | "weakest-first";
  readonly returnFire: boolean;
  readonly keepProgress: boolean;
  readonly airStrikes: boolean;
  readonly fog: boolean;
  /** `share` is of the passable tiles, in thousandths. */
  readonly domination: { readonly share: number; readonly turns: number } | null;
}

export interface Traits extends RuleTraits {
  /** By type. `targets` has a bit for each class that the unit can hurt. */
  readonly units: readonly (UnitTraits & { readonly targets: number })[];
  readonly buildings: readonly BuildingTraits[];
  /** Whether no trait changes how units fire on one another. */
  readonly hasPlainFire: boolean;
  readonly hasSites: boolean;
  readonly hasUpkeep: boolean;
  readonly hasHiders: boolean;
}

export function traitsOf(rules: BattleRules): Traits {
  const classes = rules.classes ?? [plainClass(rules)];
  const units = rules.units.map((type) => unitTraitsOf(type, classes));
  const buildings = rules.buildings.map(buildingTraitsOf);
  const { spread = "tiles", casualties = "shared" } = rules;
  const isWhole = (multiplier: number): boolean => multiplier === WHOLE;
  return {
    classes,
    factions: rules.factions ?? [],
    spread,
    casualties,
    returnFire: rules.returnFire ?? false,
    keepProgress: rules.keepProgress ?? false,
    airStrikes: rules.airStrikes ?? true,
    fog: rules.fog ?? false,
    domination: rules.domination ?? null,
    units,
    buildings,
    hasPlainFire:
      spread === "tiles" &&
      casualties === "shared" &&
      classes.every(({ exposure }) => exposure.every(isWhole)) &&
      [...units, ...buildings].every(({ aura }) => aura === null) &&
      units.every(
        (unit) => unit.versus.every(isWhole) && !unit.pierce && !unit.minRange && !unit.dugInRange,
      ),
    hasSites: buildings.some(({ buildTurns }) => buildTurns > 0),
    hasUpkeep: units.some(({ upkeep }) => upkeep > 0),
    hasHiders: units.some(({ hidesIn }) => hidesIn.length > 0),
  };
}

/** The class that takes the terrain as it is. */
export function plainClass({ terrain }: Pick<BattleRules, "terrain">): UnitClass {
  return {
    id: "",
    name: "",
    moveCost: terrain.map(({ moveCost }) => moveCost),
    exposure: terrain.map(() => WHOLE),
  };
}

/** A figure times a multiplier, rounded down. */
export function times(figure: number, multiplier: number): number {
  return multiplier === WHOLE ? figure : Math.floor((figure * multiplier) / WHOLE);
}

function unitTraitsOf(type: UnitType, classes: readonly UnitClass[]): Traits["units"][number] {
  const versus = type.versus ?? classes.map(() => WHOLE);
  return {
    class: type.class ?? NO_CLASS,
    versus,
    versusBuilding: type.versusBuilding ?? WHOLE,
    targets: versus.reduce((bits, multiplier, row) => bits | (multiplier > 0 ? 1 << row : 0), 0),
    pierce: type.pierce ?? false,
    minRange: type.minRange ?? 0,
    dugInRange: type.dugInRange ?? 0,
    aura: type.aura ?? null,
    training: type.training ?? 1,
    upkeep: type.upkeep ?? 0,
    builds: type.builds ?? true,
    captures: type.captures ?? true,
    recruitable: type.recruitable ?? true,
    sight: type.sight ?? null,
    hidesIn: type.hidesIn ?? [],
  };
}

function buildingTraitsOf(type: BuildingType): BuildingTraits {
  return {
    aura: type.aura ?? null,
    recruitTypes: type.recruitTypes ?? null,
    buildTurns: type.buildTurns ?? 0,
    costStep: type.costStep ?? 0,
    strikeProof: type.strikeProof ?? false,
    sight: type.sight ?? null,
  };
}
