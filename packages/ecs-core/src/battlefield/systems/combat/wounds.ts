import { FIRST_PIECE } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { UNIT_ARCHETYPE, unitsAt } from "../../piece-index.ts";
import { removeUnit } from "../../pieces.ts";
import type { Positions } from "../../positions.ts";
import type { Volleys } from "./scan.ts";

/** More than any unit has, and within a 32-bit column. */
const LETHAL = 0x7fffffff;

/** Takes each tile's defence off its incoming fire, and divides the rest. Says if anyone is hurt. */
export function assessWounds(world: Battlefield, { positions, incoming }: Volleys): boolean {
  const { perUnit } = world.components.Wounds;
  const { newcomers, defence } = world.index;
  const { headcount } = world.index.stacks;
  const { entrench } = world.rules;
  const { tile: tiles, count } = positions;
  let isAnyoneHurt = false;
  perUnit.fill(0);
  for (let at = 0; at < count; at++) {
    if (incoming[at] === 0) continue;
    const tile = tiles[at];
    const units = headcount[tile];
    const unblocked = incoming[at] - defence[tile] - (units - newcomers[tile]) * entrench;
    if (unblocked <= 0) continue;
    const wound = unblocked / units;
    // The column rounds down.
    perUnit[tile] = Math.min(wound, LETHAL);
    isAnyoneHurt = true;
  }
  if (world.events) reportHits(world, positions, incoming);
  return isAnyoneHurt;
}

/** One pass down the columns, which is much faster than going from tile to unit. */
export function harmUnits(world: Battlefield): void {
  const { size, identity } = world.registry;
  const { archetype } = identity;
  const { tile } = world.components.Position;
  const { hp } = world.components.Health;
  const { perUnit } = world.components.Wounds;
  for (let unit = FIRST_PIECE; unit < size; unit++) {
    if (archetype[unit] !== UNIT_ARCHETYPE) continue;
    const left = hp[unit] - perUnit[tile[unit]];
    hp[unit] = left;
    if (left <= 0) removeUnit(world, unit);
  }
}

function reportHits(world: Battlefield, positions: Positions, incoming: Float64Array): void {
  const { Health, Wounds } = world.components;
  positions.tile.subarray(0, positions.count).forEach((at, index) => {
    if (incoming[index] === 0) return;
    const losses = unitsAt(world, at).map((unit) => Math.min(Health.hp[unit], Wounds.perUnit[at]));
    const lost = losses.reduce((sum, loss) => sum + loss, 0);
    const owner = world.index.stacks.holder[at];
    world.events?.push({ type: "stack-hit", at, owner, incoming: incoming[index], lost });
  });
}
