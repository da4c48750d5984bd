import profiles from "./profiles.json" with { type: "json" };

/** The numbers that the computer players go by. */
interface Weights {
  /** The next round is a guess, so it counts for less than this one. */
  readonly nextRoundWeight: number;
  /** In pawns. Without it, the last two would gladly meet at point-blank range. */
  readonly drawCost: number;
  /** How many ways the enemy might play the round are weighed. */
  readonly guesses: number;
  readonly passes: number;
  /** Bounds the work for a fast pawn. A movement of 3 never reaches more tiles than this. */
  readonly mostMoves: number;
  /** What a step towards the enemy is worth, in pawns. It grows, so that no stand-off lasts. */
  readonly urgePerRound: number;
  /** The share of its rounds that an easy pawn spends wandering. */
  readonly wandering: number;
  /** A normal pawn would rather close in than take a worse shot than this. */
  readonly worthAShot: number;
}

export const WEIGHTS: Weights = profiles.weights;
