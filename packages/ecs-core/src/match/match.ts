import type { ZodError } from "zod";
import { formatPath } from "../input-error.ts";
import { hashWorld } from "../world/hash.ts";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "../world/snapshot.ts";
import type { MatchConfig, Mode, ModeTypes, Refusal } from "./mode.ts";
import { resolveTurn, type Turn, type TurnOptions, type TurnResult, tryOrder } from "./turn.ts";

/** One player's orders for the coming turn, and a private world that shows their effect. */
interface Draft<Types extends ModeTypes> {
  readonly world: Types["world"];
  orders: Types["order"][];
  isStale: boolean;
}

/**
 * The one authority over a match, local or online. Orders wait in each player's draft until the
 * turn ends, so `world` never holds a secret, and an order can be taken back.
 */
export class Match<Types extends ModeTypes = ModeTypes> {
  readonly mode: Mode<Types>;
  readonly config: MatchConfig<Types>;
  /** The position after the last resolved turn. Read it, but change it only through orders. */
  readonly world: Types["world"];
  readonly #drafts = new Map<number, Draft<Types>>();
  #turns: Turn<Types>[] = [];

  constructor(mode: Mode<Types>, config: MatchConfig<Types>) {
    this.mode = mode;
    this.config = config;
    this.world = mode.createWorld(config);
  }

  /** Every turn played, with its accepted orders. With `config`, this is the replay. */
  get history(): readonly Turn<Types>[] {
    return this.#turns;
  }

  /** The players who may give orders now. */
  activePlayers(): readonly number[] {
    return this.world.outcome ? [] : this.mode.activePlayers(this.world);
  }

  /** Takes an order for the coming turn from any source, trusted or not. */
  submit(player: number, input: unknown): Refusal | null {
    const parsed = this.mode.schemas.order.safeParse(input);
    if (!parsed.success) return refuseMalformed(parsed.error);
    // An inactive player is always refused, and so needs no draft.
    if (!this.activePlayers().includes(player)) {
      return tryOrder(this.mode, this.world, player, parsed.data, 0);
    }
    const { world, orders } = this.#draftOf(player);
    const refusal = tryOrder(this.mode, world, player, parsed.data, orders.length);
    if (!refusal) orders.push(parsed.data);
    return refusal;
  }

  /** Builds the player's draft now. Otherwise their first order waits for it, map and all. */
  prepare(player: number): void {
    this.#draftOf(player);
  }

  pendingOrders(player: number): readonly Types["order"][] {
    return this.#drafts.get(player)?.orders ?? [];
  }

  /** Takes back the player's latest pending order, and returns it. */
  undo(player: number): Types["order"] | undefined {
    const draft = this.#drafts.get(player);
    if (!draft) return undefined;
    draft.isStale = true;
    return draft.orders.pop();
  }

  /** The position with this player's pending orders applied, and nobody else's. */
  preview(player: number): Types["world"] {
    return this.pendingOrders(player).length > 0 ? this.#draftOf(player).world : this.world;
  }

  /** All pending orders, as `endTurn` would play them. */
  pendingTurn(): Turn<Types> {
    const drafts = [...this.#drafts].sort(([a], [b]) => a - b);
    return {
      orders: drafts.flatMap(([player, { orders }]) => orders.map((order) => ({ player, order }))),
    };
  }

  endTurn(options?: TurnOptions): TurnResult<Types> {
    return this.playTurn(this.pendingTurn(), options);
  }

  /** Plays a turn from a bot, a script, a replay or a server, in place of any pending orders. */
  playTurn(turn: Turn<Types>, options?: TurnOptions): TurnResult<Types> {
    const refused: (Refusal & { index: number })[] = [];
    const wellFormed = turn.orders.flatMap(({ player, order }, index) => {
      const parsed = this.mode.schemas.order.safeParse(order);
      if (parsed.success) return [{ player, order: parsed.data, index }];
      refused.push({ ...refuseMalformed(parsed.error), index });
      return [];
    });
    const result = resolveTurn(this.mode, this.world, { ...turn, orders: wellFormed }, options);
    for (const refusal of result.refused) {
      refused.push({ ...refusal, index: wellFormed[refusal.index].index });
    }
    const lost = new Set(refused.map(({ index }) => index));
    const accepted = wellFormed.filter(({ index }) => !lost.has(index));
    this.#turns.push({ ...turn, orders: accepted.map(({ player, order }) => ({ player, order })) });
    this.#discardDrafts();
    return { events: result.events, refused: refused.sort((a, b) => a.index - b.index) };
  }

  hash(): string {
    return hashWorld(this.world);
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.world);
  }

  /** Goes back to an earlier turn of this match or, given the turns that led there, to any turn. */
  restore(snapshot: Snapshot, history: readonly Turn<Types>[] = this.#turns): void {
    restoreSnapshot(this.world, snapshot);
    this.#turns = history.slice(0, snapshot.turnsPlayed);
    this.#discardDrafts();
  }

  #discardDrafts(): void {
    for (const draft of this.#drafts.values()) {
      draft.orders = [];
      draft.isStale = true;
    }
  }

  #draftOf(player: number): Draft<Types> {
    let draft = this.#drafts.get(player);
    if (!draft) {
      draft = { world: this.mode.createWorld(this.config), orders: [], isStale: true };
      this.#drafts.set(player, draft);
    }
    if (draft.isStale) {
      restoreSnapshot(draft.world, this.snapshot());
      for (const order of draft.orders) this.mode.applyOrder(draft.world, player, order);
      draft.isStale = false;
    }
    return draft;
  }
}

function refuseMalformed({ issues: [{ path, message }] }: ZodError): Refusal {
  const place = path.length > 0 ? ` at ${formatPath(path)}` : "";
  return { code: "malformed-order", reason: `The order is malformed${place}: ${message}` };
}
