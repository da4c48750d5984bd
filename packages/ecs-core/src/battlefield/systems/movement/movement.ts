import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { drawPlayers } from "../../draw.ts";
import { sendExpandersOn } from "../../orders/expansion.ts";
import { indexFinishedSites } from "../../piece-index.ts";
import { aboutUnit, moveUnit } from "../../pieces.ts";
import { isOpenTo } from "../../tiles.ts";
import { updateVision } from "../../vision.ts";
import { completeErrands } from "./arrival.ts";
import type { March } from "./march.ts";
import { planMarches } from "./plan.ts";
import { costOf, trafficOf } from "./traffic.ts";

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
  for (const player of players) {
    if (player !== players[0] || world.fog) {
      for (const march of marches[player]) stopShortOfEnemies(world, player, march);
    }
    trafficOf(world).resolve(player, marches[player]);
    for (const march of marches[player]) walk(world, march);
  }
  for (const player of players) completeErrands(world, marches[player]);
  sendExpandersOn(world);
}

/** Players who were drawn earlier may have taken tiles on the path, and fog may have hidden some. */
function stopShortOfEnemies(world: Battlefield, player: number, march: March): void {
  for (let step = 1; step < march.path.length; step++) {
    if (isOpenTo(world, march.path[step], player)) continue;
    march.path.length = step;
    march.ending = "blocked";
    if (march.contact >= step) march.contact = 0;
  }
}

function walk(world: Battlefield, march: March): void {
  const { unit, ground, route, steps, points, isSaving } = march;
  world.components.Speed.saved[unit] = isSaving ? points - costOf(ground, route, steps) : 0;
  if (steps === 0) return;
  moveUnit(world, unit, route[steps]);
  world.index.newcomers[route[steps]]++;
  world.index.hasMoved[unit] = 1;
  world.events?.push({ type: "moved", path: route.slice(0, steps + 1), ...aboutUnit(world, unit) });
}
