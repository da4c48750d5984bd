/** The judgement that all opponents share, tuned in matches against the hard bot. */
export const tuning = {
  /** How many steps a builder walks to spoil one site fewer. */
  tidiness: 0.08,
  /** How far beyond the half-way line a site is still better for being further on. */
  trespass: 3,
  /** Until this turn, builders put up a tower on any site that they pass. */
  hurryUntil: 12,
  /** The most danger that a builder puts up with. */
  builderDanger: 8,
  /** The most danger in which the army puts up a tower. */
  armyDanger: 15,

  /** How much more our losses weigh than the enemy's. */
  caution: 1.1,
  /** What the ground that a charge gains is worth, as a share of the smaller force. */
  keenness: 0.2,
  /** The same for the ground that is kept by standing firm. */
  firmness: 0.02,
  /** A squad does not turn aside for an enemy worth less than this share of it. */
  disdain: 0.4,
  /** How far beyond a stronger enemy's reach a squad stops running. */
  margin: 2,
  /** Enemies this near to the way to a prize guard it. */
  guardRadius: 12,
  /** How much less a prize is worth for guards as strong as the squad. */
  wariness: 2,

  /** How far within its range a charging unit goes, so that a step back does not shake it off. */
  press: 1,
  /** How many steps it is worth to share a tile, where fire is divided by tile. */
  stacking: 1.2,
  /** How many steps a point of defence is worth. */
  cover: 0.1,
  /** The least worth of a stack that buys cover for itself. */
  digInWorth: 150,
  /** How many decoys go forward at a time for each tile of the line. */
  wave: 4,
};
