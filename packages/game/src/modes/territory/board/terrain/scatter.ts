/** A fixed pseudo-random number from 0 to 1 for each whole x, y and salt. */
export function chance(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000;
}

/** Reads a grid of values between its points, smoothly. */
function interpolate(at: (x: number, y: number) => number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const u = smooth(x - left);
  const v = smooth(y - top);
  const upper = at(left, top) * (1 - u) + at(left + 1, top) * u;
  return upper * (1 - v) + (at(left, top + 1) * (1 - u) + at(left + 1, top + 1) * u) * v;
}

/** Smooth noise from 0 to 1, with features about one unit across. */
export function noise(x: number, y: number): number {
  return interpolate(chance, x, y);
}

export function smooth(t: number): number {
  return t * t * (3 - 2 * t);
}
