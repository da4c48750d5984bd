import type { FieldWeights } from "./field-weights.ts";
import figures from "./profiles.json" with { type: "json" };

/** The figures that all levels share. Distances are in tiles, or in turns of walking where so named. */
interface Weights extends FieldWeights {
  // What pieces are worth.

  /** The higher it is, the less range counts in a unit's strength. */
  readonly rangeOffset: number;
  /** What an unarmed unit is taken to deal, since it can still capture or heal. */
  readonly leastDamage: number;
  /** The strength that a point of a tile's defence adds to a squad. */
  readonly shelterWorth: number;
  /** The turns of income in a building's worth. A payback this short is no risk. */
  readonly incomeTurns: number;
  /** The turns of upkeep in a unit's price. */
  readonly upkeepTurns: number;
  /** In gold. */
  readonly hqWorth: number;
  /** The share of a piece's worth that goes with its hit points. The rest goes when it dies. */
  readonly woundShare: number;

  // Squads and their missions.

  /** How near stacks are to be one squad, and squads to count on each other, or to join in a fight. */
  readonly squadRadius: number;
  readonly supportRadius: number;
  readonly rallyRadius: number;
  /** An enemy this near the HQ gets it a sentry. */
  readonly sentryTurns: number;
  /** How near a squad is to threaten a building, and how far defenders walk to meet it. */
  readonly alarmTurns: number;
  readonly answerTurns: number;
  /** The odds that defenders should have, and how many threats are answered. */
  readonly defenceOdds: number;
  readonly mostThreats: number;
  /** The depth beyond which nobody is called back to the HQ. */
  readonly noRecall: number;
  /** A squad below this share of the main one joins it, to within `joinSlack`, and attacks only within `detour` of its reach. */
  readonly detachmentShare: number;
  readonly detour: number;
  readonly joinSlack: number;
  /** How many targets a squad weighs, and the turns added to each walk so that nearness is not all. */
  readonly targetsWeighed: number;
  readonly targetOffset: number;
  /** The most turns that a building is worth, and an HQ. */
  readonly longestSiege: number;
  readonly longestHqSiege: number;
  /** The most turns that a building on the way is worth. */
  readonly briefSiege: number;
  /** The share of a squad's walk for which the enemy is expected to come to the target's aid. */
  readonly foresight: number;
  /** How far a squad looks for a post, and the steps that a point of range or defence is worth. */
  readonly postRadius: number;
  readonly highGroundWorth: number;
  readonly coverWorth: number;
  /** The odds against a squad that make a post unsafe, and what each step to one counts against it. */
  readonly musterRisk: number;
  readonly musterInertia: number;
  /** A building is shunned if it would be worth this many air strikes with its garrison. */
  readonly strikeBait: number;
  /** The health at which a stack goes to be healed and at which it leaves, and how far it walks. */
  readonly healBelow: number;
  readonly healedAt: number;
  readonly healTurns: number;
  /** For how long a hidden stack is remembered, and how near a unit comes to find it gone. */
  readonly memoryTurns: number;
  readonly scoutRadius: number;
  /** The turn in which scouts first go out. */
  readonly firstScout: number;
  /** How far defenders walk to an ally's HQ, and what an equal ally's attack adds to a target's appeal. */
  readonly rescueTurns: number;
  readonly jointAppeal: number;

  // Fights by squads, and decoys.

  /** A fight is tried if the enemy is this near, and more than this share of the squad's strength. */
  readonly contactTurns: number;
  readonly nuisanceShare: number;
  /** How far a fight is played forward, and what each turn counts against the one before. */
  readonly trialTurns: number;
  readonly discount: number;
  /** The bounds of a trial. */
  readonly mostPlatoons: number;
  readonly widestPlatoon: number;
  readonly mostForts: number;
  /** How much the better of the enemy's two replies counts. */
  readonly optimism: number;
  /** By what share of its worth a platoon must gain to leave its mission. */
  readonly resolve: number;
  /** How much dearer than a decoy the army's units must be, and what it must turn aside for its price. */
  readonly decoyRatio: number;
  readonly decoyReturn: number;
  /** How many decoys are kept. */
  readonly mostDecoys: number;

