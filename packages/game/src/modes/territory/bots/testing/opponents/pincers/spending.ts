// Recruits, cover and air strikes.
import { least, sum } from "./board.ts";
import { STRIKE_COST } from "./rules.ts";
import { worth } from "./threats.ts";

const SANDBAG_LIMIT = 12;
const DIG_FIRE = 40;
const DIG_WORTH = 150;
const BATTERY_GUNS = 2;
const STRIKE_WORTH = 650;
const STEP_WORTH = 5; // A target is worth this much less for each step from our HQ.

// Buys the missing builders, then whatever the army is shortest of, nearest to the goal first, until `budget` is spent.
export function recruit(board, army, goal, mix, budget, builders) {
  const { units, trainingPoints } = board.rules;
  const types = Object.keys(mix);
  const held = Object.fromEntries(
    types.map((type) => [type, sum(army, (u) => (u.type === type ? u.row.cost : 0))]),
  );
  const camps = board
    .owned()
    .filter((b) => (b.type === "hq" || b.type === "barracks") && !b.siteTurns && !b.isNew);
  for (const camp of camps.sort((a, b) => board.gap(a.tile, goal) - board.gap(b.tile, goal))) {
    for (let points = trainingPoints; points > 0; ) {
      const isBuilder = builders-- > 0;
      const type = isBuilder
        ? "soldier"
        : least(types, (t) => (held[t] + units[t].cost / 2) / mix[t]);
      const { cost, training } = units[type];
      if (cost > board.gold || (!isBuilder && cost > budget)) return;
      if (training > points) break;
      board.orders.push({ order: "recruit", type, at: camp.at });
      board.gold -= cost;
      points -= training;
      if (!isBuilder) {
        budget -= cost;
        held[type] += cost;
      }
    }
  }
}

// A building stands at once, so a stack that stays put under fire can have cover for this very turn.
export function digIn(board, threats, army) {
  for (const u of army) {
    if (u.row.vehicle || u.next !== u.tile || threats.fireNow[1][u.tile] < DIG_FIRE) continue;
    if (worth(army.filter((other) => other.next === u.tile)) < DIG_WORTH) continue;
    if (board.orders.some((o) => o.order === "attack" && o.units.includes(u.id))) continue;
    const allowed = (t) =>
      board.gold >= board.price(t) &&
      board.canBuild(t, u.tile) &&
      (t === "tower" || board.owned(t).length < SANDBAG_LIMIT);
    const type = ["tower", "sandbags"].find(allowed);
    if (type) board.build(type, u);
  }
}

// Sandbags under a battery stop three guns' worth of tank fire a turn, and add to its range.
export function shelterGuns(board, threats) {
  for (const u of board.mine) {
    if (u.row.vehicle || threats.fireNext[1][u.tile] < DIG_FIRE) continue;
    const guns = board.mine.filter((g) => g.tile === u.tile && g.row.dugInRange > 0);
    const allowed =
      board.gold >= board.price("sandbags") && board.owned("sandbags").length < SANDBAG_LIMIT;
    if (guns.length >= BATTERY_GUNS && allowed && board.canBuild("sandbags", u.tile))
      board.build("sandbags", u);
  }
}

// Strikes the building that is worth most with its garrison. With gold to spare, an even trade will do.
export function strike(board) {
  if (!board.canStrike || board.gold < STRIKE_COST) return;
  const prize = (b) => b.row.cost + worth(board.enemies.filter((u) => u.tile === b.tile));
  const enough = board.gold >= 2 * STRIKE_COST ? STRIKE_COST : STRIKE_WORTH;
  const targets = board.buildings.filter(
    (b) => b.hostile && b.type !== "hq" && b.type !== "bunker" && prize(b) >= enough,
  );
  const target = least(targets, (b) => board.gap(b.tile, board.home.tile) * STEP_WORTH - prize(b));
  if (!target) return;
  board.orders.push({ order: "strike", at: target.at });
  board.gold -= STRIKE_COST;
  board.buildings = board.buildings.filter((b) => b !== target);
}
