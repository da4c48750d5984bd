// Roads, bridges and fords: the ground whose picture depends on which way it runs.
import type { PlacedTile } from "@salient/renderer";
import { CELL, type Landscape, lookAt, type TileRange } from "./landscape.ts";
import { isWet } from "./looks.ts";

type Step = readonly [across: number, down: number];

/** East, south, west and north. Each has a bit in a road's `links`. */
export const STEPS: readonly Step[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** A crossing is followed this far in search of a bank. */
const LONGEST_SPAN = 8;

/** Every verge, then every road, then the crossings, so that no join shows. */
export function wayTiles(land: Landscape, range: TileRange): PlacedTile[] {
  const [verges, roads, crossings]: PlacedTile[][] = [[], [], []];
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++) {
      const terrain = land.tiles[y * land.width + x];
      const look = lookAt(land, x, y);
      const at = { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
      if (look === "bridge" || look === "ford")
        crossings.push({
          frame: `${terrain} ${runsUpright(land, x, y) ? "down" : "across"}`,
          ...at,
        });
      if (look !== "track") continue;
      const links = linksAt(land, x, y);
      verges.push({ frame: `verge ${links}`, ...at });
      roads.push({ frame: `${terrain} ${links}`, ...at });
      // Four tiles of road in a block are a paved square, not a ring.
      const isPaved = (u: number, v: number): boolean => lookAt(land, u, v) === "track";
      if (x > 0 && y > 0 && isPaved(x - 1, y) && isPaved(x, y - 1) && isPaved(x - 1, y - 1))
        crossings.push({ frame: `${terrain} square`, x: x * CELL, y: y * CELL });
    }
  }
  return [...verges, ...roads, ...crossings];
}

function linksAt(land: Landscape, x: number, y: number): number {
  const isWay = ([across, down]: Step): boolean =>
    ["track", "bridge", "ford"].includes(lookAt(land, x + across, y + down));
  const isOnMap = ([across, down]: Step): boolean =>
    x + across >= 0 && y + down >= 0 && x + across < land.width && y + down < land.height;
  // A road leaves the map only if it was heading that way.
  const leads = (step: Step, side: number): boolean =>
    isOnMap(step)
      ? isWay(step)
      : STEPS.every((other, at) => !isOnMap(other) || isWay(other) === (at === (side ^ 2)));
  return STEPS.reduce((links, step, side) => links | (Number(leads(step, side)) << side), 0);
}

/** A crossing runs towards its nearer banks. */
function runsUpright(land: Landscape, x: number, y: number): boolean {
  const [east, south, west, north] = STEPS.map(([across, down]) => {
    for (let step = 1; step < LONGEST_SPAN; step++) {
      const look = lookAt(land, x + step * across, y + step * down);
      if (look === "water") break;
      if (!isWet(look)) return step;
    }
    return LONGEST_SPAN;
  });
  return south + north < east + west;
}
