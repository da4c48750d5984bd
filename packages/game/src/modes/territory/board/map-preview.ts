import type { Battlefield } from "@salient/ecs-core";
import type { TerritoryTables } from "../schema/tables.ts";
import { Minimap } from "./minimap.ts";
import { readLandscape, readRoster, readScene } from "./read-world.ts";

/** Draws a map and its opening position on a canvas, whose size the page's CSS sets. */
export function drawMapPreview(
  canvas: HTMLCanvasElement,
  tables: TerritoryTables,
  world: Battlefield,
): void {
  new Minimap(canvas, readLandscape(tables, world), readRoster(tables, world)).draw(
    readScene(world),
  );
}
