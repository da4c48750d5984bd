// Fire on buildings.
import { sum, THOUSAND } from "./figures.ts";
import { attack, nearest, walk } from "./orders.ts";
import { type Building, groupBy, rangeBonus, type Unit, type View } from "./view.ts";

/** A siege that would take more turns is not begun. */
export const PATIENCE = 12;
/** How far a unit leaves its squad to walk into an empty building. */
const ERRAND = 6;

/** What a building loses in a turn to these units. */
export function harm(units: readonly Unit[], { type, isSite }: Building): number {
  const fire = (pierce: boolean): number =>
    sum(units, ({ kind }) => (kind.pierce === pierce ? kind.siege : 0));
  return fire(true) + Math.max(0, fire(false) - (isSite ? 0 : type.defence / THOUSAND));
}

/** Gives each building in reach the fire that it takes, and no more. Returns the units left over. */
export function besiege(view: View, units: readonly Unit[]): Unit[] {
  const left = new Set(units);
  const targets = view.buildings.filter(({ side }) => side === "theirs");
  const stacks = groupBy(units, ({ tile, kind }) => `${tile} ${kind.id}`).map((stack) => {
    const [{ tile, kind }] = stack;
    return { stack, tile, reach: kind.range + kind.dugInRange + rangeBonus(view, tile) };
  });
  const urgency = ({ type, hp }: Building): number => (type.recruits ? 1 : 0) + type.income / hp;
  for (const target of [...targets].sort((one, other) => urgency(other) - urgency(one))) {
    const taker =
      isOpen(view, target) &&
      nearest(
        view,
        [...left].filter(({ kind }) => kind.captures),
        target.tile,
      );
    if (taker && view.ground.distance(taker.tile, target.tile) <= ERRAND) {
      walk(view, [taker], "move", target.tile);
      left.delete(taker);
      continue;
    }
    const able = stacks
      .filter(({ tile, reach }) => view.ground.distance(tile, target.tile) <= reach)
      .flatMap(({ stack }) => stack.filter((unit) => left.has(unit)));
    if (able.length === 0) continue;
    if (
      harm(able, target) * PATIENCE < target.hp ||
      (harm(able, target) < harm([...left], target) / 3 && harm(able, target) < target.hp)
    )
      continue;
    const party: Unit[] = [];
    for (const unit of able) {
      if (harm(party, target) >= target.hp) break;
      party.push(unit);
      left.delete(unit);
    }
    attack(view, party, target.tile);
  }
  return [...left];
}

/** Whether it falls to whoever walks in. */
export function isOpen(view: View, { type, tile }: Building): boolean {
  return type.captureTurns === 1 && !view.theirs.some((unit) => unit.tile === tile);
}
