// Turns a squad's stance into a step for each unit.

import { best, type Kind } from "./figures.ts";
import type { Stance } from "./forecast.ts";
import { attack, build, flee, hold, nearest, walk } from "./orders.ts";
import { harm } from "./siege.ts";
import { tuning } from "./tuning.ts";
import { defence, groupBy, rangeBonus, type Unit, type View, worth } from "./view.ts";

/** Where fire is divided by tile, a lone soldier draws as much of it as ten tanks do. */
export function isDecoy({ traits, soldier }: View, kind: Kind): boolean {
  return traits.spread === "tiles" && kind === soldier;
}

/** Fast units of short range stay level with the slower ones, whose fire they share. */
export function isEscort({ soldier, leader, traits }: View, kind: Kind): boolean {
  return kind === soldier || (kind === leader && traits.spread === "units");
}

/** In a charge, escorts leave the line when the enemy is this near. */
export const RELEASE = 7;

export function fight(
  view: View,
  units: readonly Unit[],
  enemies: readonly Unit[],
  stance: Stance,
): void {
  const { ground } = view;
  const withoutDecoys = (side: readonly Unit[]): readonly Unit[] => {
    const line = side.filter(({ kind }) => !isDecoy(view, kind));
    return line.length > 0 ? line : side;
  };
  const heavies = units.filter(({ kind }) => !isEscort(view, kind));
  const isReleased =
    view.traits.spread === "units" &&
    stance === "charge" &&
    enemies.some(
      ({ tile }) =>
        ground.distance(tile, (nearest(view, heavies, tile) ?? units[0]).tile) <= RELEASE,
    );
  const line = worth(heavies) < 0.2 * worth(units) || isReleased ? units : heavies;
  const posts = groupBy(withoutDecoys(enemies), ({ tile }) => tile).map(([first]) => first);
  const gapAt = (tile: number): number => {
    let least = Infinity;
    for (const post of posts) least = Math.min(least, ground.distance(post.tile, tile));
    return least;
  };
  const longest = Math.max(...line.map(({ kind }) => kind.range));
  const stacks = groupBy(line, ({ tile, kind }) => `${tile} ${kind.id}`).sort(
    (one, other) => gapAt(one[0].tile) - gapAt(other[0].tile),
  );
  const front = stacks[0][0].tile;
  /** How many units will end the turn on each tile. */
  const crowd = new Map<number, number>();

  for (const stack of stacks) {
    const [{ tile, kind }] = stack;
    const enemy = nearest(view, posts, tile) ?? posts[0];
    if (stance === "retreat") {
      flee(view, stack, enemy.tile);
      crowd.set(tile, stack.length);
      continue;
    }
    const reach = kind.range + kind.dugInRange;
    const wanted =
      stance === "hold"
        ? gapAt(front)
        : stance === "kite"
          ? longest
          : Math.max(1, reach - tuning.press);
    const gap = gapAt(tile);
    const isSet =
      kind.dugInRange > 0 && (stance === "hold" || gap <= reach + rangeBonus(view, tile));
    if (!isSet && gap > wanted + kind.movement + 1) {
      walk(view, stack, "move", stance === "charge" ? enemy.tile : front);
      continue;
    }
    const score = (near: number): number => {
      const there = crowd.get(near) ?? 0;
      if (there + stack.length > view.rules.stackLimit && near !== tile) return -Infinity;
      const bonus = rangeBonus(view, near);
      const off = gapAt(near) - wanted - (stance === "hold" ? 0 : bonus);
      const company = view.traits.spread === "tiles" && there > 0 ? tuning.stacking : 0;
      const cover =
        defence(view, near) * tuning.cover + (1 - ground.exposure[kind.class][near] / 1000);
      return (
        -(off > 0 ? off : -off * (stance === "charge" ? 0.4 : 1.5)) +
        0.5 * bonus +
        company +
        cover +
        (near === tile ? 0.3 : 0)
      );
    };
    const to = isSet ? tile : (best(steps(view, stack[0]), score) ?? tile);
    crowd.set(to, (crowd.get(to) ?? 0) + stack.length);
    if (to !== tile) walk(view, stack, "move", to);
    else standFast(view, stack, enemies, gap);
  }
  if (line !== units)
    screen(
      view,
      units.filter(({ kind }) => isEscort(view, kind)),
      crowd,
      gapAt,
      stance,
      front,
    );
}

