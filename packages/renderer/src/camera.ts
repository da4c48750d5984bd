import type { EventSystem } from "pixi.js";
import { Viewport } from "pixi-viewport";
import { type Box, clamp, type Point } from "./layout.ts";
import {
  centredOn,
  clearArea,
  clientToWorld,
  type Insets,
  keptInSight,
  type Projection,
  type Size,
  worldToClient,
  zoomToFit,
} from "./projection.ts";
import { Signal, type Unsubscribe } from "./signal.ts";

export type DragButton = "left" | "middle" | "right" | "touch";

export interface CameraControls {
  /** What pans the board when dragged. Two fingers always do. */
  readonly dragButtons: readonly DragButton[];
  /** CSS pixels a world unit, at the closest. The furthest is the whole board. */
  readonly maxZoom: number;
}

const MOUSE_BUTTONS: readonly DragButton[] = ["left", "middle", "right"];
/** How far the board's edge may be dragged into the clear area, as a share of that area. */
const SLACK = 0.3;
/** With this pinch speed, the board stays under the fingers on a trackpad. */
const WHEEL = { percent: 0.15, trackpadPinch: true, trackpadPinchSpeed: 2.5 };
/** Browsers report a trackpad as a wheel. Its swipe starts smaller than any notch, or goes sideways. */
const SWIPE = { firstPixels: 4, pauseMs: 150 };

/** Shows the whole board, and follows resizes, until someone pans or zooms. */
export class Camera {
  readonly viewport: Viewport;
  readonly #canvas: HTMLCanvasElement;
  readonly #changed = new Signal();
  #board: Box = { x: 0, y: 0, width: 1, height: 1 };
  #screen: Size = { width: 1, height: 1 };
  #insets: Insets = {};
  #controls: CameraControls | null = null;
  #isFitted = true;
  #scroll = { time: -Infinity, isSwipe: false };

  constructor(canvas: HTMLCanvasElement, events: EventSystem, lifetime: AbortSignal) {
    this.#canvas = canvas;
    this.viewport = new Viewport({
      events,
      noTicker: true,
      passiveWheel: false,
      allowPreserveDragOutside: true,
      worldWidth: 1,
      worldHeight: 1,
    });
    this.viewport.hitArea = { contains: (): boolean => true };
    this.viewport.interactiveChildren = false;
    this.viewport.pause = true;
    const follow = (): void => this.#moveTo(this.#projection);
    this.viewport.on("moved", follow).on("zoomed", follow);
    // On the window, to come before Pixi's own listener on the canvas.
    const first = { capture: true, signal: lifetime };
    window.addEventListener("pointerdown", (event) => this.#allowDrag(event), first);
    canvas.addEventListener("wheel", (event) => this.#panIfSwipe(event), {
      ...first,
      passive: false,
    });
  }

  /** CSS pixels a world unit. */
  get zoom(): number {
    return this.viewport.scale.x;
  }

  /** The part of the world that the canvas shows, under the panels too. */
  get visible(): Box {
    return this.#inWorld({ x: 0, y: 0, ...this.#screen });
  }

  /** The part of the world that no panel covers. */
  get uncovered(): Box {
    return this.#inWorld(this.#area);
  }

  onChange(listener: () => void): Unsubscribe {
    return this.#changed.listen(listener);
  }

