import { type Signal, signal } from "@preact/signals";
import {
  Match,
  type MatchConfig,
  type Mode,
  type ModeTypes,
  type Refusal,
  type Snapshot,
  snapshotToJson,
} from "@salient/ecs-core";
import { type Replay, type Save, type Seat, verifyReplay } from "@salient/runtime";
import { Fog } from "../session/fog.ts";
import type { LocalSessionOptions } from "../session/local-session.ts";
import { PresenterQueue } from "../session/presenter-queue.ts";
import type { Presenter, Session, SessionView } from "../session/session.ts";
import { TurnClock, WATCHING_TURN_MS } from "../session/turn-clock.ts";

/** A seek plays forward from the nearest of about this many snapshots. */
const CHECKPOINTS = 24;

interface ReplaySessionOptions extends Pick<LocalSessionOptions, "mode" | "turnMs" | "report"> {
  readonly replay: Replay;
}

/** A recorded match, played again through the rules. It ends before any turn that differs. */
export class ReplaySession implements Session {
  readonly kind = "replay";
  readonly mode: Mode;
  readonly config: MatchConfig;
  readonly seats: readonly Seat[];
  readonly clock: TurnClock;
  readonly view: Signal<SessionView<ModeTypes>>;
  /** How many turns can be watched. */
  readonly length: number;
  /** Whether the match began under fog, and so looks different to each side. */
  readonly hasFog: boolean;
  readonly #replay: Replay;
  readonly #fog: Fog;
  #viewer: number | null = null;
  readonly #match: Match;
  readonly #checkpoints: Snapshot[] = [];
  readonly #presenters: PresenterQueue<ModeTypes>;

  constructor({ mode, replay, turnMs = WATCHING_TURN_MS, report }: ReplaySessionOptions) {
    const spacing = Math.ceil((replay.turns.length + 1) / CHECKPOINTS);
    const verdict = verifyReplay(mode, replay, (match) => {
      if (match.world.turnsPlayed % spacing === 0) this.#checkpoints.push(match.snapshot());
    });
    if (!verdict.ok && verdict.turn === 0) throw new Error(verdict.reason);
    if (!verdict.ok) report(`${verdict.reason} The replay stops before it.`);
    this.length = verdict.ok ? verdict.turns : verdict.turn - 1;
    this.mode = mode;
    this.config = replay.config;
    this.seats = replay.seats;
    this.#replay = replay;
    this.#match = new Match(mode, replay.config);
    this.#fog = new Fog(this.#match);
    this.hasFog = this.#fog.isOn;
    this.clock = new TurnClock(turnMs, () => this.#advance());
    this.#presenters = new PresenterQueue({
      position: () => this.#position(),
      onIdle: () => this.#update(),
      report,
    });
    this.view = signal(this.#currentView());
  }

  submit(): Refusal {
    return {
      code: "spectator",
      reason: "This is a replay. Choose “Play on from here” to take over.",
    };
  }

  undo(): void {}

  endTurn(): void {
    this.clock.step();
  }

  present(presenter: Presenter<ModeTypes>): () => void {
    this.clock.startTurn();
    return this.#presenters.add(presenter);
  }

  /** Shows the position after this many turns. */
  seek(turnsPlayed: number): void {
    const target = Math.max(0, Math.min(turnsPlayed, this.length));
    const { turns } = this.#replay;
    const checkpoint = this.#checkpoints.findLast((snapshot) => snapshot.turnsPlayed <= target);
    this.#match.restore(checkpoint ?? this.#checkpoints[0], turns);
    for (const turn of turns.slice(this.#match.world.turnsPlayed, target))
      this.#match.playTurn(turn);
    this.clock.startTurn();
    if (target === this.length) this.clock.setPaused(true);
    this.#presenters.cut();
    this.#update();
  }

  /** Shows what one player saw, or with `null` everything. */
  watchAs(player: number | null): void {
    this.#viewer = player;
    this.#presenters.cut();
    this.#update();
  }

  /** The position on screen as a save, to play on from. The bots start with no memory of it. */
  branch(seats: readonly Seat[]): Save {
    const { world, history } = this.#match;
    return {
      mode: this.mode.id,
      config: this.config,
      seats,
      turns: [...history],
      hashes: this.#replay.hashes.slice(0, history.length + 1),
      snapshot: snapshotToJson(world),
      pending: [],
      ready: [],
      memories: seats.map(() => null),
      script: [],
    };
  }

  dispose(): void {
    this.clock.stop();
    this.#presenters.clear();
  }

  #position(): ModeTypes["world"] {
    return this.#viewer === null ? this.#match.world : this.#fog.viewOf(this.#viewer);
  }

  #currentView(): SessionView<ModeTypes> {
    const isAnimating = this.#presenters.isPlaying;
    return {
      world: this.#position(),
      viewer: this.#viewer,
      canOrder: false,
      pendingOrders: [],
      isAnimating,
    };
  }

  #update(): void {
    this.view.value = this.#currentView();
    this.#advance();
  }

  #advance(): void {
    if (!this.clock.isDue || this.#presenters.isPlaying) return;
    const { world } = this.#match;
    // The clock pauses on the last turn, so whoever resumes it there wants the start.
    if (world.turnsPlayed === this.length) {
      this.seek(this.clock.paused.peek() ? this.length : 0);
      return;
    }
    const { events } = this.#match.playTurn(this.#replay.turns[world.turnsPlayed], {
      events: true,
      brief: true,
    });
    this.clock.startTurn();
    if (world.turnsPlayed === this.length) this.clock.setPaused(true);
    const seen = this.#viewer === null ? events : this.#fog.eventsOf(this.#viewer, events);
    this.#presenters.play(this.#position(), seen, this.clock.speed.peek());
    this.#update();
  }
}
