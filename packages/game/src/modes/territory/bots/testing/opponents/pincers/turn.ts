// One turn of a bot: shares out the units and the gold. A style's figures shape it.
//
// opening    Gold for the first fighters, and their mix until a turn.
// mix        Each type's share of the army's gold after that.
// builders   How many at first, and at most until a turn.
// arming     From a turn, a share of income buys units while we have less than `parity` times the enemy's.
// war        From a turn, a share of income always does.
// camps      When to build barracks: the first unless the army is `risk` gold behind, others once it has a `lead`.
// plots      Sites kept free for barracks, as [lead, flank]: see Board.
// sites      The weights of tight packing and of new land in a tower's site, and the most to pay for one.
// bunkers    From a turn, bunkers go where they gain so much territory.
// odds       The forecast gold killed for each gold lost that it takes to attack, and to hold ground.
// hunt       The worth of a group that all fight, and that a wing turns back for; how far to go for a lone enemy.
// nerve      The fire that a unit ignores, plus a share of its cover.
// stacking   How much heavy units like to share a tile.
import { command } from "./army.ts";
import { Board, sum } from "./board.ts";
import { expand, wardensOf } from "./builders.ts";
import { choosePlots, planCamp } from "./camps.ts";
import { chooseWings } from "./goals.ts";
import { digIn, recruit, shelterGuns, strike } from "./spending.ts";
import { assess, worth } from "./threats.ts";

const TURNS_PER_BUILDER = 3;
const LATE_BUILDERS = 6;
const END_TURNS = 10; // Only land counts at the end, so the last turns' gold all goes on buildings.
const END_BUILDERS = 14;
const SPARE_TURN = 20; // Before this, idle gold is about to be needed for a tower.
const ARRIVING = 3;

function builderQuota({ turn }, { first, most, until }) {
  return turn > until
    ? LATE_BUILDERS
    : Math.round(Math.min(most, first + turn / TURNS_PER_BUILDER));
}

// The gold by which our army falls short of what it needs.
function shortfallOf(board, fighters, { opening, arming }) {
  const enemy = worth(board.enemies.filter((u) => u.type !== "soldier"));
  return (board.turn < arming.from ? opening.gold : arming.parity * enemy) - worth(fighters);
}

// The gold that builders must leave for the army. It is carried over, so that a tank can be saved for.
function armyFundOf(board, saved, shortfall, isEnding, { opening, arming, war }) {
  const share = isEnding
    ? 0
    : board.turn >= war.from
      ? war.share
      : shortfall > 0
        ? arming.share
        : 0;
  return Math.min(board.gold, saved + share * board.income + (board.turn === 1 ? opening.gold : 0));
}

// The gold that builders are about to spend.
function buildFundOf(board, builders, jobs, style) {
  const arriving = builders.filter(
    (u) => u.id in jobs && board.gap(jobs[u.id], u.tile) <= ARRIVING,
  );
  const isTower = (u) => board.turn < style.bunkers.from || board.canBuild("tower", jobs[u.id]);
  return sum(arriving, (u) => board.price(isTower(u) ? "tower" : "bunker"));
}

export function playTurn(input, style) {
  const board = new Board(input);
  const memory = input.memory ?? { jobs: {}, goals: [], armyFund: 0 };
  const isEnding = board.turn > board.rules.turnLimit - END_TURNS;

  const wardens = wardensOf(board);
  for (const u of wardens) board.move(u, u.tile);
  const free = board.mine.filter((u) => !wardens.includes(u));
  const soldiers = free.filter((u) => u.type === "soldier");
  const hasJob = (u) => u.id in memory.jobs;
  const quota = isEnding ? END_BUILDERS : builderQuota(board, style.builders);
  const builders = [
    ...soldiers.filter(hasJob),
    ...soldiers.filter((u) => !hasJob(u)).reverse(),
  ].slice(0, quota);
  const fighters = free.filter((u) => !builders.includes(u));

  const threats = assess(board, fighters, style);
  board.plots = memory.plots ?? choosePlots(board, threats, style);
  const wings = chooseWings(board, threats, fighters, memory.goals, style);
  // Each new barracks, and the recruits with it, favours the other wing.
  const front = () => wings.goals[board.owned("barracks").length % wings.goals.length];

  shelterGuns(board, threats);
  strike(board);
  const shortfall = shortfallOf(board, fighters, style);
  const camp = planCamp(
    board,
    threats,
    { free, builders, shortfall, goal: front(), last: memory.camp },
    style,
  );
  const armyFund = camp.fund ? 0 : armyFundOf(board, memory.armyFund, shortfall, isEnding, style);
  const jobs = expand(
    board,
    threats,
    { builders, jobs: memory.jobs, camp: camp.site, reserve: armyFund + camp.fund },
    style,
  );

  const army = free.filter((u) => !(u.id in jobs));
  command(board, threats, army, wings, style);
  digIn(board, threats, army);

  const gold = board.gold;
  const spare =
    board.turn < SPARE_TURN || isEnding
      ? 0
      : gold - buildFundOf(board, builders, jobs, style) - camp.fund;
  const mix = board.turn < style.opening.until ? style.opening.mix : style.mix;
  recruit(board, army, front(), mix, Math.max(armyFund, spare), quota - builders.length);
  const saved = Math.max(0, armyFund - (gold - board.gold));
  return {
    orders: board.orders,
    memory: {
      jobs,
      plots: board.plots,
      camp: camp.site ?? null,
      goals: wings.goals,
      armyFund: saved,
    },
  };
}
