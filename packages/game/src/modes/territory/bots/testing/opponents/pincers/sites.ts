// Where a building may safely go.

export const PLOT_RADIUS = 2; // A tower this near to a plot would rule out its barracks.

// By tile, whether the site is free, out of danger and far enough from other buildings.
export function legalSites(board, threats, type) {
  const { spacing } = board.rules.buildings[type];
  const legal = board.land.map(
    (land, tile) => land.buildable && !board.blocked[tile] && !threats.unsafe[tile],
  );
  const forbid = (tile) => (legal[tile] = false);
  if (type !== "barracks") for (const plot of board.plots) board.around(plot, PLOT_RADIUS, forbid);
  for (const b of board.buildings) board.around(b.tile, b.row.income ? spacing - 1 : 0, forbid);
  return legal;
}

// How many other sites a tower on each site would rule out. Taking the lowest packs them tightly.
export function wasteOf(board, legal) {
  const waste = new Int16Array(board.size);
  const radius = board.rules.buildings.tower.spacing - 1;
  for (const tile of legal.keys()) {
    if (legal[tile]) board.around(tile, radius, (other) => waste[other]++);
  }
  return waste;
}
