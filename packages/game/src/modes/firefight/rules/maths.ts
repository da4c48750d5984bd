// Engines disagree on the last bits of Math.sin, Math.log and their kin. These use + - * / and
// sqrt alone, which every engine rounds alike, so a shot flies the same way everywhere.
import { type Random, randomFraction, type Vector } from "@salient/ecs-core";

const FULL_TURN = 2 * Math.PI;

/** Enough for every series here to reach the precision of a double. */
const SERIES_TERMS = 16;

/** The natural logarithm of a positive number. */
export function logarithm(value: number): number {
  let doublings = 0;
  let scaled = value;
  for (; scaled > Math.SQRT2; scaled /= 2) doublings++;
  for (; scaled < Math.SQRT1_2; scaled *= 2) doublings--;
  // ln x = 2 artanh((x - 1) / (x + 1)), which converges fast near 1.
  const ratio = (scaled - 1) / (scaled + 1);
  let sum = 0;
  for (let term = SERIES_TERMS; term >= 0; term--) sum = sum * ratio * ratio + 1 / (2 * term + 1);
  return 2 * ratio * sum + doublings * Math.LN2;
}

/** Turns a vector clockwise on the screen, by Taylor series for the sine and cosine. */
export function rotated([x, y]: Vector, radians: number): Vector {
  const angle = radians - FULL_TURN * Math.round(radians / FULL_TURN);
  const square = angle * angle;
  let cosine = 1;
  let sineOverAngle = 1;
  for (let power = 2 * SERIES_TERMS; power > 0; power -= 2) {
    cosine = 1 - (cosine * square) / (power * (power - 1));
    sineOverAngle = 1 - (sineOverAngle * square) / (power * (power + 1));
  }
  const sine = sineOverAngle * angle;
  return [x * cosine - y * sine, x * sine + y * cosine];
}

export function separation(from: Vector, to: Vector): number {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  return Math.sqrt(across * across + down * down);
}

/** The vector of length 1 that leads from one point towards another. */
export function heading(from: Vector, to: Vector): Vector {
  const length = separation(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

export function advanced(from: Vector, direction: Vector, length: number): Vector {
  return [from[0] + direction[0] * length, from[1] + direction[1] * length];
}

/** A draw from the standard normal distribution, by Marsaglia's polar method. */
export function randomNormal(random: Random): number {
  for (;;) {
    const x = 2 * randomFraction(random) - 1;
    const y = 2 * randomFraction(random) - 1;
    const square = x * x + y * y;
    if (square > 0 && square < 1) return x * Math.sqrt((-2 * logarithm(square)) / square);
  }
}

/** The chance that a standard normal draw is below `z`. */
export function normalBelow(z: number): number {
  if (Math.abs(z) > 6) return z > 0 ? 1 : 0;
  // The integral of the bell curve over its height, and e^(z²/2), are both sums of positive terms.
  let integral = 0;
  let growth = 0;
  for (let n = 1, oddTerm = z, evenTerm = 1; growth + evenTerm !== growth; n++) {
    integral += oddTerm;
    growth += evenTerm;
    oddTerm *= (z * z) / (2 * n + 1);
    evenTerm *= (z * z) / (2 * n);
  }
  return 0.5 + integral / (growth * Math.sqrt(FULL_TURN));
}
