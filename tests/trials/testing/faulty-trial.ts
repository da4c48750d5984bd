export function trial(kind, seed) {
  if (kind === "crash") throw new TypeError("Planted.");
  const kept = [];
  while (kind !== "sound") if (kind === "greed") kept.push(Array(1_000_000).fill(seed));
  return { seeds: seed };
}