  // Building.

  /** The income that keeps one more builder busy. */
  readonly goldPerBuilder: number;
  /** A builder avoids enemies this near who have these odds against it. */
  readonly dangerTurns: number;
  readonly builderNerve: number;
  /** An enemy this near to a building that can be walked into gets it a warden. */
  readonly wardenTurns: number;
  /** The odds against them up to which fighters build where they stand. */
  readonly settleRisk: number;
  /** In steps: for each step that a dear, slow building stands further back. */
  readonly rearPull: number;
  /** The buildings that `turnsPerBuilding` does not count. */
  readonly firstBuildings: number;
  /** How far a builder looks for a site: at first, and at most. */
  readonly siteRadius: number;
  readonly farthestSite: number;
  /** While work is short, a builder looks for it once in this many rounds of orders. */
  readonly searchEvery: number;
  /** In steps: for a capture, against each step past the middle, and for a tile of room. */
  readonly captureLure: number;
  readonly overreach: number;
  readonly elbowRoom: number;
  /** In steps: against each other site that a building would leave no room for. */
  readonly closedSiteCost: number;
  /** The last turns, in which only land counts, and how many times more it is then worth. */
  readonly lastTurns: number;
  readonly lastLand: number;
  /** How many points are tried for the frontier, and how far it keeps from the enemy's buildings. */
  readonly frontierSteps: number;
  readonly frontGap: number;
  /** HQs further apart than this have their frontier near the enemy's, not in the middle. */
  readonly longWay: number;
  /** A payback that is always worth waiting for, and the share of the turns left that any may take. */
  readonly quickPayback: number;
  readonly paybackShare: number;
  /** The share of its buildings that may be slower than that. */
  readonly slowShare: number;
  /** How long it saves for a building, a yard and an air strike. */
  readonly savingTurns: number;
  readonly yardTurns: number;
  readonly strikeSavingTurns: number;
  /** Gold beyond this many turns of income is idle. */
  readonly idleTurns: number;
  /** A yard is wanted below this output for the income, this far from the front, or for units this much better. */
  readonly yardSlack: number;
  readonly yardGap: number;
  readonly finerUnits: number;

  // Recruiting.

  /** An enemy this far off counts for `farDanger` of its strength, and a lone builder for `lonerDanger`. */
  readonly warningTurns: number;
  readonly farDanger: number;
  readonly lonerDanger: number;
  /** An enemy's gold beyond this is a hoard, if they have a builder at less than this depth. */
  readonly usualSavings: number;
  readonly hoardDepth: number;
  /** How much better odds the army must have before a slow building than before a quick one. */
  readonly paybackOdds: number;
  /** The gold in each army when recruits are judged, and the recruits' least share of it. */
  readonly smallestTrial: number;
  readonly largestTrial: number;
  readonly batchShare: number;
  /** As `trialTurns` and `discount`, for recruits. */
  readonly provingTurns: number;
  readonly provingDiscount: number;
  /** What each tile of reach adds to a recruit's merit, for the raids and stand-offs that no trial has. */
  readonly reachMerit: number;
  /** What razing from afar adds, and the share of plain fire that is taken to get through a building's defence. */
  readonly siegeMerit: number;
  readonly plainSiege: number;
  /** What the enemy is taken to have of units that it has not shown. */
  readonly unseenGold: number;
  /** A walk this long to the front halves a recruit's merit. The others bound the walk and the merit. */
  readonly serviceTurns: number;
  readonly longestWalk: number;
  readonly leastMerit: number;
  /** The walk that is counted for a land unit that can reach no enemy. */
  readonly strandedWalk: number;
  /** It recruits no army larger than this. */
  readonly mostUnits: number;
}

export const WEIGHTS: Weights = figures.weights;
