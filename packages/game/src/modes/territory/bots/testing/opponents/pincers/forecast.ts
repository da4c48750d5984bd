// A rough model of a fight, to decide whether to start it. Stacks walk in straight lines.
import { ENTRENCH } from "./rules.ts";

const TURNS = 8;
const PACE = 0.8; // Rough ground slows a straight walk to about this share of full speed.
const ROUNDING = 0.01;
const HALF_TILE = 0.5;
const STUNG = 2; // A standing enemy comes out once it has lost this many times what we have.
const AURA = 1.35; // A commander's 1.5 does not reach every unit.

function stacksOf(board, units) {
  const stacks = new Map();
  const led = !board.rules.spreadsByTile && units.some((u) => u.type === "commander");
  for (const { tile, type, row, hp, mine, at } of units) {
    // Our decoys will each take a tile of their own.
    const isDecoy = board.rules.spreadsByTile && mine && type === "soldier";
    const key = isDecoy ? stacks.size : tile + type;
    if (!stacks.has(key)) {
      const damage = row.damage * (led && type !== "commander" ? AURA : 1);
      const [range, defence] = [
        board.bonus(tile, "range", mine),
        board.bonus(tile, "defence", mine),
      ];
      stacks.set(key, {
        row,
        x: at[0],
        y: at[1],
        count: 0,
        hp: 0,
        damage,
        range,
        defence,
        isDecoy,
        moved: false,
        plain: 0,
        pierce: 0,
      });
    }
    stacks.get(key).count++;
    stacks.get(key).hp += hp;
  }
  return [...stacks.values()];
}

const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const reach = (s) => s.row.range + s.range + (s.moved ? 0 : s.row.dugInRange);

// Each stack walks until it has a target. A decoy stops where the enemy's tanks can just reach it.
function close(side, foes, decoyRange) {
  const heavy = foes.filter((f) => f.row.range >= decoyRange);
  for (const s of side) {
    s.moved = false;
    let target;
    let nearest = Infinity;
    for (const f of heavy.length ? heavy : foes) {
      const d = gap(s, f);
      if (d < nearest) [target, nearest] = [f, d];
    }
    if (nearest <= (s.isDecoy ? decoyRange : reach(s)) + ROUNDING) continue;
    const wanted = s.isDecoy ? decoyRange : s.row.range + s.row.dugInRange;
    const share = Math.min(s.row.movement * PACE, nearest - wanted) / nearest;
    s.x += (target.x - s.x) * share;
    s.y += (target.y - s.y) * share;
    s.range = s.defence = 0;
    s.moved = true;
  }
}

function fire(side, foes, byTile) {
  for (const s of side) {
    const limit = reach(s) + HALF_TILE;
    const targets = foes.filter((f) => gap(s, f) <= limit && gap(s, f) >= s.row.minRange);
    let weight = 0;
    for (const f of targets) weight += byTile ? 1 : f.count;
    for (const f of targets) {
      const shot =
        (s.damage * s.count * s.row.versus[f.row.vehicle] * (byTile ? 1 : f.count)) / weight;
      if (s.row.pierce) f.pierce += shot;
      else f.plain += shot;
    }
  }
}

// Applies the turn's fire, and returns the gold that it cost.
function suffer(side, byTile) {
  let lost = 0;
  for (const s of side) {
    const harm = Math.min(
      s.hp,
      s.pierce + Math.max(0, s.plain - s.defence - (s.moved ? 0 : ENTRENCH * s.count)),
    );
    s.hp -= harm;
    s.plain = s.pierce = 0;
    if (!byTile) s.count = Math.min(s.count, Math.ceil(s.hp / s.row.hp));
    lost += (harm / s.row.hp) * s.row.cost;
  }
  return lost;
}

// The gold that each side loses if we attack, and the enemy either charges or stands until it is hurt.
export function forecast(board, friends, enemies, enemyCharges) {
  const byTile = board.rules.spreadsByTile;
  const decoyRange = byTile ? board.rules.units.tank.range : 0;
  let [ours, theirs] = [stacksOf(board, friends), stacksOf(board, enemies)];
  let [lost, killed] = [0, 0];
  for (let turn = 0; turn < TURNS && ours.length && theirs.length; turn++) {
    close(ours, theirs, decoyRange);
    if (enemyCharges || killed > STUNG * lost) close(theirs, ours, decoyRange);
    fire(ours, theirs, byTile);
    fire(theirs, ours, byTile);
    lost += suffer(ours, byTile);
    killed += suffer(theirs, byTile);
    ours = ours.filter((s) => s.hp > 0);
    theirs = theirs.filter((s) => s.hp > 0);
  }
  return { lost, killed };
}
