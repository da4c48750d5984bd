// Units that stand near one another are a squad. It fights if the forecast is good, and otherwise
// gives way. With nobody to fight, it follows its mission.
import { best, sum } from "./figures.ts";
import { forecast, type Rank, type Stance } from "./forecast.ts";
import { nearest } from "./orders.ts";
import { fight, isDecoy } from "./tactics.ts";
import { tuning } from "./tuning.ts";
import { defence, groupBy, rangeBonus, type Unit, type View, worth } from "./view.ts";

export interface Squad {
  readonly units: readonly Unit[];
  /** The tile of its most central unit. */
  readonly tile: number;
  readonly worth: number;
}

/** Gives orders to a squad that is not in a fight. `main` is the dearest squad. */
export type Mission = (squad: Squad, main: Squad, isOutmatched: boolean) => void;

/** Units this near are in one squad. */
const LINK = 4;
/** How far beyond the longest reach an enemy is still reckoned with. */
const LOOKOUT = 5;
/** An enemy worth less than this share of a squad does not turn it from its mission. */
const NUISANCE = 0.12;
/** This near to the HQ, nobody gives way. */
const LAST_STAND = 5;

export function command(view: View, army: readonly Unit[], mission: Mission): void {
  const squads = squadsOf(view, army).sort((one, other) => other.worth - one.worth);
  const enemyStacks = groupBy(view.theirs, ({ tile }) => tile);
  for (const squad of squads) {
    const posts = groupBy(squad.units, ({ tile }) => tile).map(([first]) => first);
    const ourReach = longestReach(squad.units);
    const near = enemyStacks
      .map((units) => ({ units, reach: longestReach(units), gap: gap(view, posts, units[0].tile) }))
      .filter(({ reach, gap }) => gap <= Math.max(reach, ourReach) + LOOKOUT);
    const enemies = near.flatMap(({ units }) => units);
    const share = worth(enemies) / squad.worth;
    const isInReach = near.some(({ reach, gap }) => gap <= Math.max(reach, ourReach) + 1);
    if (share <= (isInReach ? NUISANCE : tuning.disdain)) {
      mission(squad, squads[0], false);
      continue;
    }
    const friends = army.filter(({ tile }) => view.ground.distance(tile, squad.tile) <= 2 * LINK);
    const stance = stanceFor(view, [...new Set([...squad.units, ...friends])], enemies);
    const exposed = worth(enemies.filter(({ tile }) => defence(view, tile) < 2));
    // Garrisons soak up fire for ever, so their buildings have to go first.
    const isSiege = exposed <= NUISANCE * squad.worth && share < 0.5;
    const isSafe = near.every(({ reach, gap }) => gap > reach + tuning.margin);
    const isCornered = view.ground.distance(squad.tile, view.home) <= LAST_STAND;
    if (stance === "charge" && isSiege) mission(squad, squads[0], false);
    else if (stance === "retreat" && isSafe) mission(squad, squads[0], true);
    else fight(view, squad.units, enemies, stance === "retreat" && isCornered ? "charge" : stance);
  }
}

export function longestReach(units: readonly Unit[]): number {
  return units.reduce((most, { kind }) => Math.max(most, kind.range + kind.dugInRange), 0);
}

export function squadsOf(view: View, units: readonly Unit[]): Squad[] {
  const { ground } = view;
  const left = new Set(groupBy(units, ({ tile }) => tile));
  const squads: Squad[] = [];
  for (const first of left) {
    left.delete(first);
    const stacks = [first];
    for (const [{ tile }] of stacks) {
      for (const other of left) {
        const [{ tile: there }] = other;
        const isLinked =
          ground.distance(tile, there) <= LINK && ground.distance(first[0].tile, there) <= 4 * LINK;
        if (isLinked && left.delete(other)) stacks.push(other);
      }
    }
    const members = stacks.flat();
    const total = worth(members);
    const mean = (axis: number): number =>
      Math.round(sum(members, ({ tile, kind }) => ground.cell(tile)[axis] * kind.cost) / total);
    const { tile } = nearest(view, members, ground.tile([mean(0), mean(1)])) ?? first[0];
    squads.push({ units: members, tile, worth: total });
  }
  return squads;
}

function gap(view: View, units: readonly Unit[], tile: number): number {
  let least = Infinity;
  for (const unit of units) least = Math.min(least, view.ground.distance(unit.tile, tile));
  return least;
}

function stanceFor(view: View, friends: Unit[], enemies: Unit[]): Stance {
  const ours = ranksOf(view, friends, enemies);
  const theirs = ranksOf(view, enemies, friends);
  const between = Math.min(...ours.map(({ depth }) => depth));
  for (const rank of theirs) rank.depth -= between;
  const outcome = (stance: Stance): number => {
    const results = (["charge", "hold"] as const).map((reply) =>
      forecast(view, [ours, stance], [theirs, reply], tuning.caution),
    );
    return 0.75 * Math.min(...results) + 0.25 * Math.max(...results);
  };
  // Ground is worth something too, so a charge wins a close call.
  const keenness = { charge: tuning.keenness, kite: 0.01, hold: tuning.firmness, retreat: 0 };
  const stakes = Math.min(worth(enemies), worth(friends));
  const stances = Object.keys(keenness) as Stance[];
  return best(stances, (stance) => outcome(stance) + keenness[stance] * stakes) ?? "hold";
}

function ranksOf(view: View, units: readonly Unit[], enemies: readonly Unit[]): Rank[] {
  const posts = groupBy(enemies, ({ tile }) => tile).map(([first]) => first);
  const ranks = groupBy(units, ({ tile }) => tile).flatMap((stack) => {
    const [{ tile }] = stack;
    const depth = gap(view, posts, tile);
    return groupBy(stack, ({ kind }) => kind).map((alike) => ({
      kind: alike[0].kind,
      count: alike.length,
      tiles: isDecoy(view, alike[0].kind) ? alike.length : alike.length / stack.length,
      hp: sum(alike, ({ hp }) => hp),
      depth,
      defence: defence(view, tile),
      rangeBonus: rangeBonus(view, tile),
    }));
  });
  const key = (rank: Rank): string => `${rank.kind.id} ${rank.depth} ${rank.defence > 2}`;
  return groupBy(ranks, key).map((alike) => ({
    ...alike[0],
    count: sum(alike, ({ count }) => count),
    tiles: sum(alike, ({ tiles }) => tiles),
    hp: sum(alike, ({ hp }) => hp),
  }));
}
