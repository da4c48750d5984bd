import { type EventOf, Match, type ModeTypes, type Snapshot } from "@salient/ecs-core";
import { positionFor } from "./viewer.ts";

type World = ModeTypes["world"];
type Events = readonly EventOf<ModeTypes>[];

/** A turn as one player witnessed it. */
export interface Witnessed {
  readonly before: Snapshot;
  readonly events: Events;
}

/** Stands between a match under fog and its screen, which gets a player's view and nothing more. */
export class Fog {
  readonly #whole: Match;
  /** Holds the view, and previews the viewer's orders on it. */
  #seen: Match | undefined;
  #shown: { readonly player: number; readonly turnsPlayed: number } | undefined;

  constructor(whole: Match) {
    this.#whole = whole;
  }

  get isOn(): boolean {
    return this.#whole.mode.hasFog?.(this.#whole.world) ?? false;
  }

  /** The player's view of the last resolved turn, or of an earlier one. `NOBODY` has a view too. */
  viewOf(player: number, earlier?: Snapshot): World {
    return this.#matchOf(player, earlier).world;
  }

  /** The view, with the player's pending orders applied. */
  positionOf(player: number): World {
    const seen = this.#matchOf(player);
    const pending = this.#whole.pendingOrders(player);
    const previewed = (): readonly unknown[] => seen.pendingOrders(player);
    while (!startsWith(pending, previewed())) seen.undo(player);
    for (const order of pending.slice(previewed().length)) seen.submit(player, order);
    return positionFor(seen, player);
  }

  /** What the player witnessed of the turn that has just been played. */
  eventsOf(player: number, events: Events): Events {
    const { mode, world } = this.#whole;
    // A game that cannot filter its events shows none, rather than all.
    return mode.concealEvents?.(world, events, player) ?? [];
  }

  #matchOf(player: number, earlier?: Snapshot): Match {
    const { mode, config, world } = this.#whole;
    const { turnsPlayed } = earlier ?? world;
    this.#seen ??= new Match(mode, config);
    if (this.#shown?.player !== player || this.#shown.turnsPlayed !== turnsPlayed) {
      this.#seen.restore(earlier ?? this.#whole.snapshot());
      mode.conceal?.(this.#seen.world, player);
      this.#shown = { player, turnsPlayed };
    }
    return this.#seen;
  }
}

function startsWith(orders: readonly unknown[], start: readonly unknown[]): boolean {
  return JSON.stringify(orders.slice(0, start.length)) === JSON.stringify(start);
}
