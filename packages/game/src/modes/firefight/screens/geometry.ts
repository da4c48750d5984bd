import type { Vector } from "@salient/ecs-core";
import type { Layout } from "@salient/renderer";
import { sideColour } from "@salient/shell";

/** The angle on screen from one point of the map to another, whichever way up the board is. */
export function bearing(layout: Layout, from: Vector, to: Vector): number {
  const [start, end] = [layout.centre(from), layout.centre(to)];
  return Math.atan2(end.y - start.y, end.x - start.x);
}

export function tintOf(team: number): number {
  return Number.parseInt(sideColour(team).slice(1), 16);
}
