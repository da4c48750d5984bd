// Sorts the enemy into groups, decides which of them to fight, and maps where they can shoot.
import { least, sum } from "./board.ts";
import { forecast } from "./forecast.ts";

const GROUP_RADIUS = 4;
const JOIN_RANGE = 15;
const LAST_STAND_RANGE = 12; // This near to our HQ, we fight at worse odds.
const LAST_STAND_ODDS = 0.7;
const SCARY_WORTH = 70; // Builders ignore a smaller group: a lone tank cannot harm a tower.

export const worth = (units) => sum(units, (u) => (u.row.cost * u.hp) / u.row.hp);
export const reachAt = (board, u, tile) =>
  u.row.range + board.bonus(tile, "range", u.mine) + (tile === u.tile ? u.row.dugInRange : 0);
const standingReach = (board, u) => reachAt(board, u, u.tile);
const nextReach = (board, u) => Math.max(standingReach(board, u), u.row.range + u.row.movement);

function groupsOf(board) {
  const groups = [];
  for (const u of [...board.enemies].sort((a, b) => b.row.cost - a.row.cost)) {
    const group = groups.find((g) => board.gap(g.tile, u.tile) <= GROUP_RADIUS);
    if (group) group.units.push(u);
    else groups.push({ tile: u.tile, units: [u] });
  }
  return groups;
}

// For infantry and for vehicles: the damage that can reach each tile.
function fireMap(board, units, reachOf) {
  const map = [new Float32Array(board.size), new Float32Array(board.size)];
  for (const u of units) {
    const [onFoot, onWheels] = u.row.versus.map((factor) => factor * u.row.damage);
    board.around(u.tile, reachOf(board, u), (tile) => {
      map[0][tile] += onFoot;
      map[1][tile] += onWheels;
    });
  }
  return map;
}

// How many steps each tile lies inside the reach of the units, so that there is always a way out.
function depthMap(board, units, reachOf) {
  const depth = new Uint8Array(board.size);
  for (const u of new Map(units.map((e) => [e.tile + e.type, e])).values()) {
    const radius = reachOf(board, u);
    board.around(
      u.tile,
      radius,
      (tile, d) => (depth[tile] = Math.max(depth[tile], radius + 1 - d)),
    );
  }
  return depth;
}

// `feared` is where the army should not go, and `unsafe` is where builders should not.
export function assess(board, army, style) {
  const groups = groupsOf(board);
  for (const group of groups) {
    const near = (u) =>
      board.gap(u.tile, least(group.units, (e) => board.gap(e.tile, u.tile)).tile);
    group.worth = worth(group.units);
    group.friends = army.filter((u) => near(u) <= JOIN_RANGE);
    if (!group.friends.length) continue;
    // Any enemy counts that can help the group, or shoot at us on the way in.
    const front = least(group.friends, near).tile;
    const foes = board.enemies.filter((e) => {
      const d = Math.min(board.gap(e.tile, group.tile), board.gap(e.tile, front));
      return d <= Math.max(GROUP_RADIUS, nextReach(board, e));
    });
    const odds =
      board.gap(group.tile, board.home.tile) <= LAST_STAND_RANGE
        ? LAST_STAND_ODDS
        : style.odds.attack;
    const [charge, stand] = [true, false].map((charges) =>
      forecast(board, group.friends, foes, charges),
    );
    group.isPrey = charge.killed >= odds * charge.lost && stand.killed >= odds * stand.lost;
    // If its charge would fail, we can wait just outside its reach and give no ground.
    group.isHeld = charge.killed >= style.odds.hold * charge.lost;
  }
  const feared = groups.filter((g) => !g.isPrey).flatMap((g) => g.units);
  const held = new Set(groups.filter((g) => g.isHeld).flatMap((g) => g.units));
  const fearedReach = (_, u) => (held.has(u) ? standingReach : nextReach)(board, u);
  return {
    groups,
    fireNow: fireMap(board, board.enemies, standingReach),
    fireNext: fireMap(board, board.enemies, nextReach),
    feared: depthMap(board, feared, fearedReach),
    fearedFire: fireMap(board, feared, fearedReach),
    unsafe: depthMap(
      board,
      groups.filter((g) => g.worth >= SCARY_WORTH).flatMap((g) => g.units),
      (_, u) => standingReach(board, u) + 1,
    ),
  };
}
