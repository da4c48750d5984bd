// How a group of the combat model walks in one turn. It ignores crowds and walls.
import type { Point } from "../maths.ts";
import type { Route } from "../routes.ts";
import {
  type Fort,
  type Ground,
  type Group,
  reachAt,
  SCREEN_DEPTH,
  shelterAt,
  terrainRow,
} from "./pieces.ts";

export interface Scene {
  readonly ground: Ground;
  readonly forts: readonly Fort[];
}

const ACROSS = [1, 0, -1, 0];
const DOWN = [0, 1, 0, -1];
/** Weights that only break ties between steps. */
const HOMEWARD = 0.6;
const STRAIGHT = 0.001;

/** Sets where the group will stand, from where everybody stands now. */
export function manoeuvre(
  scene: Scene,
  group: Group,
  friends: readonly Group[],
  foes: readonly Group[],
): void {
  const { stance, kind } = group;
  group.nextX = group.aimX = group.x;
  group.nextY = group.aimY = group.y;
  if (group.leader) {
    group.nextX = group.leader.nextX;
    group.nextY = group.leader.nextY;
  }
  if (kind.movement === 0 || stance.is === "hold") return;
  if (stance.is === "charge") charge(scene, group, friends, foes);
  else if (stance.is === "evade") evade(scene, group, foes, stance);
  else if (stance.is === "move") approach(scene, group, stance, stance.route, null);
  else if (stance.is === "advance")
    approach(scene, group, stance, stance.route, nearestPrey(group, foes));
  else if (gap(group, stance) < kind.minRange) backOff(scene, group, stance, kind.minRange);
  else approach(scene, group, stance, stance.route, stance);
}

function charge(
  scene: Scene,
  group: Group,
  friends: readonly Group[],
  foes: readonly Group[],
): void {
  const { kind } = group;
  const prey = nearestPrey(group, foes);
  if (!prey) {
    const goal = kind.siegeDamage > 0 ? nearestTarget(group, scene.forts) : null;
    const leader = goal ?? nearestCovered(group, friends);
    if (leader) approach(scene, group, leader, null, goal);
    return;
  }
  const outranges = group.reach > prey.reach + prey.kind.dugInRange && kind.dugInRange === 0;
  if (outranges && !group.shelter && gap(group, prey) < group.reach) {
    backOff(scene, group, prey, group.reach);
  } else {
    approach(scene, group, prey, null, prey);
  }
}

function evade(scene: Scene, group: Group, foes: readonly Group[], home: Point): void {
  let worst: Group | null = null;
  let safeGap = 0;
  let shortfall = 0;
  for (const foe of foes) {
    if (foe.count === 0 || foe.kind.damageTo[group.kind.row] === 0) continue;
    const danger = foe.reach + Math.max(foe.kind.movement, foe.kind.dugInRange) + 1;
    if (danger - gap(group, foe) <= shortfall) continue;
    worst = foe;
    safeGap = danger;
    shortfall = danger - gap(group, foe);
  }
  if (worst) backOff(scene, group, worst, safeGap, home);
}

/** Walks to the goal, or until `quarry` is in reach. */
function approach(
  { ground, forts }: Scene,
  group: Group,
  goal: Point,
  route: Route | null,
  quarry: Point | null,
): void {
  const { kind } = group;
  let points = group.saved + kind.movement;
  let { reach } = group;
  group.saved = 0;
  for (;;) {
    const { nextX: x, nextY: y } = group;
    if (quarry && gapFrom(x, y, quarry) <= reach + kind.dugInRange) return;
    const isRouted = route !== null && route.costAt(x, y) < Infinity;
    const price = isRouted
      ? aimAlong(ground, group, route)
      : aimStraight(ground, group, goal.x - x, goal.y - y);
    if (!takeStep(group, price, points)) return;
    points -= price;
    if (!quarry) continue;
    const { nextX, nextY } = group;
    reach = reachAt(ground, group, shelterAt(forts, group.side, nextX, nextY), nextX, nextY);
  }
}

/** Aims at the next tile of the route, and returns the cost of the step; 0 at its end. */
function aimAlong(ground: Ground, group: Group, route: Route): number {
  const { nextX: x, nextY: y } = group;
  let least = route.costAt(x, y);
  for (let side = 0; side < 4; side++) {
    const left = route.costAt(x + ACROSS[side], y + DOWN[side]);
    if (left >= least) continue;
    least = left;
    group.aimX = x + ACROSS[side];
    group.aimY = y + DOWN[side];
  }
  return group.aimX === x && group.aimY === y ? 0 : stepCost(ground, group, group.aimX, group.aimY);
}

