import {
  type Cell,
  createRandom,
  type Grid,
  type MatchConfig,
  type Problem,
  type Random,
  randomInt,
} from "@salient/ecs-core";
import { missingRow, problemAt, sortedIds } from "@salient/runtime/kit";
import {
  type Bounds,
  boundsOf,
  type HexTables,
  type ListedUnit,
  type RolledArmy,
} from "../schema.ts";
import type { HexTypes } from "./world.ts";

/** The set-up's key for each player's army. */
export const SIDES = ["red", "blue"] as const;

const ARMY_DICE = 1;

/** A unit with every figure settled. */
export interface Recruit {
  readonly owner: number;
  readonly type: string;
  readonly hp: number;
  readonly damage: Bounds;
  readonly speed: number;
  readonly at: Cell;
  /** Where the set-up gives its start cell, or would. */
  readonly source: Problem["path"];
}

/** What stops a side's army from being raised at all. */
export function armyProblems(config: MatchConfig<HexTypes>, grid: Grid, owner: number): Problem[] {
  const side = SIDES[owner];
  const army = config.setup[side] ?? {};
  const size = Array.isArray(army) ? army.length : rolledCount(config.tables, grid, army);
  const typeProblem = (path: Problem["path"], type?: string): Problem[] =>
    type === undefined ? [] : problemAt(path, missingRow(config.tables.units, type, "unit"));
  const problems = Array.isArray(army)
    ? army.flatMap(({ type }, index) => typeProblem([side, index, "type"], type))
    : typeProblem([side, "type"], army.type);
  if (size > grid.height) {
    const message = `The ${side} army has ${size} units, but the field is only ${grid.height} high.`;
    problems.push({ path: Array.isArray(army) ? [side] : [side, "count"], message });
  }
  if (!Array.isArray(army) && army.at && army.at.length !== size) {
    const message = `The ${side} army needs a start cell for each unit: ${size}, not ${army.at.length}.`;
    problems.push({ path: [side, "at"], message });
  }
  return problems;
}

/** A side's units. Each side has dice of its own, so editing one army leaves the other as it was. */
export function raiseArmy(config: MatchConfig<HexTypes>, grid: Grid, owner: number): Recruit[] {
  const { tables, setup, seed } = config;
  const side = SIDES[owner];
  const army = setup[side] ?? {};
  const random = createRandom(seed, ARMY_DICE, owner);
  const units = Array.isArray(army)
    ? army
    : rollUnits(army, rolledCount(tables, grid, army), random);
  const types = sortedIds(tables.units);
  return units.map((unit, index) => {
    const type = unit.type ?? types[index % types.length];
    const row = tables.units[type];
    return {
      owner,
      type,
      hp: unit.hp ?? row.hp,
      damage: boundsOf(unit.damage ?? row.damage),
      speed: unit.speed ?? row.speed,
      at: unit.at ?? usualStart(grid, owner, index),
      source: Array.isArray(army) ? [side, index, "at"] : [side, "at", index],
    };
  });
}

/** Red goes down the left column from the top, and blue up the right one from the bottom. */
function usualStart({ width, height }: Grid, owner: number, index: number): Cell {
  return owner === 0 ? [0, index] : [width - 1, height - 1 - index];
}

export function rolledCount({ rules }: HexTables, grid: Grid, army: RolledArmy): number {
  return army.count ?? army.at?.length ?? Math.min(rules.armySize, grid.height);
}

function rollUnits(army: RolledArmy, count: number, random: Random): ListedUnit[] {
  const roll = (figure: number | Bounds): number => randomInt(random, ...boundsOf(figure));
  const rollRange = (figure: number | Bounds): Bounds => {
    const [first, second] = [roll(figure), roll(figure)];
    return first <= second ? [first, second] : [second, first];
  };
  return Array.from({ length: count }, (_, index) => ({
    type: army.type,
    hp: army.hp === undefined ? undefined : roll(army.hp),
    damage: army.damage === undefined ? undefined : rollRange(army.damage),
    speed: army.speed === undefined ? undefined : roll(army.speed),
    at: army.at?.[index],
  }));
}
