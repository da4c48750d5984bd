import { type Cell, clamp, distance, type Layout, type Point, sameCell } from "./layout.ts";
import type { Unsubscribe } from "./signal.ts";
import type { Stage } from "./stage.ts";

export interface CellEvent {
  readonly cell: Cell;
  /** The exact place, in the world. */
  readonly point: Point;
  /** For the modifier keys, the pointer's type and its client coordinates. */
  readonly source: PointerEvent;
  /** This click closely followed another on the same cell. */
  readonly isDouble: boolean;
}

export interface BoxEvent {
  /** The corners that the drag began and ended at, in the world. */
  readonly from: Point;
  readonly to: Point;
  /** The top left and bottom right cells, on a square layout; both are on the board. */
  readonly min: Cell;
  readonly max: Cell;
  readonly source: PointerEvent;
}

export interface PointerHandlers {
  /** The mouse is over another cell, or over none. */
  hover?(cell: Cell | null): void;
  /** The mouse moved, even within a cell. */
  move?(point: Point, source: PointerEvent): void;
  /** A left click or a tap. */
  click?(event: CellEvent): void;
  rightClick?(event: CellEvent): void;
  /** A finger rested on a cell. No click follows. */
  longPress?(event: CellEvent): void;
  /** A left drag is under way, or (with null) is over. */
  boxDrag?(event: BoxEvent | null): void;
  boxEnd?(event: BoxEvent): void;
  /** Whether one finger draws a box too. Take "touch" off the camera's buttons meanwhile. */
  touchDrawsBox?(): boolean;
}

interface Press {
  readonly down: PointerEvent;
  readonly from: Point;
  readonly timer: number;
  isDrag: boolean;
}

const DRAG_PIXELS = { mouse: 6, touch: 12 };
/** A right-click given on the move is still a click, within these bounds. */
const SLIP = { pixels: 24, ms: 200 };
const LONG_PRESS_MS = 500;
const DOUBLE_CLICK_MS = 350;

/** Turns the pointer's doings on the canvas into events about cells, until the stage is destroyed. */
export function listenToPointer(stage: Stage, layout: Layout, on: PointerHandlers): Unsubscribe {
  const stopper = new AbortController();
  const { signal } = stopper;
  stage.lifetime.addEventListener("abort", () => stopper.abort(), { signal });
  const tracker = new PointerTracker(stage, layout, on);
  const { canvas } = stage;
  canvas.addEventListener("pointerdown", (event) => tracker.down(event), { signal });
  canvas.addEventListener("pointermove", (event) => tracker.move(event), { signal });
  canvas.addEventListener("pointerup", (event) => tracker.up(event), { signal });
  canvas.addEventListener("pointercancel", () => tracker.cancel(), { signal });
  canvas.addEventListener("pointerleave", () => tracker.hover(null), { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  const unfollow = stage.camera.onChange(() => tracker.refreshHover());
  signal.addEventListener("abort", () => {
    unfollow();
    tracker.forget();
  });
  return () => stopper.abort();
}

function isSlip(down: PointerEvent, up: PointerEvent): boolean {
  const isQuick = up.timeStamp - down.timeStamp < SLIP.ms;
  return down.button === 2 && isQuick && distance(down, up) < SLIP.pixels;
}

class PointerTracker {
  readonly #stage: Stage;
  readonly #layout: Layout;
  readonly #on: PointerHandlers;
  #press: Press | null = null;
  #mouse: PointerEvent | null = null;
  #hovered: Cell | null = null;
  #lastClick: CellEvent | null = null;

  constructor(stage: Stage, layout: Layout, on: PointerHandlers) {
    this.#stage = stage;
    this.#layout = layout;
    this.#on = on;
  }

  down(event: PointerEvent): void {
    this.cancel();
    // A second finger makes it a pinch.
    if (!event.isPrimary) return;
    const waits = event.pointerType !== "mouse" && this.#on.longPress;
    const timer = waits ? window.setTimeout(() => this.#longPress(event), LONG_PRESS_MS) : 0;
    this.#press = { down: event, from: this.#locate(event), timer, isDrag: false };
    if (event.isTrusted) this.#stage.canvas.setPointerCapture(event.pointerId);
  }

  move(event: PointerEvent): void {
    if (event.pointerType !== "touch") {
      this.hover(event);
      this.#on.move?.(this.#locate(event), event);
    }
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    const limit = event.pointerType === "mouse" ? DRAG_PIXELS.mouse : DRAG_PIXELS.touch;
    press.isDrag ||= distance(press.down, event) > limit;
    if (press.isDrag) clearTimeout(press.timer);
    if (this.#isBox(press)) this.#on.boxDrag?.(this.#box(press, event));
  }

  up(event: PointerEvent): void {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    this.cancel();
    if (this.#isBox(press)) this.#on.boxEnd?.(this.#box(press, event));
    const click =
      press.isDrag && !isSlip(press.down, event) ? null : this.#cellEvent(press.from, event);
    if (!click) return;
    if (press.down.button === 2) this.#on.rightClick?.(click);
    if (press.down.button !== 0) return;
    this.#lastClick = click.isDouble ? null : click;
    this.#on.click?.(click);
  }

  cancel(): void {
    if (this.#press && this.#isBox(this.#press)) this.#on.boxDrag?.(null);
    this.forget();
  }

  forget(): void {
    clearTimeout(this.#press?.timer);
    this.#press = null;
  }

  hover(mouse: PointerEvent | null): void {
    this.#mouse = mouse;
    this.refreshHover();
  }

  refreshHover(): void {
    const cell = this.#mouse && this.#layout.cellAt(this.#locate(this.#mouse));
    if (sameCell(cell, this.#hovered)) return;
    this.#hovered = cell;
    this.#on.hover?.(cell);
  }

  #longPress(down: PointerEvent): void {
    const event = this.#cellEvent(this.#locate(down), down);
    this.forget();
    if (event) this.#on.longPress?.(event);
  }

  #locate(event: PointerEvent): Point {
    return this.#stage.camera.toWorld({ x: event.clientX, y: event.clientY });
  }

  #isBox({ down, isDrag }: Press): boolean {
    const canDraw = down.pointerType === "mouse" || this.#on.touchDrawsBox?.() === true;
    return isDrag && down.button === 0 && canDraw;
  }

  #cellEvent(point: Point, source: PointerEvent): CellEvent | null {
    const cell = this.#layout.cellAt(point);
    const last = this.#lastClick;
    const isSoon = last !== null && source.timeStamp - last.source.timeStamp < DOUBLE_CLICK_MS;
    return cell && { cell, point, source, isDouble: isSoon && sameCell(cell, last.cell) };
  }

  #box({ from }: Press, source: PointerEvent): BoxEvent {
    const to = this.#locate(source);
    const { cellSize, columns, rows } = this.#layout;
    const corner = (pick: (a: number, b: number) => number): Cell => [
      clamp(Math.floor(pick(from.x, to.x) / cellSize), 0, columns - 1),
      clamp(Math.floor(pick(from.y, to.y) / cellSize), 0, rows - 1),
    ];
    return { from, to, min: corner(Math.min), max: corner(Math.max), source };
  }
}
