import { FIRST_PIECE } from "../../../../world/world.ts";
import type { Battlefield } from "../../../battlefield.ts";
import { UNIT_ARCHETYPE } from "../../../piece-index.ts";
import { removeUnit } from "../../../pieces.ts";
import { LETHAL } from "../../../rules.ts";
import type { Volleys } from "./scan.ts";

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
