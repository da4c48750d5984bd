import { computed, effect, untracked } from "@preact/signals";
import {
  type BattleEvent,
  type Battlefield,
  type BattleOrder,
  cellOf,
  type Tile,
} from "@salient/ecs-core";
import type { CellCursor } from "@salient/renderer";
import { exposeBoard, playSound, reducedMotion } from "../../../../app/index.ts";
import { type Overlays, TerritoryBoard } from "../../board/index.ts";
import { TURN_MS } from "../../pace.ts";
import { hqOf, tileOfPiece } from "../command/pieces.ts";
import type { Hud } from "../hud.ts";
import { listenToMap } from "./map-input.ts";
import * as marks from "./marks.ts";
import { Sight } from "./sight.ts";
import { soundsOf } from "./turn-sounds.ts";
import { Viewpoint } from "./viewpoint.ts";

/** Under a running clock the pieces are nearly always in motion. A stepped turn is brisk. */
const ANIMATION_MS = { running: 0.9 * TURN_MS, stepped: 900 };
/** The share of an animation that has passed when the guns are heard. */
const GUNS_AT = 0.6;

/** The board, joined to a session and to the controls. */
export class BattleMap {
  readonly board: TerritoryBoard;
  readonly cursor: CellCursor;
  readonly viewpoint: Viewpoint;
  readonly #hud: Hud;
  readonly #sight: Sight;

  static async create(host: HTMLElement, hud: Hud): Promise<BattleMap> {
    const options = { reducedMotion: (): boolean => reducedMotion.peek() };
    const { tables } = hud.session.config;
    return new BattleMap(await TerritoryBoard.create(host, tables, hud.world, options), hud);
  }

  private constructor(board: TerritoryBoard, hud: Hud) {
    this.board = board;
    this.viewpoint = new Viewpoint(board);
    this.#hud = hud;
    this.#sight = new Sight(() => board.walkers);
    this.cursor = listenToMap(board, hud, this.#sight);
  }

  /** Shows the match, and follows it until the board is destroyed. */
  start(): void {
    const { board } = this;
    const hud = this.#hud;
    const draw = (overlays: () => Partial<Overlays>): (() => void) =>
      effect(() => board.setOverlays(overlays()));
    const stops = [
      draw(() => marks.unitMarks(hud.commander, this.#sight)),
      draw(() => marks.pointerMarks(hud)),
      draw(() => marks.reachMarks(hud.commander)),
      draw(() => marks.threatMarks(hud)),
      draw(() => marks.siteMarks(hud.commander)),
      draw(() => marks.rallyMarks(hud.commander)),
      effect(() => board.setTouchPanning(!hud.drawsBox.value)),
      board.stage.onFrame(() => this.#followGliders()),
      computed(() => hud.commander.player).subscribe(() => untracked(() => this.#passView())),
      hud.session.present({
        show: (world) => this.#show(world),
        play: (world, events, speed) => this.#play(world, events, speed),
      }),
    ];
    board.stage.lifetime.addEventListener("abort", () => {
      for (const stop of stops) stop();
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
    const hq = hqOf(world, player);
    const home = hq === undefined ? null : cellOf(world.grid, tileOfPiece(world, hq));
    this.viewpoint.passTo(player, home);
  }

  #followGliders(): void {
    const { commander, session } = this.#hud;
    if (!session.view.peek().isAnimating) return;
    this.board.setOverlays(marks.unitMarks(commander, this.#sight));
  }

  #show(world: Battlefield): void {
    this.board.show(world);
    // A replay may have jumped to another turn.
    if (this.#hud.session.kind === "replay") this.#hud.alerts.value = [];
  }

  async #play(world: Battlefield, events: readonly BattleEvent[], speed: number): Promise<void> {
    const { board } = this;
    const hud = this.#hud;
    const isRunning = hud.session.clock?.paused.peek() === false;
    const duration = (isRunning ? ANIMATION_MS.running : ANIMATION_MS.stepped) / speed;
    const sounds = soundsOf(events, hud.commander.player, (tile) => this.#isInView(world, tile));
    this.#sight.follow(events);
    hud.hear(world, events);
    const guns = setTimeout(() => sounds.forEach(playSound), GUNS_AT * duration);
    await board.playTurn(world, events, duration);
    clearTimeout(guns);
  }

  #isInView({ grid }: Battlefield, tile: Tile): boolean {
    const view = this.board.camera.visible;
    const { x, y } = this.board.layout.centre(cellOf(grid, tile));
    return x >= view.x && x <= view.x + view.width && y >= view.y && y <= view.y + view.height;
  }
}
