// Soldiers draw fire from the dearer units, by standing at least as near to the enemy's tanks as those do.
import { least, sum } from "./board.ts";
import { isEmplaced } from "./targets.ts";

const HEAVY_FIRE = 10;
const DECOYS = 0.7; // The cheapest number of decoys grows as the square root of the fire. This scales it.
const SCREEN_RANGE = 8;
const FOLLOW_RANGE = 12;
const FOE_RANGE = 13;
const IN_LINE = 0.5;
// Costs of a tile, in steps.
const LAG = 4;
const SHARED_DECOY = 10;
const SHARED_SCREEN = 0.5;
const SHARED_RESERVE = 1.5;
const RESERVE_FEAR = 5;
const RESERVE_UNDER_FIRE = 8;
const NUDGE = 0.3;

// Returns whether the soldier gets far enough forward to draw fire.
function cover(board, mover, soldier, ward) {
  const byTile = board.rules.spreadsByTile;
  const isFoe = (e) => e.type === "tank" && board.gap(e.tile, ward) <= FOE_RANGE;
  const foes = [...new Set(board.enemies.filter(isFoe).map((e) => e.tile))];
  const ahead = byTile ? 0 : 1;
  const lag = (tile) =>
    sum(foes, (f) => Math.max(0, board.gap(tile, f) - board.gap(ward, f) + ahead)) /
    (foes.length || 1);
  const shared = byTile ? SHARED_DECOY : SHARED_SCREEN;
  mover.place(
    soldier,
    (tile) =>
      LAG * lag(tile) +
      mover.crowd[tile] * shared +
      NUDGE * board.gap(tile, ward) -
      NUDGE * board.bonus(tile, "defence", true),
  );
  return lag(soldier.next) < IN_LINE;
}

export function screen(board, threats, mover, { soldiers, guns, preyOf, wings }) {
  const byTile = board.rules.spreadsByTile;
  const fireOn = (u) => threats.fireNext[u.row.vehicle][u.next];
  const exposed = guns.filter(
    (u) => fireOn(u) > HEAVY_FIRE && (byTile || preyOf.has(u) || isEmplaced(board, u)),
  );
  // A volley kills every decoy in Classic, so they go in a few at a time, and the rest wait out of range.
  const stacks = new Set(exposed.map((u) => u.next)).size;
  let wanted = byTile ? Math.sqrt(Math.max(0, ...exposed.map(fireOn)) * stacks * DECOYS) : Infinity;
  const duties = soldiers.map((soldier) => {
    const ward = least(exposed, (g) => board.gap(g.next, soldier.tile))?.next;
    return { soldier, ward, away: board.gap(soldier.tile, ward ?? wings.of(soldier).centre) };
  });
  for (const { soldier, ward, away } of duties.sort((a, b) => a.away - b.away)) {
    const hasWard = ward !== undefined;
    if (hasWard && wanted > 0 && away <= SCREEN_RANGE) {
      if (cover(board, mover, soldier, ward)) wanted--;
      continue;
    }
    const wing = wings.of(soldier);
    const field = mover.fieldTo(hasWard && away <= FOLLOW_RANGE ? ward : wing.centre, 0);
    const isWasted = (tile) => hasWard && byTile && threats.fireNow[0][tile] > soldier.row.hp;
    const risk = (tile) =>
      RESERVE_FEAR * mover.fear(soldier, tile) + (isWasted(tile) ? RESERVE_UNDER_FIRE : 0);
    mover.place(
      soldier,
      (tile) =>
        field[tile] +
        risk(tile) +
        SHARED_RESERVE * mover.crowd[tile] +
        NUDGE * board.gap(tile, wing.tile),
    );
  }
}
