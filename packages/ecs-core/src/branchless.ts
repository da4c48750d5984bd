// `Math.min` and `Math.max` for 32-bit integers, for hot loops in which their branch could not be predicted.

export function lesser(a: number, b: number): number {
  const excess = (a - b) | 0;
  return (b + (excess & (excess >> 31))) | 0;
}

export function greater(a: number, b: number): number {
  const excess = (a - b) | 0;
  return (a - (excess & (excess >> 31))) | 0;
}
