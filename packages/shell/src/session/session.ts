import type { ReadonlySignal } from "@preact/signals";
import type { Cell, EventOf, MatchConfig, Mode, ModeTypes, Refusal } from "@salient/ecs-core";
import type { Seat } from "@salient/runtime";

/** What the person at the screen sees. A new object each time anything in it changes. */
export interface SessionView<Types extends ModeTypes> {
  /** The last resolved turn, with the viewer's pending orders applied. Never change it. */
  readonly world: Types["world"];
  /** The player whose side is shown, or `null` for a spectator. */
  readonly viewer: number | null;
  /** Whether the viewer may give orders now. False while an alternating turn is being animated. */
  readonly canOrder: boolean;
  readonly pendingOrders: readonly Types["order"][];
  /** Whether the board is still playing the turn that led to `world`. */
  readonly isAnimating: boolean;
}

/** How fast the turns of a real-time match are passing. */
export interface Pace {
  readonly paused: ReadonlySignal<boolean>;
  /** 1 at the normal pace. */
  readonly speed: ReadonlySignal<number>;
}

/** Runs the turns of a match that does not wait for its players. */
export interface Clock extends Pace {
  setPaused(paused: boolean): void;
  setSpeed(speed: number): void;
  /** Pauses, and plays one turn. */
  step(): void;
}

/** How a mode's board follows the match. */
export interface Presenter<Types extends ModeTypes> {
  /**
   * Draws the position at once: at the start, and after an order, an undo, a seek or a resync.
   * After an order given during an animation, it comes when the animation ends.
   */
  show(world: Types["world"]): void;
  /**
   * Animates a resolved turn, given the world after it. The next turn waits for the promise, and
   * `show` cuts it short. `speed` is 1 at the normal pace.
   */
  play(world: Types["world"], events: readonly EventOf<Types>[], speed: number): Promise<void>;
}

/** Points at a cell, for the people in the viewer's team. */
export interface Pings {
  send(at: Cell): void;
  /** Hears the viewer's own too. Returns a function that stops it. */
  listen(hear: (player: number, at: Cell) => void): () => void;
}

/** A match as its screen sees it, whether it is local, a replay or online. */
export interface Session<Types extends ModeTypes = ModeTypes> {
  readonly kind: "local" | "replay" | "online";
  readonly mode: Mode<Types>;
  readonly config: MatchConfig<Types>;
  readonly seats: readonly Seat[];
  readonly view: ReadonlySignal<SessionView<Types>>;
  /** The clock that this screen controls. */
  readonly clock: Clock | null;
  /** A server's real-time clock. Unless it runs, or there is a `clock`, offer a way to `endTurn`. */
  readonly remoteClock?: Pace;
  /** Only where the viewer has an ally at another screen. */
  readonly pings?: Pings;
  /** Whether the viewer is still in the match, and so can `resign`. */
  readonly mayResign?: boolean;
  /** Gives an order as the viewer. In an alternating game, an accepted order ends the turn. */
  submit(order: Types["order"]): Refusal | null;
  /** Takes back the viewer's latest pending order. */
  undo(): void;
  /** The viewer has finished with this turn. It resolves once every person has. */
  endTurn(): void;
  /** Ends the match at once, or takes the viewer out with this turn if two or more sides play on. */
  resign?(): void;
  /**
   * Shows the position at once, and every change from then on. Returns a function that stops it.
   * No turn is played before the first presenter is there to show it.
   */
  present(presenter: Presenter<Types>): () => void;
}
