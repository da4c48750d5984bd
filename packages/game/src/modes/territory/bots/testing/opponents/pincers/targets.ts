// What each fighter shoots at: an enemy unit, or a building.
import { least } from "./board.ts";
import { LAST_TOWN_LEAD } from "./builders.ts";
import { BUILDING } from "./rules.ts";
import { reachAt } from "./threats.ts";

const PICKINESS = 2; // Steps further that a unit goes for a class that it is good against.
const LEAST_HARM = 10; // A slower siege is not worth stopping for.
const KILL_TURNS = 2;
const SIEGE_RANK = { hq: -2, barracks: -1 };

// Artillery cannot outrun a tank, so it stays dug in while it has a vehicle to shoot at.
export const isEmplaced = (board, u) =>
  u.row.dugInRange > 0 &&
  board.enemies.some(
    (e) => e.row.vehicle && board.gap(e.tile, u.tile) <= reachAt(board, u, u.tile),
  );

export function canHit(board, u, from, target) {
  const gap = board.gap(from, target);
  return gap <= reachAt(board, u, from) && gap >= u.row.minRange;
}

// The first of the units that together do the harm `needed`, or else all of them, and the harm that they do.
function muster(units, kind, defence, needed) {
  const party = [];
  let [plain, pierce, harm] = [-defence, 0, 0];
  for (const u of units) {
    if (harm >= needed) break;
    party.push(u);
    if (u.row.pierce) pierce += u.row.damage * u.row.versus[kind];
    else plain += u.row.damage;
    harm = pierce + Math.max(0, plain);
  }
  return { party, harm };
}

// Gives each building in reach as many idle guns as fell it this turn, and returns those that fire.
export function besiege(board, idle) {
  const busy = new Set();
  const rank = (b) => SIEGE_RANK[b.type] ?? b.hp;
  for (const b of board.buildings.filter((x) => x.hostile).sort((x, y) => rank(x) - rank(y))) {
    // A town that we can take is worth more standing.
    if (b.type === "residential" && board.lead(b.tile) > LAST_TOWN_LEAD) continue;
    if (b.type === "sandbags" && !board.enemies.some((e) => e.tile === b.tile)) continue;
    const able = idle.filter(
      (u) => !busy.has(u) && u.row.versus[BUILDING] >= 1 && canHit(board, u, u.tile, b.tile),
    );
    const { party, harm } = muster(able, BUILDING, b.row.defence, b.hp);
    if (harm < Math.min(b.hp, LEAST_HARM)) continue;
    for (const u of party) busy.add(u);
    board.orders.push({ order: "attack", at: b.at, units: party.map((u) => u.id) });
  }
  return busy;
}

// Everybody joins a real fight. A stray builder or a town's warden gets only as many hunters as it takes.
export function choosePrey(board, threats, army, { hunt }) {
  const preyOf = new Map();
  const fights = threats.groups.filter((g) => g.isPrey && g.worth >= hunt.fightWorth);
  for (const u of army) {
    const group = least(
      fights.filter((g) => g.friends.includes(u)),
      (g) => board.gap(g.tile, u.tile),
    );
    // In Classic, aim past the decoys at whatever shoots furthest.
    const appeal = (e) =>
      board.rules.spreadsByTile ? e.row.range : u.row.versus[e.row.vehicle] >= 1 ? PICKINESS : 0;
    if (group)
      preyOf.set(
        u,
        least(group.units, (e) => board.gap(e.tile, u.tile) - appeal(e)),
      );
  }
  const inTown = (e) => board.buildingAt.get(e.tile)?.type === "residential";
  const strays = threats.groups
    .filter((g) => (g.isPrey || !g.friends.length) && g.worth < hunt.fightWorth)
    .flatMap((g) => g.units);
  for (const e of strays.sort((a, b) => inTown(b) - inTown(a))) {
    const range = inTown(e) && board.lead(e.tile) >= LAST_TOWN_LEAD ? hunt.wardens : hunt.strays;
    const walk = (u) => board.gap(u.tile, e.tile) - u.row.range;
    const able = army.filter(
      (u) =>
        !preyOf.has(u) &&
        u.type !== "soldier" &&
        u.row.versus[e.row.vehicle] >= 1 &&
        walk(u) <= range,
    );
    able.sort((a, b) => b.row.pierce - a.row.pierce || walk(a) - walk(b));
    const { party, harm } = muster(
      able,
      e.row.vehicle,
      board.bonus(e.tile, "defence", false),
      e.hp / KILL_TURNS,
    );
    if (harm >= e.hp / KILL_TURNS) for (const u of party) preyOf.set(u, e);
  }
  return preyOf;
}
