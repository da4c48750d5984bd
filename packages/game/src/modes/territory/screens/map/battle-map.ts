import { computed, effect, untracked } from "@preact/signals";
import {
  type BattleEvent,
  type Battlefield,
  type BattleOrder,
  cellOf,
  type Tile,
} from "@salient/ecs-core";
import { type CellCursor, clamp } from "@salient/renderer";
import { exposeBoard, playSound, reducedMotion } from "../../../../app/index.ts";
import { type Overlays, TerritoryBoard } from "../../board/index.ts";
import { TURN_MS } from "../../pace.ts";
import { hqOf, tileOfPiece } from "../command/pieces.ts";
import type { Hud } from "../hud.ts";
import { listenToMap } from "./map-input.ts";
import * as marks from "./marks.ts";
import { Sight } from "./sight.ts";
import { soundsOf } from "./turn-sounds.ts";

/** Under a running clock the pieces are nearly always in motion. A stepped turn is brisk. */
const ANIMATION_MS = { running: 0.9 * TURN_MS, stepped: 900 };
/** The share of an animation that has passed when the guns are heard. */
const GUNS_AT = 0.6;
/** The opening view shows about this many tiles along the window's shorter side. */
const OPENING = { tiles: 17, smallestTile: 30 };
/** In CSS pixels. */
const CLEARANCE = { around: 90, below: 50 };

/** The board, joined to a session and to the controls. */
export class BattleMap {
  readonly board: TerritoryBoard;
  readonly cursor: CellCursor;
  readonly #hud: Hud;
  readonly #sight: Sight;

  static async create(host: HTMLElement, hud: Hud): Promise<BattleMap> {
    const options = { reducedMotion: (): boolean => reducedMotion.peek() };
    const { tables } = hud.session.config;
    return new BattleMap(await TerritoryBoard.create(host, tables, hud.world, options), hud);
  }

  private constructor(board: TerritoryBoard, hud: Hud) {
    this.board = board;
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
      board.camera.onChange(() => this.#centreIfWhole()),
      board.stage.onFrame(() => this.#followGliders()),
      computed(() => hud.commander.player).subscribe(() => untracked(() => this.#openView())),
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

  /** Pans as little as will bring a tile clear of the panels, the selection's included. */
  reveal(tile: Tile): void {
    const { layout, camera } = this.board;
    const { x, y } = layout.centre(cellOf(this.#hud.world.grid, tile));
    for (const below of [CLEARANCE.below / camera.zoom, 0]) {
      camera.reveal({ x, y: y + below }, CLEARANCE.around / camera.zoom);
    }
  }

  acknowledge(order: BattleOrder): void {
    const cell = ("to" in order && order.to) || ("at" in order && order.at);
    if (cell) this.board.ping(cell, marks.toneOf(order));
  }

  /** A player starts at their HQ, facing the middle. A spectator sees everything. */
  #openView(): void {
    const { world, player } = this.#hud.commander;
    const hq = hqOf(world, player);
    const { board } = this;
    if (hq === undefined) {
      board.camera.fit();
      return;
    }
    const home = cellOf(world.grid, tileOfPiece(world, hq));
    const { clientWidth, clientHeight } = board.stage.canvas;
    const tileSize = Math.min(clientWidth, clientHeight) / OPENING.tiles;
    board.centreOn(home, Math.max(OPENING.smallestTile, tileSize));
    // Little of the view is spent on the table beyond the map's edge.
    const { width, height } = board.camera.visible;
    const covered = height - board.camera.uncovered.height;
    const { x, y } = board.layout.centre(home);
    const inward = (at: number, seen: number, whole: number): number => {
      const margin = Math.min(whole, seen - board.layout.cellSize) / 2;
      return clamp(at, margin, whole - margin);
    };
    board.camera.centreOn({
      x: inward(x, width, board.layout.width),
      y: inward(y, height, board.layout.height) - covered / 2,
    });
    this.reveal(tileOfPiece(world, hq));
  }

  /** Once the whole map would fit, there is nothing to pan to. */
  #centreIfWhole(): void {
    const { camera, layout } = this.board;
    const { x, y, width, height } = camera.uncovered;
    const middle = { x: layout.width / 2, y: layout.height / 2 };
    const isAskew = Math.abs(x + width / 2 - middle.x) + Math.abs(y + height / 2 - middle.y) > 1;
    if (isAskew && width >= layout.width && height >= layout.height) camera.centreOn(middle);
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
