// Which unit beats which. Multipliers do not say it, since price, range and speed count as well,
// so equal gold of the two fights it out on open ground, with the systems of a real turn.
import {
  addUnit,
  armyValues,
  type Battlefield,
  type BattleRules,
  combat,
  createBattlefield,
  idOf,
  movement,
  resolveTurn,
  type Traits,
  takeOrder,
  tileOf,
  traitsOf,
  WHOLE,
} from "@salient/ecs-core";
import { territoryMode } from "../../mode.ts";
import { leastBy } from "../command/pieces.ts";

const FIGHTING = { ...territoryMode, systems: [movement, combat] };
/** Each side gets the gold for this many of the dearest unit, as far as `MOST_UNITS` allows. */
const DEAREST_BOUGHT = 10;
const MOST_UNITS = 100;
const ROWS = 5;
const MOST_TURNS = 30;
/** Tiles between the armies, beyond the longer reach. */
const GAPS = [2, 3, 4];
const BOTH_SIDES = [0, 1];

const results = new WeakMap<BattleRules, Map<string, number>>();

/** How much better the first type fares than the second, from -1 to 1: the mean of several fights. */
export function duel(rules: BattleRules, one: number, other: number): number {
  if (one === other) return 0;
  if (one > other) return -duel(rules, other, one);
  const known = results.get(rules) ?? new Map<string, number>();
  const key = `${one} ${other}`;
  const result = known.get(key) ?? meanResult(rules, [one, other]);
  results.set(rules, known.set(key, result));
  return result;
}

/** Who fires first depends on the distance, and on whether the side with the longer reach waits. */
function meanResult(rules: BattleRules, types: readonly number[]): number {
  const [first, second] = types.map((type) => reachOf(rules, type));
  const outranged = first === second ? BOTH_SIDES : [Number(first > second)];
  const fights = GAPS.flatMap((gap) =>
    [BOTH_SIDES, outranged].map((attackers) =>
      fight(drawUp(rules, types, Math.max(first, second) + gap), attackers),
    ),
  );
  return fights.reduce((sum, result) => sum + result) / fights.length;
}

function reachOf({ units }: BattleRules, type: number): number {
  return units[type].range + (units[type].dugInRange ?? 0);
}

/** The share of the first army that is left, less that of the second. A slow win counts for less. */
function fight(world: Battlefield, attackers: readonly number[]): number {
  const before = armyValues(world);
  const units = world.units().map((unit) => idOf(world, unit));
  for (const side of attackers) {
    const to = [side === 0 ? world.grid.width - 1 : 0, ROWS >> 1] as const;
    takeOrder(world, side, { order: "advance", units, to });
  }
  while (world.turnsPlayed < MOST_TURNS && !armyValues(world).includes(0))
    resolveTurn(FIGHTING, world, { orders: [] });
  const [first, second] = armyValues(world).map((value, side) => value / before[side] || 0);
  return (first - second) * (1 - world.turnsPlayed / (2 * MOST_TURNS));
}

/** Two armies in columns of full stacks, with `apart` empty columns between them. */
function drawUp(rules: BattleRules, types: readonly number[], apart: number): Battlefield {
  const traits = traitsOf(rules);
  const costOf = (type: number): number => Math.max(1, rules.units[type].cost);
  const dearest = Math.max(...rules.units.map((_, type) => costOf(type)));
  const gold = Math.min(DEAREST_BOUGHT * dearest, MOST_UNITS * Math.min(...types.map(costOf)));
  const counts = types.map((type) => Math.max(1, Math.round(gold / costOf(type))));
  const depth = Math.ceil(Math.max(...counts) / rules.stackLimit / ROWS);
  const grid = { shape: "square", width: 2 * depth + apart, height: ROWS } as const;
  const grounds = types.map((type) => openGround(rules, traits, type));
  const terrain = Uint8Array.from(
    { length: grid.width * ROWS },
    (_, tile) => grounds[Number(2 * (tile % grid.width) >= grid.width)],
  );
  const world = createBattlefield({ rules, grid, terrain, gold: [0, 0], seed: 1 });
  types.forEach((type, side) => {
    for (let unit = 0; unit < counts[side]; unit++) {
      const stack = Math.floor(unit / rules.stackLimit);
      const column = depth - 1 - Math.floor(stack / ROWS);
      const x = side === 0 ? column : grid.width - 1 - column;
      addUnit(world, type, side, tileOf(grid, [x, (stack + (ROWS >> 1)) % ROWS]));
    }
  });
  return world;
}

/** The terrain on which the type has neither help nor hindrance, or the least of them. */
function openGround({ terrain }: BattleRules, traits: Traits, type: number): number {
  const { moveCost, exposure } = traits.classes[traits.units[type].class];
  const passable = [...terrain.keys()].filter((row) => moveCost[row] > 0);
  const oddness = (row: number): number =>
    moveCost[row] +
    terrain[row].rangeBonus +
    (terrain[row].defence + Math.abs(exposure[row] - WHOLE)) / WHOLE;
  return leastBy(passable, oddness) ?? 0;
}
