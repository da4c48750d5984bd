// A rough model of a fight: two forces face each other on a line, and play a few turns.
import { type Kind, sum, THOUSAND } from "./figures.ts";
import { isEscort, RELEASE } from "./tactics.ts";
import type { View } from "./view.ts";

/** `kite` backs away from whatever it outranges, and fires as it goes. */
export type Stance = "charge" | "kite" | "hold" | "retreat";

/** Units of one kind, equally far from the enemy. */
export interface Rank {
  readonly kind: Kind;
  readonly count: number;
  readonly tiles: number;
  hp: number;
  /** Its distance to an enemy rank is the sum of their depths. */
  depth: number;
  /** What its tile gives, until it moves. */
  defence: number;
  rangeBonus: number;
}

type Fighter = Rank & { hasMoved: boolean; plain: number; piercing: number; alive: number };

const TURNS = 9;
/** The share of its movement that a unit makes good over mixed ground. */
const PACE = 0.8;

/** The gold that the enemy loses, less our own loss times `caution`. */
export function forecast(
  view: View,
  [ours, ourStance]: readonly [readonly Rank[], Stance],
  [theirs, theirStance]: readonly [readonly Rank[], Stance],
  caution = 1,
): number {
  let us = ours.map(fighterOf);
  let them = theirs.map(fighterOf);
  for (let turn = 0; turn < TURNS && us.length > 0 && them.length > 0; turn++) {
    const [ourFront, theirFront] = [front(us), front(them)];
    move(view, us, ourStance, theirFront);
    move(view, them, theirStance, ourFront);
    fire(view, us, them);
    fire(view, them, us);
    us = survivors(view, us);
    them = survivors(view, them);
  }
  return value(theirs) - value(them) - caution * (value(ours) - value(us));
}

function fighterOf({ kind, count, tiles, hp, depth, defence, rangeBonus }: Rank): Fighter {
  return {
    kind,
    count,
    tiles,
    hp,
    depth,
    defence,
    rangeBonus,
    hasMoved: false,
    plain: 0,
    piercing: 0,
    alive: count,
  };
}

function value(ranks: readonly Rank[]): number {
  return sum(ranks, ({ kind, hp }) => (kind.cost * hp) / kind.hp);
}

function front(ranks: readonly Rank[]): number {
  return ranks.reduce((least, { depth }) => Math.min(least, depth), Infinity);
}

function move(view: View, ranks: readonly Fighter[], stance: Stance, enemyFront: number): void {
  const longest = ranks.reduce((most, { kind }) => Math.max(most, kind.range), 0);
  const heavies = ranks.filter(({ kind }) => !isEscort(view, kind));
  const isReleased =
    view.traits.spread === "units" && stance === "charge" && front(heavies) + enemyFront <= RELEASE;
  const line = value(heavies) < 0.2 * value(ranks) || isReleased ? ranks : heavies;
  for (const rank of line) {
    const { range, dugInRange } = rank.kind;
    if (stance === "retreat") stepTo(rank, Infinity);
    else if (stance === "hold") rank.hasMoved = false;
    else if (stance === "kite" && dugInRange === 0) stepTo(rank, longest - enemyFront);
    else stepTo(rank, Math.min(rank.depth, range + dugInRange + rank.rangeBonus - enemyFront));
  }
  if (line === ranks) return;
  const level = front(line);
  for (const rank of ranks) if (isEscort(view, rank.kind) && rank.defence < 2) stepTo(rank, level);
}

function stepTo(rank: Fighter, depth: number): void {
  const pace = rank.kind.movement * PACE;
  const step = Math.max(-pace, Math.min(pace, depth - rank.depth));
  rank.depth += step;
  rank.hasMoved = Math.abs(step) > 0.01;
  if (rank.hasMoved) rank.defence = rank.rangeBonus = 0;
}

function fire(view: View, shooters: readonly Fighter[], targets: readonly Fighter[]): void {
  const isByUnit = view.traits.spread === "units";
  const leader = shooters.find(({ kind }) => kind.boost > 1)?.kind;
  for (const { kind, depth, rangeBonus, hasMoved, alive } of shooters) {
    const farthest = kind.range + rangeBonus + (hasMoved ? 0 : kind.dugInRange) - depth + 0.01;
    const closest = kind.minRange > 0 ? kind.minRange - depth : -Infinity;
    let weights = 0;
    for (const target of targets) {
      if (target.depth <= farthest && target.depth >= closest)
        weights += isByUnit ? target.alive : target.tiles;
    }
    if (weights === 0) continue;
    const boost = leader && leader !== kind && leader.class === kind.class ? leader.boost : 1;
    for (const target of targets) {
      if (target.depth > farthest || target.depth < closest) continue;
      const share = (isByUnit ? target.alive : target.tiles) / weights;
      const damage = alive * boost * kind.damage[target.kind.class] * share;
      if (kind.pierce) target.piercing += damage;
      else target.plain += damage;
    }
  }
}

function survivors(view: View, ranks: readonly Fighter[]): Fighter[] {
  for (const rank of ranks) {
    const dugIn = rank.hasMoved ? 0 : (rank.alive * view.rules.entrench) / THOUSAND;
    rank.hp -= Math.max(0, rank.plain - rank.defence * rank.tiles - dugIn) + rank.piercing;
    rank.plain = rank.piercing = 0;
    if (view.traits.casualties === "weakest-first") {
      rank.alive = Math.min(rank.alive, Math.ceil(rank.hp / rank.kind.hp));
    }
  }
  return ranks.filter(({ hp }) => hp > 0);
}
