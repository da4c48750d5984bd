import type { Tile } from "../../../grid/grid.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { drawPlayers } from "../../draw.ts";
import { sendExpandersOn } from "../../orders/expansion.ts";
import { indexFinishedSites } from "../../piece-index.ts";
import { aboutUnit, moveUnit } from "../../pieces.ts";
import { isOpenTo } from "../../tiles.ts";
import { updateVision } from "../../vision.ts";
import { completeErrands } from "./arrival.ts";
import { Ending, type Marches } from "./marches.ts";
import { planMarches } from "./plan.ts";
import { trafficOf } from "./traffic.ts";

/** Everyone plans at once. Then the players walk in an order drawn by lot, which settles contests. */
export function movement(world: Battlefield): void {
  if (world.index.taskCount[Task.idle] === world.index.unitCount) return;
  const { index, registry } = world;
  indexFinishedSites(world);
  if (index.hasMoved.length < registry.size)
    index.hasMoved = new Uint8Array(registry.attached.length);
  updateVision(world);
  const marches = planMarches(world);
  const players = drawPlayers(world);
  let mayBeBlocked = world.fog !== null;
  for (const player of players) {
    if (marches.first[player] === marches.first[player + 1]) continue;
    if (mayBeBlocked) stopShortOfEnemies(world, marches, player);
    trafficOf(world).resolve(player);
    walk(world, marches, player);
    mayBeBlocked = true;
  }
  for (const player of players) completeErrands(world, marches, player);
  sendExpandersOn(world);
}

/** Players who were drawn earlier may have taken tiles on the path, and fog may have hidden some. */
function stopShortOfEnemies(world: Battlefield, marches: Marches, player: number): void {
  const { tiles, path, pathSteps, first } = marches;
  for (let march = first[player]; march < first[player + 1]; march++) {
    for (let step = 1; step <= pathSteps[march]; step++) {
      if (isOpenTo(world, tiles[path[march] + step], player)) continue;
      pathSteps[march] = step - 1;
      marches.ending[march] = Ending.blocked;
      if (marches.contact[march] >= step) marches.contact[march] = 0;
    }
  }
}

function walk(world: Battlefield, marches: Marches, player: number): void {
  const { spent, path, steps, stop, points, isSaving, first } = marches;
  const { saved } = world.components.Speed;
  const { newcomers, hasMoved } = world.index;
  for (let march = first[player]; march < first[player + 1]; march++) {
    const unit = marches.unit[march];
    saved[unit] = isSaving[march] ? points[march] - spent[path[march] + steps[march]] : 0;
    if (steps[march] === 0) continue;
    moveUnit(world, unit, stop[march]);
    newcomers[stop[march]]++;
    hasMoved[unit] = 1;
    world.events?.push({ type: "moved", path: pathOf(marches, march), ...aboutUnit(world, unit) });
  }
}

function pathOf({ tiles, route, steps }: Marches, march: number): Tile[] {
  const path = new Array<Tile>(steps[march] + 1);
  for (let step = 0; step < path.length; step++) path[step] = tiles[route[march] + step];
  return path;
}
