import {
  type Bot,
  type BotTurn,
  type ModeTypes,
  randomInt,
  resolveTurn,
  restoreSnapshot,
  type Snapshot,
  shuffled,
  takeSnapshot,
} from "@salient/ecs-core";

/** What a game tells the search about itself. */
export interface Strategy<Types extends ModeTypes> {
  /** The legal orders worth trying, the likeliest first. With none, the player passes. */
  candidates(world: Types["world"], player: number): readonly Types["order"][];
  /** How good an unfinished position is for the player, and so how bad for the other. Below 1e8. */
  evaluate(world: Types["world"], player: number): number;
  /** For an order that is a gamble: how many throws of the dice to average it over. */
  throws?(world: Types["world"], order: Types["order"]): number;
}

export interface SearchLimits {
  /** How many turns to look ahead at most, counting both players'. */
  readonly depth: number;
  /** How many turns to try out in all. Looking one turn ahead is always allowed. */
  readonly budget: number;
}

const WIN = 1e9;
const MAX_DICE = 0x7fff_ffff;

/** Alpha-beta search for two players who take turns, played out by the game's own systems. */
class Search<Types extends ModeTypes> {
  readonly #turn: BotTurn<Types>;
  readonly #strategy: Strategy<Types>;
  readonly #start: Snapshot;
  #remaining: number;
  #isBounded = false;

  constructor(turn: BotTurn<Types>, strategy: Strategy<Types>, budget: number) {
    this.#turn = turn;
    this.#strategy = strategy;
    this.#start = takeSnapshot(turn.world);
    this.#remaining = budget;
  }

  /** Looks one turn further each time, until the depth is reached or the budget is spent. */
  bestOrder(maxDepth: number): Types["order"] | null {
    const { world, player, random } = this.#turn;
    // Shuffled, so that a tie does not send the bot round the same loop for ever.
    let orders = shuffled(random, this.#strategy.candidates(world, player));
    for (let depth = 1; depth <= maxDepth && orders.length > 1 && !this.#isSpent; depth++) {
      orders = this.#ranked(orders, depth);
      this.#isBounded = true;
    }
    restoreSnapshot(world, this.#start);
    return orders[0] ?? null;
  }

  get #isSpent(): boolean {
    return this.#isBounded && this.#remaining <= 0;
  }

  /** Best first. Orders that the budget did not reach go last, so a cut-short pass still counts. */
  #ranked(orders: readonly Types["order"][], depth: number): Types["order"][] {
    const scored: { order: Types["order"]; score: number }[] = [];
    let best = -Infinity;
    for (const order of orders) {
      const score = this.#scoreOrder(this.#start, this.#turn.player, order, depth, best, Infinity);
      if (this.#isSpent) break;
      scored.push({ order, score });
      best = Math.max(best, score);
    }
    scored.sort((a, b) => b.score - a.score);
    return [...scored.map(({ order }) => order), ...orders.slice(scored.length)];
  }

  #scoreOrder(
    from: Snapshot,
    player: number,
    order: Types["order"] | null,
    depth: number,
    floor: number,
    ceiling: number,
  ): number {
    const { mode, world, random } = this.#turn;
    const orders = order ? [{ player, order }] : [];
    const play = (dice?: readonly number[]): void => {
      this.#remaining--;
      resolveTurn(mode, world, { orders, dice });
    };
    restoreSnapshot(world, from);
    const throws = (order && this.#strategy.throws?.(world, order)) ?? 1;
    if (throws <= 1) {
      play();
      return this.#scorePosition(depth - 1, floor, ceiling);
    }
    let total = 0;
    for (let attempt = 0; attempt < throws; attempt++) {
      if (attempt > 0) restoreSnapshot(world, from);
      play([randomInt(random, 0, MAX_DICE)]);
      total += this.#scorePosition(depth - 1, -Infinity, Infinity);
    }
    return total / throws;
  }

  /** From the bot's side, and exact only between `floor` and `ceiling`. */
  #scorePosition(depth: number, floor: number, ceiling: number): number {
    const { mode, world, player: self } = this.#turn;
    if (world.outcome) return this.#scoreOutcome(world.outcome.winner);
    if (depth === 0 || this.#isSpent) return this.#strategy.evaluate(world, self);

    const [mover] = mode.activePlayers(world);
    const candidates = this.#strategy.candidates(world, mover);
    const here = takeSnapshot(world);
    let [low, high] = [floor, ceiling];
    for (const order of candidates.length > 0 ? candidates : [null]) {
      const score = this.#scoreOrder(here, mover, order, depth, low, high);
      if (mover === self) low = Math.max(low, score);
      else high = Math.min(high, score);
      if (low >= high || this.#isSpent) break;
    }
    return mover === self ? low : high;
  }

  /** A sooner win is better, and so is a later defeat. */
  #scoreOutcome(winner: number | null): number {
    if (winner === null) return 0;
    const score = WIN - this.#turn.world.turnsPlayed;
    return winner === this.#turn.player ? score : -score;
  }
}

/** The best order that the limits let it find, or `null` to pass. The world ends as it began. */
export function searchOrder<Types extends ModeTypes>(
  turn: BotTurn<Types>,
  strategy: Strategy<Types>,
  { depth, budget }: SearchLimits,
): Types["order"] | null {
  return new Search(turn, strategy, budget).bestOrder(depth);
}

/** A bot that gives one order a turn, or passes, and remembers nothing. */
export function oneOrderBot<Types extends ModeTypes>(
  choose: (turn: BotTurn<Types>) => Types["order"] | null,
): Bot<Types> {
  return {
    decide(turn) {
      const order = choose(turn);
      return { orders: order ? [order] : [], memory: null };
    },
  };
}
