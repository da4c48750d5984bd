import { type Signal, signal } from "@preact/signals";
import {
  type EventOf,
  Match,
  type MatchConfig,
  type Mode,
  type ModeTypes,
  NOBODY,
  type Order,
  outcomeOfResigning,
  type PlayerOrder,
  type Refusal,
  type Snapshot,
  snapshotToJson,
  type Turn,
} from "@salient/ecs-core";
import {
  messageOf,
  type Replay,
  restoreMatch,
  type Save,
  type Seat,
  writeLiveRecord,
} from "@salient/runtime";
import { BotDriver } from "./bot-driver.ts";
import { Fog, type Witnessed } from "./fog.ts";
import { PresenterQueue } from "./presenter-queue.ts";
import type { Presenter, Session, SessionView } from "./session.ts";
import { SharedScreen } from "./shared-screen.ts";
import type { Thinker } from "./thinker.ts";
import { TurnClock, WATCHING_TURN_MS } from "./turn-clock.ts";
import { MATCH_OVER, NOT_YOUR_TURN, ONLY_WATCHING, positionFor } from "./viewer.ts";

export interface NewMatch {
  readonly config: MatchConfig;
  readonly seats: readonly Seat[];
  /** Orders that give themselves, from the first turn on. */
  readonly script?: readonly Turn[];
  readonly ownMods?: Save["ownMods"];
}

export interface LocalSessionOptions {
  readonly mode: Mode;
  readonly from: NewMatch | Save;
  readonly thinker: Thinker;
  readonly turnMs?: number;
  readonly paused?: boolean;
  /** Hears of faults that the match survives. */
  report(message: string, cause?: unknown): void;
}

/** A match played on this screen, by any mix of people and bots. */
export class LocalSession implements Session {
  readonly kind = "local";
  readonly mode: Mode;
  readonly config: MatchConfig;
  readonly seats: readonly Seat[];
  /** What it takes to play this match again from its first turn. */
  readonly beginning: NewMatch;
  readonly clock: TurnClock | null;
  readonly view: Signal<SessionView<ModeTypes>>;
  /** The person who should take the screen now. Until they do, no plans are shown. */
  readonly handOver = signal<number | null>(null);
  readonly #match: Match;
  readonly #hashes: string[];

  readonly #screen: SharedScreen;
  readonly #fog: Fog;
  /** Under fog at a shared screen: the last turn, for each person who has yet to watch it. */
  readonly #unwatched = new Map<number, Witnessed>();
  readonly #bots: BotDriver;
  readonly #presenters: PresenterQueue<ModeTypes>;
  readonly #report: LocalSessionOptions["report"];
  /** Those who give up with this turn. */
  #resigning: readonly number[] = [];
  #phase: "waiting" | "running" | "stopped" = "waiting";
  #holds = 0;

