// Ratings by the Bradley-Terry model, on Elo's scale. They are fitted to all the games at once, so
// the order of play does not matter.
import { Z_95 } from "./statistics.ts";

/** A rating, with its 95% interval. */
export interface Rating {
  readonly rating: number;
  readonly low: number;
  readonly high: number;
}

type Matrix = readonly (readonly number[])[];

const AVERAGE_RATING = 1500;
/** A lead of 400 points means odds of ten to one. */
const POINTS_PER_LOG_ODDS = 400 / Math.LN10;
const NEWTON_STEPS = 50;

/** `scores[a][b]` is what `a` scored against `b`: 1 for each win, and a half for each draw. */
export function rate(scores: Matrix): Rating[] {
  // One more draw for each bot, shared among its rivals, keeps an unbeaten bot's rating finite.
  const padding = 0.5 / (scores.length - 1);
  const padded = scores.map((row, a) => row.map((score, b) => (a === b ? 0 : score + padding)));
  let strengths = scores.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) strengths = improve(padded, strengths);
  const covariance = covarianceOf(padded, strengths);
  return strengths.map((strength, bot) => {
    const margin = Z_95 * Math.sqrt(covariance[bot][bot]);
    return {
      rating: toPoints(strength),
      low: toPoints(strength - margin),
      high: toPoints(strength + margin),
    };
  });
}

/** One step of Newton's method, shortened so that lopsided scores cannot make it overshoot. */
function improve(scores: Matrix, strengths: readonly number[]): number[] {
  const surplus = scores.map((row, a) =>
    sum(row.map((score, b) => score - (score + scores[b][a]) * chanceOf(strengths, a, b))),
  );
  const changes = covarianceOf(scores, strengths).map((row) =>
    sum(row.map((value, bot) => value * surplus[bot])),
  );
  const longest = Math.max(1, ...changes.map(Math.abs));
  return strengths.map((strength, bot) => strength + changes[bot] / longest);
}

/**
 * The inverse of the Fisher information. Games fix only the differences between strengths, so a
 * constant goes in before inverting and comes out after, which measures each from their mean.
 */
function covarianceOf(scores: Matrix, strengths: readonly number[]): number[][] {
  const constant = 1 / scores.length;
  const information = scores.map((row, a) => {
    const weights = row.map(
      (score, b) => (score + scores[b][a]) * chanceOf(strengths, a, b) * chanceOf(strengths, b, a),
    );
    return weights.map((weight, b) => constant + (a === b ? sum(weights) : -weight));
  });
  return invert(information).map((row) => row.map((value) => value - constant));
}

/** Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping. */
function invert(matrix: Matrix): number[][] {
  const rows = matrix.map((row, a) => [...row, ...row.map((_, b) => Number(a === b))]);
  for (const pivot of rows.keys()) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    for (const [index, row] of rows.entries()) {
      rows[index] = index === pivot ? unit : row.map((value, at) => value - row[pivot] * unit[at]);
    }
  }
  return rows.map((row) => row.slice(matrix.length));
}

function chanceOf(strengths: readonly number[], winner: number, loser: number): number {
  return 1 / (1 + Math.exp(strengths[loser] - strengths[winner]));
}

function toPoints(strength: number): number {
  return Math.round(AVERAGE_RATING + strength * POINTS_PER_LOG_ODDS);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
