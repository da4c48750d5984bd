import figures from "./profiles.json" with { type: "json" };

/** What sets one computer player apart from another. A depth is 0 at its HQ, and 1 at the enemy's. */
export interface Profile {
  /** It gives orders once in this many turns. */
  readonly thinkEvery: number;

  /** How many units it sets aside to capture and build: at first, and at most. */
  readonly builders: number;
  readonly mostBuilders: number;
  /** After the first few, it owns at most one building for each so many turns played; 0 for no limit. */
  readonly turnsPerBuilding: number;
  /** It builds for income only what repays its price within this many turns. */
  readonly longestPayback: number;
  /** How many steps a builder goes out of its way for a site one step nearer the middle. */
  readonly landGrab: number;
  /** How many steps it goes for each tile of new land. With 0, it also makes no last dash for land. */
  readonly landSense: number;
  /** From which turn one builder works at the frontier, and raises a building that recruits there. */
  readonly pioneerFrom: number | null;
  /** Whether builders put idle gold into the sites that they pass. */
  readonly buildsInPassing: boolean;
  /** Whether it leaves a cheap unit in each building that the enemy could walk into. */
  readonly postsWardens: boolean;

  /** Recruits come before buildings until its army has these odds against the enemy's... */
  readonly armyToEnemy: number;
  /** ...and is worth this much gold, and this many turns of its income. */
  readonly vanguard: number;
  readonly armyToIncome: number;
  /** What each gold of an enemy's hoard counts for, beside one that is in their army. */
  readonly hoardDanger: number;
  /** Whether it also arms against a distant army, once its buildings are slow to repay. */
  readonly armsAhead: boolean;
  /** Beyond that, its army is worth at most this much gold for each turn played. */
  readonly armyGrowth: number | null;

  /** The depth at which its army gathers, and up to which it hunts intruders. */
  readonly muster: number;
  readonly border: number;
  /** The first turn in which it attacks buildings. */
  readonly firstAttack: number;
  /** The first turn in which it attacks an HQ, or calls an air strike. */
  readonly allOutFrom: number;
  /** The odds that it wants against those who guard a target. */
  readonly attackOdds: number;
  /** It calls an air strike on what is worth this many times the price. */
  readonly strikeReturn: number | null;

  /** How many units it keeps scouting under fog. */
  readonly scouts: number;

  /**
   * Whether it moves each stack tile by tile, in two wings and behind a screen, builds cover under
   * fire, and settles the land that it wins. Else it fights by squads.
   */
  readonly manoeuvres: boolean;
  /** For how many squads it then plays the fight forward. */
  readonly fightsTried: number;
  /** Whether it weighs more than going on, holding and falling back, and for each kind of unit. */
  readonly isNimble: boolean;
}

/** A profile, and the variations on it of which each match draws one. */
export interface Level extends Profile {
  readonly openings: Readonly<Record<string, Partial<Profile>>>;
}

export const LEVELS: Record<keyof typeof figures.levels, Level> = figures.levels;
