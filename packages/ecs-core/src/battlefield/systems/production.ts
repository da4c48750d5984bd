import { NO_TILE } from "../../grid/grid.ts";
import type { Battlefield } from "../battlefield.ts";
import { Task } from "../components.ts";
import { drawPlayers } from "../draw.ts";
import { musterTile } from "../muster.ts";
import { recruit } from "../orders/yard-orders.ts";
import { aboutUnit, addUnit } from "../pieces.ts";
import { MAX_UNITS } from "../rules.ts";
import type { Yard } from "../state.ts";
import { assign } from "../tasks.ts";
import { buildingAt } from "../tiles.ts";

export function production(world: Battlefield): void {
  if (world.state.yards.length === 0) return;
  for (const player of drawPlayers(world)) {
    for (const yard of world.state.yards) {
      if (world.components.Owner.player[buildingAt(world, yard.at)] !== player) continue;
      // A repeating order that the player cannot afford tries again next turn.
      if (yard.repeat && yard.waiting.length === 0) recruit(world, player, yard.at, yard.repeat);
      releaseRecruits(world, player, yard);
    }
  }
}

function releaseRecruits(world: Battlefield, player: number, { at, waiting, rally }: Yard): void {
  const { recruitsPerTurn, recruitRadius } = world.rules;
  const allowed = Math.min(recruitsPerTurn, MAX_UNITS - world.index.unitCount);
  for (let released = 0; released < allowed && waiting.length > 0; released++) {
    const tile = musterTile(world, player, at, recruitRadius);
    if (tile === NO_TILE) return;
    const unit = addUnit(world, waiting[0].type, player, tile);
    if (--waiting[0].count === 0) waiting.shift();
    if (rally !== null) assign(world, unit, { task: Task.advance, goal: rally, blueprint: 0 });
    world.events?.push({ type: "recruited", at: tile, ...aboutUnit(world, unit) });
  }
}
