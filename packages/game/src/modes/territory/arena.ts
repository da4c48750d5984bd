import {
  type Arena,
  type Army,
  type Battlefield,
  type Cell,
  cellOf,
  distance,
  type Entity,
  idOf,
  type PlayerOrder,
  resolveTurn,
  Task,
  type TerrainType,
  traitsOf,
} from "@salient/ecs-core";
import { rowIndex } from "@salient/runtime/kit";
import { compileRules } from "./compile-rules.ts";
import type { TerritorySetup, UnitEntry } from "./schema/setup.ts";
import { HQ_ID, openGroundOf, type TerritoryTables } from "./schema/tables.ts";
import type { TerritoryTypes } from "./types.ts";

/** A fight that lasts this long is a stand-off, and is judged as it stands. */
const FIGHT_TURNS = 300;
/** Empty tiles around the armies, which keep them clear of the HQs in the corners. */
const MARGIN = 2;
const SIDES = [0, 1];

/** Two armies in full stacks on open ground, out of each other's range, advance until one is gone. */
export const arena: Arena<TerritoryTypes> = {
  prices: ({ units }) => new Map(Object.entries(units).map(([id, { cost }]) => [id, cost])),
  fight(mode, tables, armies) {
    const world = mode.createWorld({
      tables: forArmiesAlone(tables),
      setup: drawUp(tables, armies),
      seed: 1,
    });
    const whole = SIDES.map((player) => healthOf(world, player));
    while (!world.outcome && SIDES.every((player) => unitsOf(world, player).length > 0)) {
      resolveTurn(mode, world, { orders: SIDES.flatMap((player) => sendIdle(world, player)) });
    }
    return SIDES.map((player) => healthOf(world, player) / whole[player]);
  },
};

/** The HQs are there only because a match needs them, so they neither help nor win. */
function forArmiesAlone(tables: TerritoryTables): TerritoryTables {
  const hq = { ...tables.buildings[HQ_ID], aura: undefined };
  const rules = { ...tables.rules, domination: undefined };
  return { ...tables, rules, buildings: { ...tables.buildings, [HQ_ID]: hq } };
}

/** Open ground, or for a boat and its like the first terrain that it can enter. */
function groundFor(tables: TerritoryTables, { type }: Army): TerrainType {
  const rules = compileRules(tables);
  const { classes, units } = traitsOf(rules);
  const { moveCost } = classes[units[rowIndex(rules.units, type)].class];
  const kinds = [openGroundOf(tables), ...moveCost.keys()];
  return rules.terrain[kinds.find((kind) => moveCost[kind] > 0) ?? kinds[0]];
}

/** Each army is a block of stacks, as near to a square as it can be. */
function drawUp(tables: TerritoryTables, armies: readonly Army[]): TerritorySetup {
  const { stackLimit } = tables.rules;
  const grounds = armies.map((army) => groundFor(tables, army));
  const reaches = armies.map(({ type }, side) => {
    const { range, dugInRange = 0 } = tables.units[type];
    return range + dugInRange + grounds[side].rangeBonus;
  });
  const files = armies.map(({ count }) => Math.ceil(Math.sqrt(count / stackLimit)));
  const front = MARGIN + Math.max(...files);
  const gap = Math.max(...reaches) + MARGIN;
  const [width, height] = [2 * front + gap, front + MARGIN];
  const units = armies.flatMap(({ type, count }, owner) =>
    Array.from({ length: Math.ceil(count / stackLimit) }, (_, stack): UnitEntry => {
      const x = front - 1 - Math.floor(stack / files[owner]);
      const y = Math.floor((height - files[owner]) / 2) + (stack % files[owner]);
      const at: Cell = [owner === 0 ? x : width - 1 - x, y];
      return { type, owner, at, count: Math.min(stackLimit, count - stack * stackLimit) };
    }),
  );
  const half = Math.floor(width / 2);
  const field = grounds[0].symbol.repeat(half) + grounds[1].symbol.repeat(width - half);
  const edge = Object.values(tables.terrain)[openGroundOf(tables)].symbol.repeat(width);
  return {
    map: [edge, ...new Array(height - 1).fill(field)],
    buildings: SIDES.map((owner) => ({ type: HQ_ID, owner, at: [owner * (width - 1), 0] })),
    units,
    turnLimit: FIGHT_TURNS,
  };
}

/** Each stack's idle units advance on the nearest enemy. */
function sendIdle(world: Battlefield, player: number): PlayerOrder<TerritoryTypes>[] {
  const { Position, Unit } = world.components;
  const enemies = [...new Set(unitsOf(world, 1 - player).map((unit) => Position.tile[unit]))];
  const idle = unitsOf(world, player).filter((unit) => Unit.task[unit] === Task.idle);
  return [...new Set(idle.map((unit) => Position.tile[unit]))].map((tile) => {
    const away = (other: number): number => distance(world.grid, tile, other);
    const nearest = enemies.reduce((best, other) => (away(other) < away(best) ? other : best));
    const units = idle
      .filter((unit) => Position.tile[unit] === tile)
      .map((unit) => idOf(world, unit));
    return { player, order: { order: "advance", units, to: cellOf(world.grid, nearest) } };
  });
}

function unitsOf(world: Battlefield, player: number): Entity[] {
  return world.units().filter((unit) => world.components.Owner.player[unit] === player);
}

function healthOf(world: Battlefield, player: number): number {
  return unitsOf(world, player).reduce((sum, unit) => sum + world.components.Health.hp[unit], 0);
}
