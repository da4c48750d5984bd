// Moves the army: into the fights that it would win, around the others, and on to the enemy's buildings.
import { FEAR, Mover } from "./mover.ts";
import { ENTRENCH } from "./rules.ts";
import { screen } from "./screen.ts";
import { besiege, canHit, choosePrey, isEmplaced } from "./targets.ts";
import { reachAt } from "./threats.ts";

const CHASE = 2; // Prey this far out of reach still comes before a building.
const RALLY_RANGE = 10;
const MARCH_GAP = 17; // Further than this from any enemy, units take long orders and keep their spare movement.
const MARCH_SLACK = 4;
const GOOD_STACK = 3;
// What a tile gains, in steps, for a target, for each step of distance from it, and for each point of defence.
const SHOT = 8;
const KITE = 0.3;
const COVER = 0.2;

// A straggler joins its wing first, so as not to meet the enemy alone.
function destination(board, u, wing) {
  const isBehind = board.gap(u.tile, wing.tile) > board.gap(wing.centre, wing.tile);
  return isBehind && board.gap(u.tile, wing.centre) > RALLY_RANGE ? wing.centre : wing.tile;
}

function advance(board, threats, mover, u, target, isHunting, style) {
  const isFar = (tile) => board.gap(u.tile, tile) > MARCH_GAP;
  if (isFar(target) && board.enemies.every((e) => e.type === "soldier" || isFar(e.tile))) {
    u.next = u.tile;
    const isOnItsWay =
      u.task === "move" && u.goal && board.gap(board.tileOf(u.goal), target) <= MARCH_SLACK;
    if (!isOnItsWay) board.move(u, target);
    return;
  }
  const field = mover.fieldTo(target, u.row.vehicle);
  const stacking = u.row.vehicle || board.rules.spreadsByTile ? style.stacking : 0;
  mover.place(u, (tile) => {
    const cover = threats.fireNext[u.row.vehicle][tile]
      ? board.bonus(tile, "defence", true) + (tile === u.tile ? ENTRENCH : 0)
      : 0;
    const approach =
      isHunting && canHit(board, u, tile, target)
        ? -SHOT - KITE * board.gap(tile, target)
        : field[tile];
    return (
      approach +
      FEAR * mover.fear(u, tile) -
      COVER * cover -
      stacking * Math.min(mover.crowd[tile], GOOD_STACK)
    );
  });
}

export function command(board, threats, army, wings, style) {
  const mover = new Mover(board, threats, style.nerve);
  const preyOf = choosePrey(board, threats, army, style);
  const isFighting = (u) =>
    preyOf.has(u) && board.gap(preyOf.get(u).tile, u.tile) <= reachAt(board, u, u.tile) + CHASE;
  const busy = besiege(
    board,
    army.filter((u) => !mover.fear(u, u.tile) && !isFighting(u)),
  );
  for (const u of busy) mover.settle(u, u.tile);

  // Artillery is the slowest, so it has the first choice of tiles.
  const guns = army
    .filter((u) => u.type !== "soldier")
    .sort((a, b) => b.row.dugInRange - a.row.dugInRange);
  for (const u of guns.filter((gun) => !busy.has(gun))) {
    if (isEmplaced(board, u)) mover.place(u, (tile) => (tile === u.tile ? 0 : FEAR));
    else
      advance(
        board,
        threats,
        mover,
        u,
        preyOf.get(u)?.tile ?? destination(board, u, wings.of(u)),
        preyOf.has(u),
        style,
      );
  }
  const soldiers = army.filter((u) => u.type === "soldier" && !busy.has(u));
  screen(board, threats, mover, { soldiers, guns, preyOf, wings });
}
