import type { BattleEvent, Battlefield } from "@salient/ecs-core";
import {
  type Camera,
  type Cell,
  type Layout,
  type Point,
  Stage,
  type StageOptions,
  squareLayout,
} from "@salient/renderer";
import type { TerritoryTables } from "../schema/tables.ts";
import { BoardView } from "./board-view.ts";
import { Minimap } from "./minimap.ts";
import { NO_OVERLAYS, type OrderTone, type Overlays, TONE_COLOURS } from "./overlays.ts";
import { loadPictures } from "./pictures/own-pictures.ts";
import type { Roster } from "./piece-art.ts";
import { readStory } from "./read-story.ts";
import { followTerrain, readLandscape, readRoster, readScene } from "./read-world.ts";
import type { Scene } from "./scene.ts";
import type { Walker } from "./scene-view.ts";
import type { Story } from "./story.ts";
import { CELL, type Landscape } from "./terrain/landscape.ts";
import { FRAME_WIDTH } from "./terrain/terrain-view.ts";
import { animateTurn, type TurnAnimation } from "./turn-animation.ts";

/** CSS pixels a tile, at the closest. */
const LARGEST_TILE = 112;

/** The moments of a turn that sounds and panels keep time with. None comes once it is cut short. */
export interface TurnCues {
  onVolley(): void;
  onLanded(): void;
}

/**
 * Draws one map of Territory, and whatever happens on it. It takes no input but the camera's: use
 * `listenToPointer(board.stage, board.layout, ...)` and `CellCursor` for the rest.
 */
export class TerritoryBoard {
  readonly stage: Stage;
  readonly layout: Layout;
  readonly #land: Landscape;
  readonly #roster: Roster;
  readonly #view: BoardView;
  readonly #minimaps = new Set<Minimap>();
  #scene: Scene;
  /** What the minimaps show: a turn reaches them when its shots land. */
  #mapped: Scene;
  #cues: TurnCues | undefined;
  #overlays = NO_OVERLAYS;
  #isPlaying = false;

  /** Shows the whole of `world`. Later worlds must have the same size and tables. */
  static async create(
    host: HTMLElement,
    tables: TerritoryTables,
    world: Battlefield,
    options?: StageOptions,
  ): Promise<TerritoryBoard> {
    await loadPictures(tables);
    return new TerritoryBoard(await Stage.create(host, options), tables, world);
  }