  /** Says what there is to look at, and shows all of it. A layout will do. */
  setBoard({ width, height }: Size, margin = 0): void {
    this.#board = {
      x: -margin,
      y: -margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    };
    this.fit();
  }

  setInsets(insets: Insets): void {
    this.#insets = insets;
    this.#settle();
  }

  /** Lets the player pan and zoom. Call it again to change the controls. */
  enableControls(controls: CameraControls): void {
    if (!this.#controls) this.viewport.drag({ wheel: false }).pinch().wheel(WHEEL);
    this.#controls = controls;
    this.viewport.pause = false;
    this.#settle();
  }

  fit(): void {
    const { x, y, width, height } = this.#board;
    const centre = { x: x + width / 2, y: y + height / 2 };
    this.#isFitted = true;
    this.#apply(centredOn(centre, this.#zoomRange.minScale, this.#area));
  }

  centreOn(point: Point, zoom: number = this.zoom): void {
    const { minScale, maxScale } = this.#zoomRange;
    this.#moveTo(centredOn(point, clamp(zoom, minScale, maxScale), this.#area));
  }

  /** Moves the view by CSS pixels, as the arrow keys would. */
  panBy(right: number, down: number): void {
    this.#moveTo({ x: this.viewport.x - right, y: this.viewport.y - down, zoom: this.zoom });
  }

  zoomBy(factor: number): void {
    const { x, y, width, height } = this.uncovered;
    this.centreOn({ x: x + width / 2, y: y + height / 2 }, this.zoom * factor);
  }

  /** Pans as little as will bring a point into the clear, with `margin` world units around it. */
  reveal(point: Point, margin = 0): void {
    const { x, y, width, height } = this.uncovered;
    const right = point.x - clamp(point.x, x + margin, x + width - margin);
    const down = point.y - clamp(point.y, y + margin, y + height - margin);
    if (!this.#isFitted && (right || down)) this.panBy(right * this.zoom, down * this.zoom);
  }

  /** From the coordinates of a pointer event to the world. */
  toWorld(client: Point): Point {
    const onPage = this.#canvas.getBoundingClientRect();
    return clientToWorld(client, this.#projection, this.#screen, onPage);
  }

  toClient(world: Point): Point {
    const onPage = this.#canvas.getBoundingClientRect();
    return worldToClient(world, this.#projection, this.#screen, onPage);
  }

  /** The stage calls this when its canvas changes size. */
  resize(screen: Size): void {
    this.#screen = screen;
    this.viewport.resize(screen.width, screen.height);
    this.#settle();
  }

  get #area(): Box {
    return clearArea(this.#screen, this.#insets);
  }

  get #projection(): Projection {
    return { x: this.viewport.x, y: this.viewport.y, zoom: this.zoom };
  }

  get #zoomRange(): { minScale: number; maxScale: number } {
    const minScale = zoomToFit(this.#board, this.#area);
    return { minScale, maxScale: Math.max(minScale, this.#controls?.maxZoom ?? Infinity) };
  }

  #inWorld({ x, y, width, height }: Box): Box {
    const view = this.#projection;
    return {
      x: (x - view.x) / view.zoom,
      y: (y - view.y) / view.zoom,
      width: width / view.zoom,
      height: height / view.zoom,
    };
  }

  #settle(): void {
    if (this.#isFitted) this.fit();
    else this.#moveTo(this.#projection);
  }

  #moveTo(view: Projection): void {
    const area = this.#area;
    this.#isFitted = false;
    this.#apply(keptInSight(view, this.#board, area, SLACK * Math.min(area.width, area.height)));
  }

  #apply({ x, y, zoom }: Projection): void {
    this.viewport.position.set(x, y);
    this.viewport.scale.set(zoom);
    const limits = this.viewport.plugins.get("clamp-zoom");
    if (limits) Object.assign(limits.options, this.#zoomRange);
    else if (this.#controls) this.viewport.clampZoom(this.#zoomRange);
    this.#changed.emit();
  }

  #panIfSwipe(event: WheelEvent): void {
    const { deltaMode, deltaX, deltaY, timeStamp: time } = event;
    // A pinch comes with Ctrl.
    if (!this.#controls || event.ctrlKey || deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return;
    const isNew = time - this.#scroll.time > SWIPE.pauseMs;
    const isSwipe =
      deltaX !== 0 || (isNew ? Math.abs(deltaY) < SWIPE.firstPixels : this.#scroll.isSwipe);
    this.#scroll = { time, isSwipe };
    if (!isSwipe) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.panBy(deltaX, deltaY);
  }

  #allowDrag(event: PointerEvent): void {
    if (event.target !== this.#canvas) return;
    const button = event.pointerType === "mouse" ? MOUSE_BUTTONS[event.button] : "touch";
    if (this.#controls?.dragButtons.includes(button)) this.viewport.plugins.resume("drag");
    else this.viewport.plugins.pause("drag");
  }
}
