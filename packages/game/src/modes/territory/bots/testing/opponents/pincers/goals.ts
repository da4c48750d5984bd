// Splits the army into wings, and gives each a goal. Hard keeps one main body, which cannot guard both flanks.
import { least, sum } from "./board.ts";
import { worth } from "./threats.ts";

const SIDES = [-1, 1];
const GUARD_RANGE = 12;
const RAID_LEAD = 10; // An enemy this far into our half is a raid.
const SAME_GOAL = 3;
// What a goal gains or loses, in steps.
const HQ_BONUS = 10;
const GUARDED = 30;
const RAID_BONUS = 30;
const FLANK_BONUS = 20;
const HOMEWARD = 0.2;
const CROWD_RADIUS = 5;
const LOYALTY = 4; // Steps by which a wing prefers the goal that it has.
const GOLDEN = 0.6180339887; // Deals ids evenly, whatever the step between them.

// The nearest enemy building that is poorly guarded, unless a real force is loose on our side of the map.
function chooseGoal(board, threats, units, side, last, style) {
  const tiles = [...new Set(units.map((u) => u.tile))];
  const crowd = (tile) =>
    sum(units, (u) => (board.gap(u.tile, tile) <= CROWD_RADIUS ? u.row.cost : 0));
  const centre = least(tiles, (tile) => -crowd(tile)) ?? board.home.tile;
  const strength = worth(units) + 1;
  const guarded = (tile) =>
    Math.min(
      1,
      sum(threats.groups, (g) => (board.gap(g.tile, tile) <= GUARD_RANGE ? g.worth : 0)) / strength,
    );
  const isTarget = (b) =>
    b.hostile && b.type !== "sandbags" && (b.type !== "residential" || board.blocked[b.tile]);
  const goals = board.buildings.filter(isTarget).map(({ type, tile }) => ({
    tile,
    bonus: (type === "hq" ? HQ_BONUS : 0) - GUARDED * guarded(tile),
  }));
  for (const g of threats.groups) {
    const isRaid = g.worth >= style.hunt.raidWorth && board.lead(g.tile) > RAID_LEAD;
    if (isRaid) goals.push({ tile: g.tile, bonus: RAID_BONUS * Math.min(1, g.worth / strength) });
  }
  const cost = ({ tile, bonus }) => {
    const loyalty = last !== undefined && board.gap(tile, last) <= SAME_GOAL ? LOYALTY : 0;
    const walk = board.gap(tile, centre) + HOMEWARD * board.gap(tile, board.home.tile);
    return walk - bonus - loyalty - FLANK_BONUS * side * board.flank(tile);
  };
  return { tile: least(goals, cost).tile, centre };
}

// `of(unit)` is the unit's wing. A wing has a goal `tile`, and a `centre` where most of it stands.
export function chooseWings(board, threats, army, lastGoals, style) {
  const indexOf = (u) => Math.floor(((u.id * GOLDEN) % 1) * SIDES.length);
  const wings = SIDES.map((side, n) => {
    const units = army.filter((u) => indexOf(u) === n);
    return chooseGoal(board, threats, units, side, lastGoals[n], style);
  });
  return { goals: wings.map((w) => w.tile), of: (u) => wings[indexOf(u)] };
}
