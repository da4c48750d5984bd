import figures from "./profiles.json" with { type: "json" };

/** What sets one computer player apart from another. */
export interface Profile {
  /** It gives orders once in this many turns. */
  readonly thinkEvery: number;
  /** The most orders that it gives for each concern when it does. */
  readonly orders: {
    readonly expansion: number;
    readonly recruiting: number;
    readonly army: number;
  };
  /** How many units it sets aside to capture and build. */
  readonly builders: number;
  /** After the first few, it owns at most one building for each so many turns played; 0 for no limit. */
  readonly turnsPerBuilding: number;
  /** It builds for income only what repays its cost within this many turns. */
  readonly longestPayback: number;
  /** How many steps a builder goes out of its way for a site one step nearer the middle. */
  readonly landGrab: number;
  /** How far it settles: 0 is its HQ, and 1 the enemy's. */
  readonly range: number;
  /** `mixed`, or else only the `cheapest` or only the `strongest`. */
  readonly units: string;
  /** A unit's share of a mixed army is its merit to this power. */
  readonly pickiness: number;
  /** The most units in one recruit order. */
  readonly largestBatch: number;
  /** Recruits come before buildings until its army is this share of the strongest enemy's... */
  readonly armyToEnemy: number;
  /** ...and worth this many turns of its income. */
  readonly armyToIncome: number;
  /** Its army is worth at most this much gold for each turn played. */
  readonly armyGrowth: number | null;
  /** The first turn in which it attacks buildings. */
  readonly firstAttack: number;
  /** The first turn in which it attacks an HQ, or calls an air strike. */
  readonly allOutFrom: number;
  /** The ratio of strengths at which a squad stands and fights, and at which it seeks a fight. */
  readonly fightOdds: number;
  readonly attackOdds: number;
  /** How many buildings one squad fires on at once. */
  readonly sieges: number;
  /** How an HQ draws it, where the dearest other building has 1. */
  readonly hqLure: number;
  /** Where its army gathers: 0 is its HQ, and 1 the enemy's. */
  readonly muster: number;
  /** It calls an air strike on what is worth this many times the price. */
  readonly strikeReturn: number | null;
  /** Whether it builds cover under stacks that are in a fight. */
  readonly fortifies: boolean;
  /** For how many squads it plays the choices forward, and how far. */
  readonly lookAhead: { readonly squads: number; readonly turns: number } | null;
}

/** The figures that all computer players share. docs/bots.md explains each. */
export const WEIGHTS = figures.weights;

export const PROFILES = figures.levels;
