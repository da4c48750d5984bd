import type { BotDecision, Json, Match, PlayerOrder } from "@salient/ecs-core";
import type { Seat } from "@salient/runtime";
import type { Question, Thinker } from "./thinker.ts";

interface BotDriverOptions {
  readonly thinker: Thinker;
  readonly seats: readonly Seat[];
  readonly memories?: readonly Json[];
  /** Every bot has decided. */
  onReady(): void;
  /** Called for a bot's first failure. A bot that fails gives no orders for that turn. */
  onFailure(player: number, error: unknown): void;
}

/** Has the bots think while people do, and holds their orders until the turn is played. */
export class BotDriver {
  readonly #options: BotDriverOptions;
  readonly #memories: Json[];
  readonly #failed = new Set<number>();
  /** `null` for a bot that is still thinking. */
  #decisions = new Map<number, BotDecision | null>();

  constructor(options: BotDriverOptions) {
    this.#options = options;
    this.#memories = options.seats.map((_, player) => options.memories?.[player] ?? null);
  }

  /** As they were when the turn began, so that a restored match decides the same again. */
  get memories(): Json[] {
    return [...this.#memories];
  }

  get isReady(): boolean {
    return ![...this.#decisions.values()].includes(null);
  }

  /** Sets the bots of the active players thinking about the coming turn. */
  think(match: Match): void {
    this.#decisions = new Map();
    const snapshot = match.snapshot();
    for (const player of match.activePlayers()) {
      const level = this.#options.seats[player];
      if (level === "human") continue;
      void this.#ask({ level, snapshot, player, memory: this.#memories[player] });
    }
  }

  /** The orders for the turn that is being played now. */
  takeOrders(): PlayerOrder[] {
    return [...this.#decisions].flatMap(([player, decision]) => {
      if (!decision) return [];
      this.#memories[player] = decision.memory;
      return decision.orders.map((order) => ({ player, order }));
    });
  }

  dispose(): void {
    this.#decisions = new Map();
    this.#options.thinker.dispose();
  }

  async #ask(question: Question): Promise<void> {
    const { thinker, onReady, onFailure } = this.#options;
    const { player } = question;
    const decisions = this.#decisions.set(player, null);
    try {
      decisions.set(player, await thinker.decide(question));
    } catch (error) {
      // Its memory may be what it tripped over.
      decisions.set(player, { orders: [], memory: null });
      if (!this.#failed.has(player)) onFailure(player, error);
      this.#failed.add(player);
    }
    if (decisions === this.#decisions && this.isReady) onReady();
  }
}
