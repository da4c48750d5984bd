import type { Battlefield } from "../../battlefield/battlefield.ts";
import { UNIT_ARCHETYPE, unitsAt } from "../../battlefield/piece-index.ts";
import { removeUnit } from "../../battlefield/pieces.ts";
import type { Positions } from "../../battlefield/positions.ts";
import { defenceAt } from "../../battlefield/tiles.ts";
import type { Tile } from "../../grid/grid.ts";
import { FIRST_PIECE } from "../../world/world.ts";

/** More than any unit has, and within a 32-bit column. */
const LETHAL = 0x7fffffff;

/** Takes each tile's defence off its incoming fire, and divides the rest. Says if anyone is hurt. */
export function assessWounds(
  world: Battlefield,
  positions: Positions,
  incoming: Float64Array,
): boolean {
  const { perUnit } = world.components.Wounds;
  const { newcomers, stacks } = world.index;
  let isAnyoneHurt = false;
  perUnit.fill(0);
  for (let at = 0; at < positions.count; at++) {
    const tile = positions.tile[at];
    const entrenched = stacks.headcount[tile] - newcomers[tile];
    newcomers[tile] = 0;
    if (incoming[at] === 0) continue;
    const unblocked = incoming[at] - defenceAt(world, tile, stacks.holder[tile], entrenched);
    if (unblocked > 0) {
      perUnit[tile] = Math.min(LETHAL, Math.floor(unblocked / stacks.headcount[tile]));
      isAnyoneHurt = true;
    }
    if (world.events) reportHit(world, tile, incoming[at]);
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

function reportHit(world: Battlefield, at: Tile, incoming: number): void {
  const { Health, Wounds } = world.components;
  const losses = unitsAt(world, at).map((unit) => Math.min(Health.hp[unit], Wounds.perUnit[at]));
  const lost = losses.reduce((sum, loss) => sum + loss, 0);
  world.events?.push({
    type: "stack-hit",
    at,
    owner: world.index.stacks.holder[at],
    incoming,
    lost,
  });
}
