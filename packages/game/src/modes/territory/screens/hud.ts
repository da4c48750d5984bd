import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { BattleEvent, Battlefield, BattleOrder, Tile } from "@salient/ecs-core";
import type { Pace } from "@salient/shell";
import { Coach } from "./coach/coach.ts";
import type { Lesson } from "./coach/lesson.ts";
import { Commander, type Feedback, type TerritorySession } from "./commander.ts";
import type { Device } from "./device.ts";
import { type Alert, isWarning, updateAlerts } from "./insight/alerts.ts";
import { Forecaster } from "./insight/forecast.ts";
import { type Preview, previewOrder } from "./insight/preview.ts";
import { type Tally, talliesOf } from "./insight/tally.ts";

/** The state that the map and the panels share during one match. It needs no DOM. */
export class Hud {
  readonly session: TerritorySession;
  readonly coach: Coach;
  /** What the player last used. */
  readonly device = signal<Device>("mouse");
  readonly showsThreat = signal(false);
  /** Whether one finger draws a box, instead of panning. */
  readonly drawsBox = signal(false);
  /** How many units a recruit button orders. */
  readonly batch = signal(1);
  /** Whether the pointer is passing over tiles, which are then not worth a forecast. */
  readonly isSweeping = signal(false);
  readonly alerts = signal<readonly Alert[]>([]);
  /** Each side's figures as the board shows them, which during an animation is a turn behind. */
  readonly tallies: Signal<readonly Tally[]>;
  /** What the order under the pointer would do. */
  readonly preview: ReadonlySignal<Preview | null>;
  readonly #feedback: Feedback;
  readonly #viewer: ReadonlySignal<number | null>;
  /** People who share a screen each keep their own selection and groups. */
  readonly #commanders = new Map<number | null, Commander>();
  readonly #forecaster = new Forecaster();
  readonly #isWaiting = signal(false);
  /** The alerts of the latest turn, those that the board has yet to show included. */
  #heard: readonly Alert[] = [];
  #alertsVisited = 0;

  constructor(session: TerritorySession, feedback: Feedback, lesson: Lesson) {
    this.session = session;
    this.#feedback = feedback;
    this.#viewer = computed(() => session.view.value.viewer);
    this.tallies = signal(talliesOf(session.view.peek().world));
    this.preview = computed(() => this.#previewPointed());
    this.coach = new Coach(lesson, this);
  }

  get commander(): Commander {
    const viewer = this.#viewer.value;
    const ordered = (order: BattleOrder): void => this.#ordered(order);
    const commander =
      this.#commanders.get(viewer) ??
      new Commander(this.session, viewer, { ...this.#feedback, ordered });
    this.#commanders.set(viewer, commander);
    return commander;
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
    const { alerts, fresh } = updateAlerts(this.#heard, world, events, this.commander.player);
    const tallies = talliesOf(world);
    const sound = (kind: Alert["kind"]): void => {
      if (fresh.some((alert) => alert.kind === kind)) this.#feedback.sound("alert");
    };
    this.#heard = alerts;
    this.alerts.value = alerts.filter((alert) => isWarning(alert) || !fresh.includes(alert));
    if (fresh.length > 0) this.#alertsVisited = 0;
    sound("hq");
    return () => {
      this.alerts.value = alerts;
      this.tallies.value = tallies;
      sound("loss");
    };
  }

  /** The board has jumped to a position. */
  settle(world: Battlefield): void {
    this.alerts.value = this.#heard;
    this.tallies.value = talliesOf(world);
  }

  forgetAlerts(): void {
    this.alerts.value = this.#heard = [];
  }

  look(tile: Tile): void {
    this.#feedback.look(tile);
  }

  /** Looks at the most urgent alert, and then at each of the others in turn. */
  visitAlert(): void {
    const places = this.alerts.value.flatMap(({ at }) => at ?? []);
    if (places.length > 0) this.look(places[this.#alertsVisited++ % places.length]);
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
