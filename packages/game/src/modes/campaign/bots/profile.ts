import profiles from "./profiles.json" with { type: "json" };

/** The numbers that the computer players go by. */
interface Weights {
  /** The share of a character's strength that it is worth merely for being alive. */
  readonly life: number;
  readonly defenceWeight: number;
  readonly reachWeight: number;
  /** How fast a blow loses worth with each move that it still needs. */
  readonly fade: number;
  /** The side that is not to move may have lost its chance by the time that it is. */
  readonly waitingWeight: number;
  /** A blow that could be struck counts for less than one that has been. */
  readonly threatWeight: number;
}

export const WEIGHTS: Weights = profiles.weights;

/** `errors` is the share of random orders. The rest are explained where `levels.ts` takes them. */
export const LEVELS = profiles.levels;
