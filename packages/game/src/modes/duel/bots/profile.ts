import type { SearchLimits } from "@salient/runtime/kit";
import type { ItemRow } from "../schema.ts";
import figures from "./profiles.json" with { type: "json" };

/** What sets one searching player apart from another. */
export interface Profile extends SearchLimits {
  /** The share of turns on which it plays as the easy level would. */
  readonly rashness: number;
}

/** The figures that all computer players share. */
interface Weights {
  /** Two players who never take a risk never land a hit, so every level grows rash in a long duel. */
  readonly rashAfterTurns: number;
  /** What that adds to its share of rash turns. */
  readonly rashness: number;
  /** How many of a position's moves are searched. */
  readonly movesTried: number;
  /** How many throws of the dice a random skill is averaged over. */
  readonly throws: number;
  /** What each thing is worth, in points. `lead` is the whole span from lost to won. */
  readonly worth: Readonly<
    Record<"lead" | "speed" | "fullEnergy" | "aim" | "step" | "danger", number>
  >;
  readonly itemWorth: Readonly<Record<ItemRow["raises"], number>>;
}

export const WEIGHTS: Weights = figures.weights;

export const PROFILES: Readonly<Record<"normal" | "hard", Profile>> = figures.levels;
