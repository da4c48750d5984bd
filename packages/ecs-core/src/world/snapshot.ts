import { cloneJson, type JsonObject } from "../json.ts";
import { type Column, isAllZero } from "../typed-arrays.ts";
import { refreshRowHints, reserveRows } from "./entities.ts";
import { findAlteredRows } from "./mirror.ts";
import { FIRST_PIECE, type Outcome, type World } from "./world.ts";

/** A copy of a world's whole state. It can be posted to a worker, and restored many times. */
export interface Snapshot {
  readonly turnsPlayed: number;
  readonly outcome: Outcome | null;
  readonly nextId: number;
  readonly random: readonly number[];
  readonly state: JsonObject;
  /** In the order of the world's registry. The first holds each row's archetype. An added one is empty if it is all zero. */
  readonly entityColumns: readonly Column[];
  readonly tileColumns: readonly Column[];
}

const UNUSED = new Uint8Array(0);

export function takeSnapshot(world: World): Snapshot {
  const { entityColumns, tileColumns, size, nextId } = world.registry;
  const { random } = world;
  return {
    turnsPlayed: world.turnsPlayed,
    outcome: world.outcome,
    nextId,
    random: [random[0], random[1], random[2], random[3]],
    state: cloneJson(world.state),
    entityColumns: entityColumns.map(({ store, field, isAdded }) =>
      isAdded && isAllZero(store[field]) ? UNUSED : store[field].slice(0, size),
    ),
    tileColumns: tileColumns.map(({ store, field }) => store[field].slice()),
  };
}

/** The world must have been made from the same configuration as the snapshot's. */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  const { registry } = world;
  const size = snapshot.entityColumns[0].length;
  reserveRows(world, size);
  countChangedRows(world, snapshot.entityColumns[0]);
  registry.entityColumns.forEach(({ store, field }, index) => {
    copyColumn(store[field], snapshot.entityColumns[index], registry.size);
  });
  registry.tileColumns.forEach(({ store, field }, index) => {
    copyColumn(store[field], snapshot.tileColumns[index], store[field].length);
  });
  registry.size = size;
  registry.firstFree = FIRST_PIECE;
  registry.nextId = snapshot.nextId;
  refreshRowHints(world);
  findAlteredRows(world);
  world.random.set(snapshot.random);
  world.state = cloneJson(snapshot.state);
  world.turnsPlayed = snapshot.turnsPlayed;
  world.outcome = snapshot.outcome;
  for (const rebuild of world.afterRestore) rebuild();
}

/** A snapshot from before a column was added has no values for it. */
function copyColumn(column: Column, values: Column | undefined, rowsInUse: number): void {
  const copied = values?.length ?? 0;
  if (values && copied > 0) column.set(values);
  if (copied < rowsInUse) column.fill(0, copied, rowsInUse);
}

function countChangedRows({ registry }: World, wanted: Column): void {
  const { identity, changes, size } = registry;
  for (let entity = FIRST_PIECE; entity < Math.max(size, wanted.length); entity++) {
    const archetype = entity < wanted.length ? wanted[entity] : 0;
    if (identity.archetype[entity] === archetype) continue;
    changes[identity.archetype[entity]]++;
    changes[archetype]++;
  }
}