  constructor({ mode, from, thinker, turnMs, paused = false, report }: LocalSessionOptions) {
    const save = "snapshot" in from ? from : undefined;
    const { config, seats, script, ownMods } = from;
    this.mode = mode;
    this.config = config;
    this.seats = seats;
    this.#report = report;
    this.beginning = { config, seats, script, ownMods };
    this.#match = save ? restoreMatch(mode, save) : new Match(mode, config);
    this.#hashes = save ? [...save.hashes] : [this.#match.hash()];
    this.#fog = new Fog(this.#match);
    this.#screen = new SharedScreen(this.#match, seats, save?.ready);
    this.#bots = new BotDriver({
      thinker,
      seats,
      memories: save?.memories,
      onReady: () => this.#advance(),
      onFailure: (_, error) =>
        report(`A computer player missed its turn. ${messageOf(error)}`, error),
    });
    this.#presenters = new PresenterQueue({
      position: () => this.#position(),
      onIdle: () => this.#update(),
      report,
    });
    const pace = paceOf(this.#screen.people.length, turnMs);
    this.clock = pace === undefined ? null : new TurnClock(pace, () => this.#advance());
    this.clock?.setPaused(paused);
    this.view = signal(this.#currentView());
    this.handOver.value = this.#screen.handOver;
  }

  submit(order: Order): Refusal | null {
    const player = this.#orderingPlayer();
    if (player === null) return this.#whyNot();
    const refusal = this.#match.submit(player, order);
    if (refusal) return refusal;
    if (this.mode.turns === "alternating") this.endTurn();
    else this.#redraw();
    return null;
  }

  undo(): void {
    const player = this.#orderingPlayer();
    if (player !== null && this.#match.undo(player)) this.#redraw();
  }

  endTurn(): void {
    if (this.clock) {
      this.clock.step();
    } else if (this.#orderingPlayer() !== null) {
      this.#screen.finish();
      if (this.#screen.viewer === null) this.#redraw();
      else this.#update();
    }
  }

  get mayResign(): boolean {
    const { viewer } = this.#screen;
    if (viewer === null || this.#phase !== "running" || this.#match.world.outcome) return false;
    const isIn = this.mode.turns === "alternating" || this.#match.activePlayers().includes(viewer);
    return isIn && !this.#resigning.includes(viewer);
  }

  resign(): void {
    const { viewer } = this.#screen;
    if (viewer === null || !this.mayResign) return;
    this.#resigning = [...this.#resigning, viewer];
    if (outcomeOfResigning(this.mode, this.#match.world, this.#resigning)) {
      // No rule runs in such a turn, so it waits for no bot, clock or animation.
      this.#presenters.cut();
      this.#play({ orders: [] });
    } else if (this.clock) {
      this.clock.step();
    } else {
      this.#screen.finish();
      this.#redraw();
    }
  }

  present(presenter: Presenter<ModeTypes>): () => void {
    const stop = this.#presenters.add(presenter);
    if (this.#phase === "waiting") {
      this.#phase = "running";
      this.#startTurn();
      this.#update();
    }
    return stop;
  }

  /** Whether the screen gets views alone. Those who only watch bots play may see everything. */
  get hasFog(): boolean {
    return this.#fog.isOn && this.#screen.people.length > 0;
  }

  takeOver(): void {
    this.#screen.takeOver();
    const player = this.#screen.viewer ?? NOBODY;
    const turn = this.#unwatched.get(player);
    this.#unwatched.delete(player);
    if (turn) {
      // The screens must know whose turn this is before they hear of it.
      this.#publish();
      this.#presenters.cut(this.#fog.viewOf(player, turn.before));
      this.#presenters.play(this.#fog.viewOf(player), turn.events, 1);
    }
    this.#redraw();
  }

  /** Keeps turns from being played until the returned function is called. */
  hold(): () => void {
    this.#holds++;
    return () => {
      this.#holds--;
      this.#advance();
    };
  }

  replay(): Replay {
    const { mode, config, seats } = this;
    const turns = [...this.#match.history];
    return { mode: mode.id, config, seats, turns, hashes: [...this.#hashes] };
  }

  save(): Save {
    return {
      ...this.replay(),
      snapshot: snapshotToJson(this.#match.world),
      pending: this.#match.pendingTurn().orders,
      ready: this.#screen.ready,
      memories: this.#bots.memories,
      script: this.beginning.script ?? [],
      ownMods: this.beginning.ownMods ?? [],
    };
  }

  /** The text of a save of this match, with only the checks that a running match needs. */
  write(save: Save): string {
    return writeLiveRecord(save, this.#match);
  }

  dispose(): void {
    this.#phase = "stopped";
    this.clock?.stop();
    this.#bots.dispose();
    this.#presenters.clear();
  }

  /** The viewer, if they may give orders now. Under a clock, animations do not stop them. */
  #orderingPlayer(): number | null {
    const { viewer, next } = this.#screen;
    const isBusy = this.#phase === "stopped" || (this.#presenters.isPlaying && !this.clock);
    return viewer === next && !isBusy && !this.#isScriptedTurn() ? viewer : null;
  }

  #whyNot(): Refusal {
    if (this.#match.world.outcome) return MATCH_OVER;
    if (this.#screen.people.length === 0) return ONLY_WATCHING;
    const { viewer } = this.#screen;
    const isIdle = viewer !== null && !this.#match.activePlayers().includes(viewer);
    if (isIdle && this.mode.turns === "simultaneous") {
      return { code: "out-of-match", reason: "You are out of the match." };
    }
    return NOT_YOUR_TURN;
  }

  #position(): ModeTypes["world"] {
    const { viewer } = this.#screen;
    if (!this.hasFog) return positionFor(this.#match, viewer);
    return viewer === null ? this.#fog.viewOf(NOBODY) : this.#fog.positionOf(viewer);
  }

  #currentView(): SessionView<ModeTypes> {
    const { viewer } = this.#screen;
    return {
      world: this.#position(),
      viewer,
      canOrder: this.#orderingPlayer() !== null,
      pendingOrders: viewer === null ? [] : [...this.#match.pendingOrders(viewer)],
      isAnimating: this.#presenters.isPlaying,
    };
  }

  #redraw(): void {
    this.#publish();
    this.#presenters.refresh();
    this.#advance();
  }

  #update(): void {
    this.#publish();
    this.#advance();
  }

  #publish(): void {
    this.view.value = this.#currentView();
    this.handOver.value = this.#presenters.isPlaying ? null : this.#screen.handOver;
  }

  #scriptedOrders(): readonly PlayerOrder[] {
    return this.beginning.script?.[this.#match.world.turnsPlayed]?.orders ?? [];
  }

  /** An alternating turn has room for one order, so a scripted one leaves nothing to decide. */
  #isScriptedTurn(): boolean {
    return this.mode.turns === "alternating" && this.#scriptedOrders().length > 0;
  }

  #startTurn(): void {
    this.#bots.think(this.#match);
    if (this.#match.world.outcome) this.clock?.stop();
    else this.clock?.startTurn();
  }

  #advance(): void {
    if (this.#phase !== "running" || this.#holds > 0 || this.#match.world.outcome) return;
    const isDue = this.clock?.isDue ?? (this.#screen.next === null || this.#isScriptedTurn());
    if (!isDue || !this.#bots.isReady || this.#presenters.isPlaying) return;
    const own = this.#match.pendingTurn().orders;
    this.#play({ orders: [...this.#scriptedOrders(), ...own, ...this.#bots.takeOrders()] });
  }

  #play(turn: Turn): void {
    const before = this.#match.snapshot();
    const resigned = this.#resigning;
    this.#resigning = [];
    try {
      this.#playTurn(resigned.length > 0 ? { ...turn, resigned } : turn, before);
    } catch (error) {
      // Half a turn must not reach a save.
      this.#match.restore(before);
      this.dispose();
      this.#report(`The match has stopped on a fault in its rules. ${messageOf(error)}`, error);
    }
  }

  #playTurn(turn: Turn, before: Snapshot): void {
    const scripted = this.#scriptedOrders();
    const { events, refused } = this.#match.playTurn(turn, { events: true, brief: true });
    for (const { index, reason } of refused) {
      if (index < scripted.length) this.#report(`A scripted order was refused. ${reason}`);
    }
    this.#hashes.push(this.#match.hash());
    this.#screen.startTurn();
    this.#startTurn();
    this.#showTurn(before, events);
    this.#update();
  }

  #showTurn(before: Snapshot, events: readonly EventOf<ModeTypes>[]): void {
    const { viewer, people } = this.#screen;
    const speed = this.clock?.speed.peek() ?? 1;
    this.#unwatched.clear();
    if (!this.hasFog) {
      this.#presenters.play(this.#match.world, events, speed);
      return;
    }
    for (const person of people.filter((each) => each !== viewer)) {
      this.#unwatched.set(person, { before, events: this.#fog.eventsOf(person, events) });
    }
    if (viewer === null) this.#presenters.cut();
    else this.#presenters.play(this.#fog.viewOf(viewer), this.#fog.eventsOf(viewer, events), speed);
  }
}

/** Several people need time to pass the screen, so they step through even a game with a clock. */
function paceOf(people: number, turnMs: number | undefined): number | undefined {
  if (people === 0) return turnMs ?? WATCHING_TURN_MS;
  return people === 1 ? turnMs : undefined;
}
