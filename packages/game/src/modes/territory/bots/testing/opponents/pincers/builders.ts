// Builders race for the towns, and then fill the land with towers. A job's price is counted in steps.
import { least } from "./board.ts";
import { landGains } from "./land.ts";
import { distances, FAR, steps } from "./paths.ts";
import { legalSites, PLOT_RADIUS, wasteOf } from "./sites.ts";

export const LAST_TOWN_LEAD = -10; // Towns further into the enemy's half are not worth a walk.
const TOWN_BONUS = 60; // A town is free income, so it comes before any tower.
const TOWN_NEARBY = 9;
const TOWN_DARING = 4; // A town this deep in the enemy's reach is still worth risking a soldier.
const CAMP_BONUS = 40;
const BUNKER_PRICE = 15;
const BORDER_LEAD = 4;
const TRESPASS = 0.5; // For each step of lead past the border.
const FORWARD = 0.1; // For each step of lead behind it: the rear can be filled later.
const LOYALTY = 2;
const DANGER_TOLL = 4;
const ESCAPE = 10; // A step out of danger outweighs this many towards home.
const HASTE_TURNS = 8;
const HASTE_GOLD = 200;
const WARDEN_LEAD = 20;
const WARDEN_ALARM = 8;

// Each tower may cost more than the last. A dear one never repays its price, but it still counts at the end.
const wantsTowers = (board, style) =>
  board.turn >= style.bunkers.from || board.price("tower") <= style.sites.dearestTower;

// One soldier in a town is enough to keep a passing enemy from taking it.
export function wardensOf(board) {
  const isExposed = (tile) =>
    board.lead(tile) < WARDEN_LEAD ||
    board.enemies.some((e) => board.gap(e.tile, tile) <= WARDEN_ALARM);
  const towns = board.owned("residential").filter((b) => isExposed(b.tile));
  return towns.flatMap(
    (b) => board.mine.find((u) => u.type === "soldier" && u.tile === b.tile) ?? [],
  );
}

// Builds on the chosen sites, and anywhere at all while gold would otherwise lie idle.
function build(board, threats, { builders, jobs, camp, reserve }, style) {
  const gainOf = landGains(board);
  const plots = camp === undefined ? board.plots : [camp, ...board.plots];
  const able = builders.filter(
    (u) => !threats.unsafe[u.tile] && plots.every((plot) => board.gap(u.tile, plot) > PLOT_RADIUS),
  );
  for (const unit of able.sort((a, b) => gainOf(b.tile) - gainOf(a.tile))) {
    const gold = board.gold - reserve;
    const hasArrived = jobs[unit.id] === unit.tile;
    const isHasty = board.turn <= HASTE_TURNS || gold >= HASTE_GOLD;
    if (!(hasArrived || isHasty) || !wantsTowers(board, style) || gold < board.price("tower"))
      continue;
    if (board.canBuild("tower", unit.tile)) board.build("tower", unit);
    else if (hasArrived && gold >= board.price("bunker") && board.canBuild("bunker", unit.tile))
      board.build("bunker", unit);
  }
}

function townOffers(board, towns, builders) {
  const isInReach = ({ tile }) =>
    board.lead(tile) >= LAST_TOWN_LEAD ||
    builders.some((u) => board.gap(u.tile, tile) <= TOWN_NEARBY);
  return towns.filter(isInReach).map(({ tile }) => {
    const lead = board.lead(tile);
    return { tile, isFixed: true, price: (lead < 0 ? -TRESPASS : FORWARD) * lead - TOWN_BONUS };
  });
}

function siteOffers(board, threats, camp, style) {
  const { packing, landValue } = style.sites;
  const legal = legalSites(board, threats, "tower");
  const offers = [];
  if (camp !== undefined) {
    board.around(camp, PLOT_RADIUS, (tile) => (legal[tile] = false));
    offers.push({ tile: camp, isFixed: true, price: -CAMP_BONUS });
  }
  const gainOf = landGains(board);
  const trespass = (tile) => TRESPASS * Math.max(0, BORDER_LEAD - board.lead(tile));
  if (board.turn >= style.bunkers.from) {
    legalSites(board, threats, "bunker").forEach((isLegal, tile) => {
      const gain = isLegal && !legal[tile] ? gainOf(tile) : 0;
      if (gain >= style.bunkers.gain)
        offers.push({ tile, price: BUNKER_PRICE + trespass(tile) - landValue * gain });
    });
  }
  if (wantsTowers(board, style)) {
    const waste = wasteOf(board, legal);
    const price = (tile) =>
      packing * waste[tile] -
      landValue * gainOf(tile) +
      trespass(tile) +
      FORWARD * Math.max(0, board.lead(tile));
    for (const tile of legal.keys()) if (legal[tile]) offers.push({ tile, price: price(tile) });
  }
  return offers;
}

// Pairs builders with offers, cheapest first. A site that is taken rules out its neighbours.
function assign(board, threats, { builders, jobs }, offers) {
  const { spacing } = board.rules.buildings.tower;
  const tolls = threats.unsafe.map((depth) => (depth ? DANGER_TOLL : 0));
  const walks = new Map(builders.map((u) => [u, distances(board, [u.tile], 0, tolls)]));
  const next = {};
  for (;;) {
    let best = { cost: FAR / 2 };
    for (const [unit, walk] of walks) {
      for (const offer of offers) {
        const cost = walk[offer.tile] + offer.price - (jobs[unit.id] === offer.tile ? LOYALTY : 0);
        if (cost < best.cost) best = { cost, unit, offer };
      }
    }
    const { unit, offer } = best;
    if (!unit) return next;
    walks.delete(unit);
    next[unit.id] = offer.tile;
    offers = offers.filter(
      (o) => o !== offer && (o.isFixed || board.gap(o.tile, offer.tile) >= spacing),
    );
  }
}

// Returns each builder's goal by its id. A builder with nothing to do gets none.
export function expand(board, threats, crew, style) {
  build(board, threats, crew, style);
  const isOpen = (b) =>
    b.type === "residential" &&
    !b.mine &&
    !board.blocked[b.tile] &&
    threats.unsafe[b.tile] <= TOWN_DARING;
  const towns = board.buildings.filter(isOpen);
  const jobs = assign(board, threats, crew, [
    ...townOffers(board, towns, crew.builders),
    ...siteOffers(board, threats, crew.camp, style),
  ]);
  const danger = (tile) => threats.unsafe[tile] * ESCAPE + board.gap(tile, board.home.tile);
  for (const unit of crew.builders) {
    const isRacing = towns.some((b) => b.tile === jobs[unit.id]);
    if (threats.unsafe[unit.tile] && !isRacing)
      board.move(unit, least(steps(board, unit).keys(), danger));
    else if (unit.id in jobs) board.move(unit, jobs[unit.id]);
  }
  return jobs;
}
