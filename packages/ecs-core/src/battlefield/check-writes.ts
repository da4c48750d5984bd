// The checked mode. Some columns are indexed, and a direct write to one leaves the index behind.
import type { Tile } from "../grid/grid.ts";
import type { Mode, ModeTypes } from "../match/mode.ts";
import { systemNames } from "../match/time-systems.ts";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "../world/snapshot.ts";
import { currentTurn, type Entity, FIRST_PIECE } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { indexFinishedSites } from "./piece-index.ts";

/** The indexed columns, and what to call instead. */
const SETTERS: Readonly<Record<string, string>> = {
  "Identity.archetype": "addUnit or addBuilding",
  "Position.tile": "placeUnit",
  "Owner.player": "setOwner",
  "Damage.amount": "setDamage",
  "Damage.range": "setRange",
  "Unit.type": "removePiece and addUnit",
  "Unit.task": "takeOrder",
  "Building.type": "removePiece and addBuilding",
};

/**
 * The same game, but a step that writes to an indexed column behind the index's back throws, with
 * the turn, the step, the piece and the field. It rebuilds the index after each, so it is for tests.
 */
export function checkWrites<Types extends ModeTypes & { readonly world: Battlefield }>(
  mode: Mode<Types>,
): Mode<Types> {
  const twins = new WeakMap<Battlefield, Battlefield>();
  const check = <Result>(step: string, world: Battlefield, run: () => Result): Result => {
    const before = takeSnapshot(world);
    const result = run();
    const twin = twins.get(world);
    const fault = twin && findFault(world, twin, before);
    if (fault) throw new Error(`In turn ${currentTurn(world)}, ${step} ${fault}.`);
    return result;
  };
  const names = systemNames(mode);
  return {
    ...mode,
    createWorld(config) {
      const world = mode.createWorld(config);
      twins.set(world, mode.createWorld(config));
      return world;
    },
    applyOrder: (world, player, order) =>
      check(`the order "${order.order}"`, world, () => mode.applyOrder(world, player, order)),
    systems: mode.systems.map(
      (system, index) => (world) => check(names[index], world, () => system(world)),
    ),
  };
}

function findFault(world: Battlefield, twin: Battlefield, before: Snapshot): string | null {
  const { registry, components, index } = world;
  const { id, archetype } = registry.identity;
  const lifeless = components.Health.hp.findIndex((hp, row) => hp <= 0 && archetype[row] > 0);
  if (lifeless >= 0) return `left piece ${id[lifeless]} with no Health.hp. Use damagePiece`;

  restoreSnapshot(twin, takeSnapshot(world));
  indexFinishedSites(world);
  const isStale = (tile: Tile): boolean => entryOf(world, tile) !== entryOf(twin, tile);
  const staleColumns = [
    ...(index.irregulars === twin.index.irregulars ? [] : ["Damage.amount", "Damage.range"]),
    ...(index.taskCount.join() === twin.index.taskCount.join() ? [] : ["Unit.task"]),
  ];
  const tilesBefore =
    before.entityColumns[registry.entityColumns.findIndex(({ name }) => name === "Position.tile")];
  const isOnStaleTile = (row: Entity): boolean =>
    isStale(components.Position.tile[row]) ||
    (row < tilesBefore.length && isStale(tilesBefore[row]));
  for (const [column, { name, store, field }] of registry.entityColumns.entries()) {
    if (!Object.hasOwn(SETTERS, name)) continue;
    for (let row = FIRST_PIECE; row < registry.size; row++) {
      const isChanged = store[field][row] !== (before.entityColumns[column][row] ?? 0);
      if (isChanged && (staleColumns.includes(name) || isOnStaleTile(row))) {
        return `wrote to ${name} of piece ${id[row]}. Use ${SETTERS[name]}`;
      }
    }
  }
  const [terrainBefore] = before.tileColumns;
  const tile = components.Terrain.kind.findIndex(
    (kind, at) => kind !== terrainBefore[at] && isStale(at),
  );
  return tile < 0 ? null : `wrote to Terrain.kind of tile ${tile}. Use setTerrain`;
}

/** All that the indexes say of a tile. */
function entryOf({ index, grounds }: Battlefield, tile: Tile): string {
  const { stacks, stackCount, slots, headcount, holder } = index.stacks;
  const types = stacks.slice(tile * slots, tile * slots + stackCount[tile]).sort();
  const bonuses = headcount[tile] > 0 ? [index.rangeBonus[tile], index.defence[tile]] : [];
  const costs = grounds.map(({ moveCost }) => moveCost[tile]);
  return [types, holder[tile], index.buildingAt[tile], bonuses, costs].join(" ");
}