/** Digs in under fire, and otherwise shells a building while it waits. */
function standFast(
  view: View,
  stack: readonly Unit[],
  enemies: readonly Unit[],
  gap: number,
): void {
  const { ground, sandbags, tower } = view;
  const [first] = stack;
  const reach = first.kind.range + first.kind.dugInRange + rangeBonus(view, first.tile);
  if (worth(stack) >= tuning.digInWorth && view.danger[first.tile] > 0 && tower.buildTurns === 0) {
    if (!build(view, first, tower) && sandbags && gap <= reach) build(view, first, sandbags);
  }
  const isInReach = ({ tile }: { tile: number }): boolean =>
    ground.distance(tile, first.tile) <= reach;
  const isQuiet =
    gap > reach + 1 && !enemies.some((enemy) => isInReach(enemy) && defence(view, enemy.tile) < 2);
  const target = isQuiet
    ? best(view.buildings, (building) =>
        building.side === "theirs" && isInReach(building) && harm(stack, building) > 0
          ? -building.hp
          : -Infinity,
      )
    : undefined;
  if (target) attack(view, stack, target.tile);
  else hold(view, stack);
}

/** Puts decoys level with the line, each on a tile of its own. Some wait behind for the next turn. */
function screen(
  view: View,
  decoys: Unit[],
  crowd: Map<number, number>,
  gapAt: (tile: number) => number,
  stance: Stance,
  front: number,
): void {
  const level =
    Math.min(gapAt(front) + 2, ...[...crowd.keys()].map(gapAt)) + (stance === "retreat" ? 1 : 0);
  const isByTile = view.traits.spread === "tiles";
  const wave = isByTile ? tuning.wave * Math.max(2, crowd.size) : Infinity;
  decoys.sort((one, other) => gapAt(one.tile) - gapAt(other.tile));
  for (const [rank, decoy] of decoys.entries()) {
    const wanted = rank < wave ? level - (stance === "charge" ? 1 : 0) : level + 3;
    if (gapAt(decoy.tile) > wanted + 2 * decoy.kind.movement) {
      walk(view, [decoy], "move", front);
      continue;
    }
    const to = best(
      steps(view, decoy),
      (near) =>
        -Math.abs(gapAt(near) - wanted) -
        ((crowd.get(near) ?? 0) >= (isByTile ? 1 : view.rules.stackLimit) ? 3 : 0) +
        (near === decoy.tile ? 0.3 : 0) +
        1.5 * (1 - view.ground.exposure[decoy.kind.class][near] / 1000) +
        Math.min(1.5, defence(view, near) / 3) -
        0.1 * view.ground.distance(near, front),
    );
    crowd.set(to ?? decoy.tile, (crowd.get(to ?? decoy.tile) ?? 0) + 1);
    walk(view, [decoy], "move", to ?? decoy.tile);
  }
}

/** The tiles that a unit can get to in this turn, or in the next if it is too slow for any. */
function steps(view: View, { tile, kind }: Unit): number[] {
  const points = view.ground.walk(tile, kind.class);
  const budget = Math.max(kind.movement, view.traits.keepProgress ? 2 : 0);
  return view.ground.around(tile, kind.movement).filter((near) => {
    const building = view.buildingAt.get(near);
    return (
      points[near] <= budget && (building?.side !== "theirs" || building.type.captureTurns !== null)
    );
  });
}
