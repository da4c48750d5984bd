import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { BattleEvent, Battlefield, BattleOrder, Tile } from "@salient/ecs-core";
import type { Pace } from "@salient/shell";
import { Coach } from "./coach/coach.ts";
import type { Lesson } from "./coach/lesson.ts";
import { Commander, type Feedback, type TerritorySession } from "./commander.ts";
import type { Device } from "./device.ts";
import { AlertLog } from "./insight/alert-log.ts";
import type { Alert } from "./insight/alerts.ts";
import { Forecaster } from "./insight/forecast.ts";
import { type Preview, previewOrder } from "./insight/preview.ts";
import { type Tally, talliesOf } from "./insight/tally.ts";
import { playerName } from "./words.ts";

/** All that is one viewer's alone. People who share a screen have one each. */
interface Viewer {
  readonly commander: Commander;
  readonly coach: Coach;
  readonly alerts: AlertLog;
}

/** The state that the map and the panels share during one match. It needs no DOM. */
export class Hud {
  readonly session: TerritorySession;
  /** What the player last used. */
  readonly device = signal<Device>("mouse");
  readonly isCoached = signal(true);
  /** Whether the pointer is passing over tiles, which are then not worth a forecast. */
  readonly isSweeping = signal(false);
  /** Each side's figures as the board shows them, which during an animation is a turn behind. */
  readonly tallies: Signal<readonly Tally[]>;
  /** What the order under the pointer would do. */
  readonly preview: ReadonlySignal<Preview | null>;
  readonly #feedback: Feedback;
  readonly #lesson: Lesson;
  readonly #player: ReadonlySignal<number | null>;
  readonly #viewers = new Map<number | null, Viewer>();
  readonly #forecaster: Forecaster;
  readonly #isWaiting = signal(false);

  constructor(session: TerritorySession, feedback: Feedback, lesson: Lesson) {
    this.session = session;
    this.#feedback = feedback;
    this.#lesson = lesson;
    this.#forecaster = new Forecaster(session.mode, session.config);
    this.#player = computed(() => session.view.value.viewer);
    this.tallies = signal(talliesOf(session.view.peek().world));
    this.preview = computed(() => this.#previewPointed());
  }

  get commander(): Commander {
    return this.#viewer(this.#player.value).commander;
  }

  get coach(): Coach {
    return this.#viewer(this.#player.value).coach;
  }

  get alerts(): ReadonlySignal<readonly Alert[]> {
    return this.#viewer(this.#player.value).alerts.shown;
  }

  get world(): Battlefield {
    return this.session.view.value.world;
  }

  /** `null` when turns wait for their players. */
  get pace(): Pace | null {
    return this.session.clock ?? this.session.remoteClock ?? null;
  }

  /** Whether the clock is being kept back for the first order. */
  get isWaiting(): boolean {
    return this.#isWaiting.value;
  }

  /** Keeps a new match's clock back until the first order, or until the player starts it. */
  awaitFirstOrder(): () => void {
    const { clock } = this.session;
    const isOpening = this.commander.isPlaying && this.world.turnsPlayed === 0;
    if (!clock || clock.paused.peek() || !isOpening) return () => {};
    clock.setPaused(true);
    this.#isWaiting.value = true;
    return computed(() => !clock.paused.value || this.world.turnsPlayed > 0).subscribe(
      (hasBegun) => {
        if (hasBegun) this.#isWaiting.value = false;
      },
    );
  }

  /**
   * Takes in a resolved turn. Warnings are given at once, in time to look at the fight. Its results
   * wait for the returned function, so that nothing is told before the board shows it.
   */
  hear(world: Battlefield, events: readonly BattleEvent[]): () => void {
    const { alerts } = this.#viewer(this.#player.value);
    // Under fog each person at a shared screen is shown the turn apart, with events of their own.
    const logs = world.fog ? [alerts] : [...this.#viewers.values()].map((viewer) => viewer.alerts);
    for (const log of logs) log.hear(world, events);
    const tallies = talliesOf(world);
    if (alerts.hasFresh("hq") || alerts.hasFresh("domination")) this.#feedback.sound("alert");
    return () => {
      this.#settleAlerts();
      this.tallies.value = tallies;
      if (alerts.hasFresh("loss")) this.#feedback.sound("alert");
    };
  }

  /** The board has jumped to a position. */
  settle(world: Battlefield): void {
    this.#settleAlerts();
    this.tallies.value = talliesOf(world);
  }

  /** An ally, or the viewer, has marked a tile. */
  hearPing(sender: number, at: Tile): void {
    const text = `${sender === this.#player.value ? "You" : playerName(sender)} marked a place`;
    this.#viewer(this.#player.value).alerts.ping({
      kind: "ping",
      text,
      at,
      turn: this.world.turnsPlayed,
    });
    this.#feedback.sound("alert");
  }

  forgetAlerts(): void {
    for (const { alerts } of this.#viewers.values()) alerts.forget();
  }

  look(tile: Tile): void {
    this.#feedback.look(tile);
  }

  /** Looks at the most urgent alert, and then at each of the others in turn. */
  visitAlert(): void {
    const place = this.#viewer(this.#player.value).alerts.nextPlace();
    if (place !== undefined) this.look(place);
  }

  #viewer(player: number | null): Viewer {
    const known = this.#viewers.get(player);
    if (known) return known;
    const ordered = (order: BattleOrder): void => this.#ordered(order);
    const commander = new Commander(this.session, player, { ...this.#feedback, ordered });
    const coach = new Coach(this.#lesson, commander, this);
    const viewer = { commander, coach, alerts: new AlertLog(player) };
    this.#viewers.set(player, viewer);
    return viewer;
  }

  #settleAlerts(): void {
    for (const { alerts } of this.#viewers.values()) alerts.settle();
  }

  #ordered(order: BattleOrder): void {
    this.#feedback.ordered(order);
    this.coach.note(order);
    if (this.isWaiting) this.session.clock?.setPaused(false);
  }

  #previewPointed(): Preview | null {
    const { commander, world } = this;
    const tile = commander.pointed.value;
    const order = tile === null ? null : commander.orderAt(tile);
    if (tile === null || commander.player === null || !order) return null;
    const aim = { world, player: commander.player, order, tile };
    return previewOrder(this.#forecaster, aim, { looksAhead: !this.isSweeping.value });
  }
}
