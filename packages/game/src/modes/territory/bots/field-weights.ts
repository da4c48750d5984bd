/** The figures of an army that manoeuvres. Costs count in steps, and distances in tiles. */
export interface FieldWeights {
  // Wings.

  /** The least army that splits in two, and how near a wing's stacks are to count as its centre. */
  readonly wingGold: number;
  readonly wingRadius: number;
  /** A place this far to one side, as a share of the way between the HQs, is fully on the flank. */
  readonly flankWidth: number;
  /** What a goal gains for being on the wing's own flank, and for being the HQ. */
  readonly flankLure: number;
  readonly hqLure: number;
  /** What it gains for being this near to the wing's last one. */
  readonly aimLure: number;
  readonly sameAim: number;
  /** What it loses if an equal force stands within `guardRange` of it. */
  readonly guardCost: number;
  readonly guardRange: number;
  /** A squad of this worth, at less than this depth, is a raid, and what a wing gains by turning on an equal one. */
  readonly raidGold: number;
  readonly raidDepth: number;
  readonly raidLure: number;
  /** Up to this depth, a building that can be captured is left standing. */
  readonly prizeDepth: number;

  // Fronts.

  /** How near a stack is to join a fight, and two enemy squads to be in the same one. */
  readonly joinRange: number;
  readonly sameFront: number;
  /** With such odds in strength, a fight need not be played. Else it is, for so many turns. */
  readonly sureOdds: number;
  readonly frontTurns: number;
  /** The gold destroyed for each gold lost that it takes to attack, and to give no ground. */
  readonly preyOdds: number;
  readonly holdOdds: number;
  /** The odds in strength that defenders should have, since they attack only if they would win. */
  readonly fieldOdds: number;
  /** This near to the HQ, it attacks at these odds. */
  readonly lastStand: number;
  readonly homeOdds: number;
  /** In such a fight: the least number of decoys that go forward at a time, and their usual share. */
  readonly leastWave: number;
  readonly waveShare: number;

  // Targets.

  /** A squad of less gold is a stray. How far hunters go for one, and for one that holds a building. */
  readonly fightGold: number;
  readonly strayHunt: number;
  readonly wardenHunt: number;
  /** The turns in which the hunters must be able to kill it. */
  readonly huntTurns: number;
  /** A unit suits a target to which it does this share of its best damage, and goes `pickiness` further for one. */
  readonly suitedShare: number;
  readonly pickiness: number;
  /** Prey this far out of reach still comes before a building. */
  readonly chase: number;
  /** A gun stays dug in while it destroys this share of its price in a turn. */
  readonly goodToll: number;

  // Steps.

  /** Further than this from its goal and the enemy, a stack takes a long order. */
  readonly marchGap: number;
  /** The most movement points that a step is planned for, and the cost of one that takes more than a turn. */
  readonly longestStride: number;
  readonly slowStep: number;
  /** The cost of each tile within a feared reach. Fire up to `nerve`, and this share of the cover, is ignored. */
  readonly fear: number;
  readonly nerve: number;
  readonly coverNerve: number;
  /** What a tile gains for a shot, for each tile of distance from the target, and for each point of defence. */
  readonly shot: number;
  readonly kite: number;
  readonly fieldCover: number;
  /** What it loses for each step by which prey of no shorter a reach could slip out of range. */
  readonly slip: number;
  /** What it gains for each dear unit already on it, up to `goodStack`. */
  readonly stacking: number;
  readonly goodStack: number;
  /** Cover is built under this much gold and this much fire, for at most this share of the gold. */
  readonly digStake: number;
  readonly digFire: number;
  readonly coverShare: number;

  // Screens.

  /** A stack under more fire than this is screened, from enemies of a longer range than this. */
  readonly heavyFire: number;
  readonly screenedRange: number;
  /** How near a decoy is to shield such a stack, and to wait behind it. */
  readonly screenRange: number;
  readonly followRange: number;
  /** Scales the number that go forward, which grows as the root of the fire. */
  readonly waveSize: number;
  /** For each tile behind the ward, and for each tile away from it. */
  readonly lagCost: number;
  readonly screenPull: number;
  /** For sharing a tile: where fire is spread by tiles, there while waiting, and elsewhere. */
  readonly loneCost: number;
  readonly reserveCrowdCost: number;
  readonly crowdCost: number;
  /** For those who wait: each tile within a feared reach, and a tile on which a volley would kill them. */
  readonly reserveFear: number;
  readonly wastedDecoy: number;
}
