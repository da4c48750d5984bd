import { type Box, clamp, type Point } from "./layout.ts";

/** How the world lies on the canvas: a world point p is drawn at p * zoom + (x, y) CSS pixels. */
export interface Projection extends Point {
  readonly zoom: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** CSS pixels along each edge of the canvas that panels cover. */
export interface Insets {
  readonly top?: number;
  readonly right?: number;
  readonly bottom?: number;
  readonly left?: number;
}

/** `onPage` is the canvas's client rectangle, which a CSS transform can make differ from `screen`. */
export function clientToWorld(client: Point, view: Projection, screen: Size, onPage: Box): Point {
  return {
    x: (((client.x - onPage.x) * screen.width) / onPage.width - view.x) / view.zoom,
    y: (((client.y - onPage.y) * screen.height) / onPage.height - view.y) / view.zoom,
  };
}

export function worldToClient(world: Point, view: Projection, screen: Size, onPage: Box): Point {
  return {
    x: ((world.x * view.zoom + view.x) * onPage.width) / screen.width + onPage.x,
    y: ((world.y * view.zoom + view.y) * onPage.height) / screen.height + onPage.y,
  };
}

/** The part of the screen that no panel covers. */
export function clearArea(screen: Size, insets: Insets): Box {
  const { top = 0, right = 0, bottom = 0, left = 0 } = insets;
  return {
    x: left,
    y: top,
    width: Math.max(1, screen.width - left - right),
    height: Math.max(1, screen.height - top - bottom),
  };
}

export function zoomToFit(board: Box, area: Box): number {
  return Math.min(area.width / board.width, area.height / board.height);
}

export function centredOn(point: Point, zoom: number, area: Box): Projection {
  return {
    x: area.x + area.width / 2 - point.x * zoom,
    y: area.y + area.height / 2 - point.y * zoom,
    zoom,
  };
}

/**
 * Keeps the board in sight. A board smaller than the area stays inside it, a larger one covers
 * it, and either may stray by `slack` pixels.
 */
export function keptInSight(view: Projection, board: Box, area: Box, slack: number): Projection {
  const limit = (axis: "x" | "y", extent: "width" | "height"): number => {
    const flushAtStart = area[axis] - board[axis] * view.zoom;
    const flushAtEnd = flushAtStart + area[extent] - board[extent] * view.zoom;
    const least = Math.min(flushAtStart, flushAtEnd) - slack;
    return clamp(view[axis], least, Math.max(flushAtStart, flushAtEnd) + slack);
  };
  return { x: limit("x", "width"), y: limit("y", "height"), zoom: view.zoom };
}
