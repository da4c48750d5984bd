// What a new building would add to the count of territory.

const TOWN_RADIUS = 2;
const HQ_RADIUS = 4;
const UNCLAIMED = 99;

// Returns a function from a site to the change in our lead. A tile taken from the enemy counts twice.
export function landGains(board) {
  const { territoryRadius } = board.rules;
  const ours = new Uint8Array(board.size).fill(UNCLAIMED);
  const theirs = new Uint8Array(board.size).fill(UNCLAIMED);
  for (const b of board.buildings) {
    if (b.type === "sandbags" || !(b.mine || b.hostile)) continue;
    const nearest = b.mine ? ours : theirs;
    const radius = { residential: TOWN_RADIUS, hq: HQ_RADIUS }[b.type] ?? territoryRadius;
    board.around(b.tile, radius, (tile, d) => (nearest[tile] = Math.min(nearest[tile], d)));
  }
  return (site) => {
    let gain = 0;
    board.around(site, territoryRadius, (tile, d) => {
      if (d >= ours[tile] || board.land[tile].cost === Infinity) return;
      gain += Math.sign(theirs[tile] - d) - Math.sign(theirs[tile] - ours[tile]);
    });
    return gain;
  };
}
