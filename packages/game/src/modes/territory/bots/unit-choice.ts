// Which unit to buy: each kind joins the army in the combat model, against the army that is seen.
import { randomInt } from "@salient/ecs-core";
import type { UnitKind } from "./catalogue.ts";
import { clamp, sumOf } from "./maths.ts";
import { CHARGE, Fort, type Ground, Group, HOLD, Side, type Stance } from "./model/pieces.ts";
import { Skirmish } from "./model/skirmish.ts";
import type { Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** The room behind each army, to give ground in. */
const MARGIN = 6;

interface Trial {
  readonly own: Stance;
  readonly enemy: Stance;
  /** Whose buildings the fight is among. */
  readonly host: Side;
}

/** An attack and a defence. */
const TRIALS: readonly Trial[] = [
  { own: CHARGE, enemy: HOLD, host: Side.enemy },
  { own: HOLD, enemy: CHARGE, host: Side.own },
];

/** Judges a batch of recruits on level ground that has the map's mean figures. */
export class UnitChoice {
  readonly #survey: Survey;
  readonly #ground: Ground;
  /** By unit row, in gold. */
  readonly #own: readonly number[];
  readonly #enemy: readonly number[];
  readonly #batch: number;
  readonly #baseline: number;
  readonly #merits = new Map<UnitKind, number>();

  /** `army` is the gold in the player's units, by unit row. */
  constructor(survey: Survey, army: readonly number[]) {
    const { catalogue, random, income } = survey;
    const seen = expectedEnemy(survey);
    const total = sumOf(army, Number);
    // Both armies are scaled to one size, since a close fight shows best what a unit adds.
    const size = clamp(
      Math.max(total, sumOf(seen, Number)),
      WEIGHTS.smallestTrial,
      WEIGHTS.largestTrial,
    );
    const batchShare = Math.max(
      WEIGHTS.batchShare,
      1 - total / (total + 1 + income * WEIGHTS.savingTurns),
    );
    const longest = Math.max(...catalogue.units.map(({ range, dugInRange }) => range + dugInRange));
    const width = 2 * MARGIN + longest + 3 + randomInt(random, 0, 3);
    this.#survey = survey;
    this.#ground = {
      catalogue,
      width,
      height: 1,
      terrain: new Uint8Array(width).fill(catalogue.meanTerrain),
    };
    this.#batch = size * batchShare;
    this.#own = scaled(army, size - this.#batch);
    this.#enemy = scaled(seen, size);
    this.#baseline = this.#play(this.#own);
  }

  /** What a gold's worth of the kind changes in the balance of losses. */
  meritOf(kind: UnitKind): number {
    let merit = this.#merits.get(kind);
    if (merit === undefined) {
      const army = this.#own.map((gold, row) => gold + (row === kind.row ? this.#batch : 0));
      // What a recruit loses of itself is no reason to keep the gold instead.
      merit = 1 + (this.#play(army) - this.#baseline) / this.#batch;
      merit *=
        1 + WEIGHTS.reachMerit * this.#usefulReach(kind) + WEIGHTS.siegeMerit * siegeWorth(kind);
      this.#merits.set(kind, merit);
    }
    return merit;
  }

  /** Its reach, less the share of the enemy's army that it cannot hurt. */
  #usefulReach({ range, dugInRange, damageTo }: UnitKind): number {
    const immune = sumOf(this.#survey.catalogue.units, ({ row }) =>
      damageTo[row] > 0 ? 0 : this.#enemy[row],
    );
    return (range + dugInRange / 2) * (1 - immune / Math.max(1, sumOf(this.#enemy, Number)));
  }

  #play(army: readonly number[]): number {
    const far = this.#ground.width - 1 - MARGIN;
    const own = this.#line(army, Side.own, MARGIN);
    const enemy = this.#line(this.#enemy, Side.enemy, far);
    const skirmish = new Skirmish(this.#ground, own, enemy, []);
    const total = sumOf(TRIALS, (trial) => {
      for (const group of own) group.stance = trial.own;
      for (const group of enemy) group.stance = trial.enemy;
      skirmish.forts = this.#forts(trial.host, trial.host === Side.own ? MARGIN : far);
      return skirmish.play(WEIGHTS.provingTurns, WEIGHTS.provingDiscount);
    });
    return total / TRIALS.length;
  }

  #line(gold: readonly number[], side: Side, x: number): Group[] {
    return this.#survey.catalogue.units.flatMap((kind) => {
      const count = gold[kind.row] / kind.price;
      return count > 0 ? [new Group({ kind, x, y: 0, count, hp: count * kind.hp }, side)] : [];
    });
  }

  /** One of the host's buildings under their army, and more of them in front of it and behind. */
  #forts(host: Side, x: number): Fort[] {
    const { ownBuildings, enemyBuildings } = this.#survey;
    const held = (host === Side.own ? ownBuildings : enemyBuildings).filter(({ isHq }) => !isHq);
    return [0, -MARGIN / 2, MARGIN / 2].flatMap((offset, at) => {
      const kind = held.at(-1 - at)?.kind;
      return kind ? [new Fort({ kind, x: x + offset, y: 0, hp: kind.hp, readyIn: 0 }, host)] : [];
    });
  }
}

/** The harm that a gold's worth does to buildings, times how far off it can stand. Cover stops some plain fire. */
function siegeWorth({ siegeDamage, pierces, range, dugInRange, price }: UnitKind): number {
  return (siegeDamage * (pierces ? 1 : WEIGHTS.plainSiege) * (range + dugInRange)) / price;
}

/** The enemy's units, and a little of all that they could still recruit. */
function expectedEnemy({ catalogue, enemyStacks, enemyBuildings }: Survey): number[] {
  const gold = catalogue.units.map(() => 0);
  const hqs = enemyBuildings.filter(({ isHq }) => isHq);
  const unseen = hqs.flatMap(({ owner }) => [...new Set(catalogue.rosters[owner].recruits.flat())]);
  for (const { row } of unseen) gold[row] += WEIGHTS.unseenGold / unseen.length;
  for (const { kind, units } of enemyStacks) gold[kind.row] += kind.price * units.length;
  return gold;
}

function scaled(gold: readonly number[], total: number): number[] {
  const sum = sumOf(gold, Number);
  return gold.map((amount) => (sum > 0 ? (amount * total) / sum : 0));
}
