import type { SearchLimits } from "@salient/runtime/kit";
import figures from "./profiles.json" with { type: "json" };

/** What sets one searching player apart from another. */
export interface Profile extends SearchLimits {
  /** How many of its turns the bot waits for the enemy to step into reach, at the least. */
  readonly patience: number;
}

/** The figures that all computer players share. */
interface Weights {
  /** The chance each turn that a bot out of patience charges. Were it certain, red would always go first. */
  readonly restlessness: number;
  /** How often the easy bot surveys its whole army for an attack. */
  readonly easyAttention: number;
  /** How many of a position's attacks are searched, and how many of its safe moves. */
  readonly attacksTried: number;
  readonly movesTried: number;
  /** The hp that a killing blow wastes on average, and so what a unit is worth beyond its own. */
  readonly overkill: number;
  /** The share of a blow that being first to strike is worth, as the sides then trade in turn. */
  readonly initiative: number;
  /** Small enough to break ties only: an army that keeps close can answer the next attack. */
  readonly stepCost: number;
}

export const WEIGHTS: Weights = figures.weights;

export const PROFILES: Readonly<Record<"normal" | "hard", Profile>> = figures.levels;
