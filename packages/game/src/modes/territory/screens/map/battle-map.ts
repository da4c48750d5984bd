import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import {
  type BattleEvent,
  type Battlefield,
  type BattleOrder,
  cellOf,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import type { CellCursor } from "@salient/renderer";
import { exposeBoard, playSound, reducedMotion } from "@salient/shell";
import { type Overlays, TerritoryBoard } from "../../board/index.ts";
import { TURN_MS } from "../../pace.ts";
import { homeOf } from "../command/pieces.ts";
import type { Hud } from "../hud.ts";
import { DrawnUnits } from "./drawn-units.ts";
import { listenToMap } from "./map-input.ts";
import * as marks from "./marks.ts";
import { soundsOf } from "./turn-sounds.ts";
import { Viewpoint } from "./viewpoint.ts";

/** Under a running clock the pieces are nearly always in motion. A stepped turn is brisk. */
const ANIMATION_MS = { running: 0.95 * TURN_MS, stepped: 900 };

/** The board, joined to a session and to the controls. */
export class BattleMap {
  readonly board: TerritoryBoard;
  readonly cursor: CellCursor;
  readonly viewpoint: Viewpoint;
  readonly #hud: Hud;
  readonly #drawnUnits: DrawnUnits;
  /** How long a turn's animation should take at the present pace. */
  readonly #turnLength: ReadonlySignal<number>;

  static async create(host: HTMLElement, hud: Hud): Promise<BattleMap> {
    const options = { reducedMotion: (): boolean => reducedMotion.peek() };
    const { tables } = hud.session.config;
    return new BattleMap(await TerritoryBoard.create(host, tables, hud.world, options), hud);
  }

  private constructor(board: TerritoryBoard, hud: Hud) {
    this.board = board;
    this.viewpoint = new Viewpoint(board);
    this.#hud = hud;
    this.#drawnUnits = new DrawnUnits(() => board.walkers);
    this.#turnLength = computed(() => {
      const { pace } = hud;
      const isRunning = pace?.paused.value === false;
      const speed = pace?.speed.value ?? 1;
      return isRunning ? ANIMATION_MS.running / speed : ANIMATION_MS.stepped / Math.max(1, speed);
    });
    this.cursor = listenToMap(board, hud, this.#drawnUnits, this.viewpoint);
  }

  /** Shows the match, and follows it until the board is destroyed. */
  start(): void {
    const { board } = this;
    const hud = this.#hud;
    const draw = (overlays: () => Partial<Overlays>): (() => void) =>
      effect(() => board.setOverlays(overlays()));
    const stops = [
      draw(() => marks.unitMarks(hud.commander, this.#drawnUnits)),
      draw(() => marks.pointerMarks(hud)),
      draw(() => marks.reachMarks(hud.commander)),
      draw(() => marks.threatMarks(hud.commander)),
      draw(() => marks.auraMarks(hud.commander)),
      draw(() => marks.siteMarks(hud.commander)),
      draw(() => marks.rallyMarks(hud.commander)),
      draw(() => marks.pingMarks(hud)),
      effect(() => board.setTouchPanning(!hud.commander.drawsBox.value)),
      board.stage.onFrame(() => this.#followGliders()),
      computed(() => hud.commander.player).subscribe(() => untracked(() => this.#passView())),
      hud.session.pings?.listen((sender, cell) => {
        board.ping(cell, "advance");
        hud.hearPing(sender, tileOf(hud.world.grid, cell));
      }),
      hud.session.present({
        show: (world) => this.#show(world),
        play: (world, events) => this.#play(world, events),
      }),
    ];
    board.stage.lifetime.addEventListener("abort", () => {
      for (const stop of stops) stop?.();
    });
    exposeBoard(board.stage, board.layout);
  }

  look(tile: Tile): void {
    const cell = cellOf(this.#hud.world.grid, tile);
    this.board.centreOn(cell);
    this.board.ping(cell, "move");
    if (this.#hud.device.peek() === "keyboard") this.cursor.moveTo(cell);
  }

  acknowledge(order: BattleOrder): void {
    const cell = ("to" in order && order.to) || ("at" in order && order.at);
    if (cell) this.board.ping(cell, marks.toneOf(order));
  }

  #passView(): void {
    const { world, player } = this.#hud.commander;
    const tile = homeOf(world, player);
    const home = tile === undefined ? null : cellOf(world.grid, tile);
    this.viewpoint.passTo(player, home);
    // Where the cursor was left is where the last person gave an order.
    if (home) this.cursor.jumpTo(home);
  }

  #followGliders(): void {
    const { commander, session } = this.#hud;
    if (!session.view.peek().isAnimating) return;
    this.board.setOverlays(marks.unitMarks(commander, this.#drawnUnits));
  }

  #show(world: Battlefield): void {
    this.board.show(world);
    this.#hud.settle(world);
    // A replay may have jumped to another turn.
    if (this.#hud.session.kind === "replay") this.#hud.forgetAlerts();
  }

  async #play(world: Battlefield, events: readonly BattleEvent[]): Promise<void> {
    const { board } = this;
    const { animator } = board.stage;
    const hud = this.#hud;
    const duration = this.#turnLength.peek();
    this.#drawnUnits.follow(events);
    this.#showFallOfHq(world, events);
    const sounds = soundsOf(world, events, hud.commander.player, (tile) =>
      this.#isInView(world, tile),
    );
    const settle = hud.hear(world, events);
    // A pause or a higher speed is felt at once, not after the rest of a slow turn.
    const stopHurrying = this.#turnLength.subscribe((length) =>
      animator.setRate(Math.max(1, duration / length)),
    );
    await board.playTurn(world, events, duration, {
      onVolley: () => sounds.guns.forEach(playSound),
      onLanded() {
        sounds.results.forEach(playSound);
        settle();
      },
    });
    stopHurrying();
    animator.setRate(1);
  }

  /** Nobody should miss the blow that ends the match. */
  #showFallOfHq(world: Battlefield, events: readonly BattleEvent[]): void {
    const fall = events
      .filter((event) => event.type === "building-lost")
      .find(({ buildingType }) => buildingType === world.rules.hq);
    if (world.outcome && fall) this.viewpoint.reveal(cellOf(world.grid, fall.at));
  }

  #isInView({ grid }: Battlefield, tile: Tile): boolean {
    const view = this.board.camera.visible;
    const { x, y } = this.board.layout.centre(cellOf(grid, tile));
    return x >= view.x && x <= view.x + view.width && y >= view.y && y <= view.y + view.height;
  }
}