/** Aims at the cheaper of the two steps that lead that way, and returns its cost; 0 if there is none. */
function aimStraight(ground: Ground, group: Group, across: number, down: number): number {
  const { nextX: x, nextY: y } = group;
  const sideways = across === 0 ? 0 : stepCost(ground, group, x + Math.sign(across), y);
  const upright = down === 0 ? 0 : stepCost(ground, group, x, y + Math.sign(down));
  const isEven = sideways === upright && Math.abs(across) > Math.abs(down);
  if (sideways > 0 && (upright === 0 || sideways < upright || isEven)) {
    group.aimX = x + Math.sign(across);
    return sideways;
  }
  if (upright > 0) group.aimY = y + Math.sign(down);
  return upright;
}

/** Walks away from a place until it is `wanted` steps off. */
function backOff(
  { ground }: Scene,
  group: Group,
  from: Point,
  wanted: number,
  home: Point = group,
): void {
  let points = group.saved + group.kind.movement;
  group.saved = 0;
  for (let away = gap(group, from); away < wanted; away++) {
    const { nextX: x, nextY: y } = group;
    let record = Infinity;
    let price = 0;
    for (let side = 0; side < 4; side++) {
      const toX = x + ACROSS[side];
      const toY = y + DOWN[side];
      const cost = stepCost(ground, group, toX, toY);
      if (cost === 0 || gapFrom(toX, toY, from) < away) continue;
      const lead = ACROSS[side] * (home.x - x) + DOWN[side] * (home.y - y);
      const score = cost - (lead > 0 ? HOMEWARD : 0) - lead * STRAIGHT;
      if (score >= record) continue;
      record = score;
      price = cost;
      group.aimX = toX;
      group.aimY = toY;
    }
    if (!takeStep(group, price, points)) return;
    points -= price;
  }
}

/** Steps to where the group aims, or saves up for it. A `price` of 0 means that there is no step. */
function takeStep(group: Group, price: number, points: number): boolean {
  if (price > points) group.saved = points;
  if (price === 0 || price > points) return false;
  group.nextX = group.aimX;
  group.nextY = group.aimY;
  return true;
}

function stepCost(ground: Ground, { kind }: Group, x: number, y: number): number {
  const isOnMap = x >= 0 && y >= 0 && x < ground.width && y < ground.height;
  return isOnMap ? kind.moveCost[terrainRow(ground, x, y)] : 0;
}

/** The model's own, since the shared one sees too many shapes of point to be compiled well. */
function gap(group: Group, to: Point): number {
  return gapFrom(group.x, group.y, to);
}

function gapFrom(x: number, y: number, to: Point): number {
  return Math.abs(x - to.x) + Math.abs(y - to.y);
}

function nearestPrey(group: Group, foes: readonly Group[]): Group | null {
  if (group.prey && group.prey.count > 0) return group.prey;
  const { damageTo, minRange } = group.kind;
  let nearest: Group | null = null;
  let least = Infinity;
  for (const foe of foes) {
    const away = Math.abs(foe.x - group.x) + Math.abs(foe.y - group.y);
    const depth = away + (foe.isScreen ? SCREEN_DEPTH : 0);
    if (depth >= least || away < minRange || foe.count === 0) continue;
    if (damageTo[foe.row] === 0) continue;
    nearest = foe;
    least = depth;
  }
  return nearest;
}

function nearestTarget(group: Group, forts: readonly Fort[]): Fort | null {
  let nearest: Fort | null = null;
  for (const fort of forts) {
    if (fort.hp <= 0 || fort.side !== 1 - group.side) continue;
    if (!nearest || gap(group, fort) < gap(group, nearest)) nearest = fort;
  }
  return nearest;
}

/** The friend whom an unarmed carrier of an aura follows. */
function nearestCovered(group: Group, friends: readonly Group[]): Group | null {
  let nearest: Group | null = null;
  for (const friend of friends) {
    if (friend.count === 0 || !group.kind.aura?.covers[friend.kind.row]) continue;
    if (!nearest || gap(group, friend) < gap(group, nearest)) nearest = friend;
  }
  return nearest;
}
