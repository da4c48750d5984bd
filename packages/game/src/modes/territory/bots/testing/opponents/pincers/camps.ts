// Forward barracks, which save recruits the long walk from the HQ.
import { least } from "./board.ts";
import { distances, FAR } from "./paths.ts";
import { legalSites } from "./sites.ts";

const FLANK_STEPS = 10; // Missing a plot's flank by 1 is as bad as this many steps.
const GOAL_GAP = 8;
const WALK_WEIGHT = 0.5;
const LOYALTY = 4;
const RICH = 200; // With this much over the price, any site will do.
const FOUNDER_PACE = 2;

// Tightly packed towers leave no room for a barracks, so a few plots are kept free from the start.
export function choosePlots(board, threats, style) {
  const legal = legalSites(board, threats, "barracks");
  const walk = distances(board, [board.home.tile], 1);
  const sites = [...legal.keys()].filter((tile) => legal[tile] && walk[tile] < FAR);
  const miss = (tile, [lead, flank]) =>
    Math.abs(board.lead(tile) - lead) / 2 + FLANK_STEPS * Math.abs(board.flank(tile) - flank);
  return style.plots.flatMap((plot) => least(sites, (tile) => miss(tile, plot)) ?? []);
}

// As near to the goal as is safe, and near enough to a soldier.
function bestSite(board, threats, goal, last) {
  const legal = legalSites(board, threats, "barracks");
  const soldiers = board.mine.filter((u) => u.type === "soldier");
  if (!soldiers.length) return undefined;
  const walk = distances(
    board,
    soldiers.map((u) => u.tile),
  );
  const toGoal = distances(board, [goal], 1);
  const sites = [...legal.keys()].filter((tile) => legal[tile] && toGoal[tile] < FAR);
  const risk = (tile) => Math.max(0, -board.lead(tile));
  return least(
    sites,
    (tile) =>
      Math.abs(toGoal[tile] - GOAL_GAP) +
      WALK_WEIGHT * walk[tile] +
      risk(tile) -
      (tile === last ? LOYALTY : 0),
  );
}

// Builds a barracks if it can. Otherwise returns the site to send a builder to, and the gold to keep for it.
export function planCamp(board, threats, { free, builders, shortfall, goal, last }, { camps }) {
  const price = board.price("barracks");
  const canSpare = shortfall < (board.owned("barracks").length ? -camps.lead : camps.risk);
  const isRich = board.gold >= price + RICH;
  if (!isRich && !(canSpare && board.turn >= camps.from && board.turn < camps.until))
    return { fund: 0 };
  const site = bestSite(board, threats, goal, last);
  const isOnAnySite = (u) =>
    !u.row.vehicle && !threats.unsafe[u.tile] && board.canBuild("barracks", u.tile);
  const founder =
    free.find((u) => u.type === "soldier" && u.tile === site) ??
    (isRich ? free.find(isOnAnySite) : undefined);
  if (founder && board.gold >= price) {
    board.build("barracks", founder);
    return { fund: 0 };
  }
  // Saving starts only when it would end as the founder arrives.
  const isNear = (u) => board.gap(u.tile, site) <= FOUNDER_PACE * (price / board.income);
  return { site, fund: site !== undefined && builders.some(isNear) ? price : 0 };
}
