import { NO_TILE } from "../../grid/grid.ts";
import type { Battlefield } from "../battlefield.ts";
import { Task } from "../components.ts";
import { drawPlayers } from "../draw.ts";
import { musterTile } from "../muster.ts";
import { recruit, setRepeat } from "../orders/yard-orders.ts";
import { aboutBuilding, aboutUnit, addUnit } from "../pieces.ts";
import { MAX_UNITS } from "../rules.ts";
import type { Yard } from "../state.ts";
import { assign, unitsWithTask } from "../tasks.ts";
import { buildingAt, siteTurnsLeft } from "../tiles.ts";

export function production(world: Battlefield): void {
  if (world.events && world.traits.hasSites) reportFinishedSites(world);
  if (world.state.yards.length === 0) return;
  for (const player of drawPlayers(world)) {
    for (const yard of world.state.yards) {
      if (world.components.Owner.player[buildingAt(world, yard.at)] !== player) continue;
      if (yard.waiting.length === 0) buyAgain(world, player, yard);
      releaseRecruits(world, player, yard);
    }
  }
}

/** A batch that the player cannot afford is tried again next turn, so a mix keeps its proportions. */
function buyAgain(world: Battlefield, player: number, yard: Yard): void {
  const { at, repeat, mix } = yard;
  const isBought = repeat !== null && recruit(world, player, at, repeat) === null;
  if (isBought && mix) setRepeat(yard, [...mix, repeat], true);
}

function releaseRecruits(world: Battlefield, player: number, yard: Yard): void {
  const { at, waiting, rally } = yard;
  const { recruitsPerTurn, recruitRadius } = world.rules;
  const keepsBuying = yard.mix !== undefined && !isBuilderWaiting(world, player);
  let points = (yard.progress ?? 0) + recruitsPerTurn;
  if (yard.progress) delete yard.progress;
  while (waiting.length > 0 && world.index.unitCount < MAX_UNITS) {
    const { type } = waiting[0];
    const { training } = world.traits.units[type];
    if (points < training) {
      if (points > 0) yard.progress = points;
      return;
    }
    const tile = musterTile(world, player, at, recruitRadius, type);
    if (tile === NO_TILE) return;
    points -= training;
    const unit = addUnit(world, type, player, tile);
    if (--waiting[0].count === 0) waiting.shift();
    if (waiting.length === 0 && keepsBuying && points > 0) buyAgain(world, player, yard);
    if (rally !== null) assign(world, unit, { task: Task.advance, goal: rally, blueprint: 0 });
    world.events?.push({ type: "recruited", at: tile, ...aboutUnit(world, unit) });
  }
}

/** A mix that took all the gold in every turn would keep such a builder on its site for ever. */
function isBuilderWaiting(world: Battlefield, player: number): boolean {
  const { Owner, Position, Unit } = world.components;
  return unitsWithTask(world, Task.build).some(
    (unit) => Owner.player[unit] === player && Position.tile[unit] === Unit.goal[unit],
  );
}

function reportFinishedSites(world: Battlefield): void {
  for (const building of world.buildings()) {
    if (siteTurnsLeft(world, building) !== 1) continue;
    world.events?.push({ type: "completed", ...aboutBuilding(world, building) });
  }
}