  private constructor(stage: Stage, tables: TerritoryTables, world: Battlefield) {
    this.stage = stage;
    this.layout = squareLayout(world.grid.width, world.grid.height, CELL);
    this.#land = readLandscape(tables, world);
    this.#roster = readRoster(tables, world);
    this.#scene = this.#mapped = readScene(world);
    this.#view = new BoardView(stage, this.#land, this.#roster);
    this.#view.setScene(this.#scene);
    stage.world.addChild(this.#view.root);
    stage.onFrame(() => this.#view.update(this.#overlays));
    stage.camera.onChange(() => this.#drawMinimaps());
    stage.camera.setBoard(this.layout, FRAME_WIDTH);
    this.setTouchPanning(true);
  }

  get camera(): Camera {
    return this.stage.camera;
  }

  /** A tile's width on the screen, in CSS pixels. */
  get tileSize(): number {
    return this.camera.zoom * CELL;
  }

  /** The stacks that are drawn between tiles just now. */
  get walkers(): readonly Walker[] {
    return this.#view.walkers;
  }

  /** Draws a position at once, cutting short a turn that is being played. */
  show(world: Battlefield): void {
    this.finishTurn();
    const before = this.#advance(world);
    this.#view.setScene(this.#scene);
    this.#map(this.#scene);
    if (before.turn === this.#scene.turn) this.#view.greetNewBuildings(before, this.#scene);
  }

  /**
   * Animates the turn that led to `world`, and settles after `duration` milliseconds; smoke may
   * linger. Without events, under reduced motion or from very far, the position just changes.
   */
  async playTurn(
    world: Battlefield,
    events: readonly BattleEvent[],
    duration: number,
    cues?: TurnCues,
  ): Promise<void> {
    const { animator } = this.stage;
    this.finishTurn();
    const before = this.#advance(world);
    const after = this.#scene;
    const story = (): Story => readStory(world, events, before, after, this.#view.inView);
    const isAnimated = events.length > 0 && duration > 0 && this.#view.isDetailed;
    const { pose, volleys, landed }: TurnAnimation = isAnimated
      ? animateTurn(this.#view, story(), before, after, duration)
      : { pose: (): void => this.#view.setScene(after), volleys: [], landed: 0 };
    const isStill = !isAnimated || animator.reducedMotion;
    let reached = -1;
    this.#cues = cues;
    const update = (t: number): void => {
      const now = isStill ? 1 : t;
      const isDue = (moment: number): boolean => moment > reached && moment <= now;
      this.#isPlaying = t < 1;
      pose(now);
      if (volleys.some(isDue)) this.#cues?.onVolley();
      if (isDue(landed)) {
        this.#map(after);
        this.#cues?.onLanded();
      }
      reached = now;
    };
    update(0);
    await animator.tween(duration, update, { still: true });
  }

  /** Jumps to the end of the turn that is being played, if one is. */
  finishTurn(): void {
    this.#cues = undefined;
    if (this.#isPlaying) this.stage.animator.finishAll();
  }

  /** Changes the overlays that are named, and keeps the rest. One that is given its old value costs nothing. */
  setOverlays(changes: Partial<Overlays>): void {
    this.#overlays = { ...this.#overlays, ...changes };
    this.stage.invalidate();
  }

  /** Acknowledges an order, or draws the eye to an alert. */
  ping(cell: Cell, tone: OrderTone): void {
    const look = { colour: TONE_COLOURS[tone], scale: 1.2 * this.#view.battle.weight };
    for (const delay of [0, 140])
      this.#view.effects.ring(this.layout.centre(cell), { ...look, delay });
  }

  /** `tileSize` is in CSS pixels. */
  centreOn(cell: Cell, tileSize: number = this.tileSize): void {
    this.camera.centreOn(this.layout.centre(cell), tileSize / CELL);
  }

  cellAt(client: Point): Cell | null {
    return this.layout.cellAt(this.camera.toWorld(client));
  }

  /** The client coordinates of a tile's middle. */
  clientOf(cell: Cell): Point {
    return this.camera.toClient(this.layout.centre(cell));
  }

  /** The middle and right buttons always pan. One finger does too, unless it is to draw a box. */
  setTouchPanning(isOn: boolean): void {
    const dragButtons = ["middle", "right", ...(isOn ? (["touch"] as const) : [])] as const;
    this.camera.enableControls({ dragButtons, maxZoom: LARGEST_TILE / CELL });
  }

  /** Keeps a canvas showing the map and the view, and lets a drag on it move the camera. Returns its undoing. */
  attachMinimap(canvas: HTMLCanvasElement, onRightClick?: (cell: Cell) => void): () => void {
    const minimap = new Minimap(canvas, this.#land, this.#roster);
    const stopper = new AbortController();
    const { signal } = stopper;
    this.stage.lifetime.addEventListener("abort", () => stopper.abort(), { signal });
    const steer = (event: PointerEvent): void => {
      if (event.buttons !== 1) return;
      if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      if (canvas.hasPointerCapture(event.pointerId)) this.centreOn(minimap.cellAt(event));
    };
    const pick = (event: MouseEvent): void => {
      event.preventDefault();
      // A long press asks for the context menu too.
      if (event.button === 2) onRightClick?.(minimap.cellAt(event));
    };
    canvas.addEventListener("contextmenu", pick, { signal });
    canvas.style.touchAction = "none";
    canvas.addEventListener("pointerdown", steer, { signal });
    canvas.addEventListener("pointermove", steer, { signal });
    signal.addEventListener("abort", () => this.#minimaps.delete(minimap));
    this.#minimaps.add(minimap);
    this.#drawMinimaps();
    return () => stopper.abort();
  }

  destroy(): void {
    // A session may be waiting for the turn to end.
    this.finishTurn();
    this.stage.destroy();
  }

  /** Takes a copy of the world, and returns the one that it replaces. */
  #advance(world: Battlefield): Scene {
    const before = this.#scene;
    this.#scene = readScene(world);
    if (followTerrain(this.#land, world)) {
      this.#view.repaintTerrain();
      for (const minimap of this.#minimaps) minimap.repaintTerrain();
    }
    return before;
  }

  #map(scene: Scene): void {
    this.#mapped = scene;
    this.#drawMinimaps();
  }

  #drawMinimaps(): void {
    for (const minimap of this.#minimaps) minimap.draw(this.#mapped, this.camera.uncovered);
  }
}
