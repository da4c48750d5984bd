import { InputError } from "../input-error.ts";
import { cloneJson, type JsonObject } from "../json.ts";
import { type Column, isAllZero, resized } from "../typed-arrays.ts";
import type { ColumnRef } from "./columns.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import { FIRST_PIECE, type World } from "./world.ts";

/** A snapshot as plain JSON. Its columns go by name, so it does not depend on their order. */
export type SnapshotJson = {
  readonly turnsPlayed: number;
  readonly outcome: { readonly winner: number | null; readonly reason: string } | null;
  readonly nextId: number;
  readonly random: readonly number[];
  readonly state: JsonObject;
  readonly columns: Readonly<Record<string, readonly number[]>>;
};

/** Half of what the column holds, so that a match has ids left to go on with. */
const MAX_ID = 0x4000_0000;

export function snapshotToJson(world: World): SnapshotJson {
  const { entityColumns, tileColumns, ...rest } = takeSnapshot(world);
  const copies = [...entityColumns, ...tileColumns];
  const names = [...world.registry.entityColumns, ...world.registry.tileColumns];
  const columns = names.flatMap(({ name, isAdded }, index) =>
    isAdded && isAllZero(copies[index]) ? [] : [[name, Array.from(copies[index])]],
  );
  return { ...rest, columns: Object.fromEntries(columns) };
}

/** Reads a snapshot for this world, which stays untouched. Throws if the two do not fit. */
export function snapshotFromJson(world: World, json: SnapshotJson): Snapshot {
  const { entityColumns, tileColumns } = world.registry;
  const rows = Math.max(FIRST_PIECE, json.columns[entityColumns[0].name]?.length ?? 0);
  const tiles = world.grid.width * world.grid.height;
  const known = new Set([...entityColumns, ...tileColumns].map(({ name }) => name));
  const unknown = Object.keys(json.columns).find((name) => !known.has(name));
  if (unknown !== undefined) throw columnError(unknown, "is not one that this game has");
  const snapshot: Snapshot = {
    turnsPlayed: json.turnsPlayed,
    outcome: json.outcome,
    nextId: json.nextId,
    random: json.random,
    state: cloneJson(json.state),
    entityColumns: entityColumns.map((column) => readColumn(json, column, rows)),
    tileColumns: tileColumns.map((column) => readColumn(json, column, tiles)),
  };
  checkRows(world, snapshot);
  checkIds(world, snapshot);
  if ((json.outcome?.winner ?? 0) >= world.players) {
    throw new InputError([{ path: ["outcome", "winner"], message: "There is no such player." }]);
  }
  return snapshot;
}

/** Systems and `spawn` count on a 0 wherever a row has no such component, or no piece. */
function checkRows({ registry }: World, { entityColumns: columns }: Snapshot): void {
  const { entityColumns, archetypeStores, flags, masks } = registry;
  const [archetypes] = columns;
  if (archetypes.some((kind, row) => kind > (row < FIRST_PIECE ? 0 : archetypeStores.length))) {
    throw columnError(entityColumns[0].name, "names a kind of piece that this game does not have");
  }
  entityColumns.forEach(({ name, store }, index) => {
    const flag = flags.get(store);
    const mask =
      columns[entityColumns.findIndex((at) => at.store === masks && at.field === flag?.mask)];
    const isUsual = [false, ...archetypeStores.map((own) => !flag || own.includes(store))];
    const differs = (row: number): boolean => flag !== undefined && (mask[row] & flag.bit) !== 0;
    const stray = columns[index].findIndex(
      (value, row) => value !== 0 && isUsual[archetypes[row]] === differs(row),
    );
    if (stray >= 0) throw columnError(name, `has a value in row ${stray}, where no piece has one`);
  });
}

function checkIds(
  { registry }: World,
  { entityColumns: [archetypes, ids], nextId }: Snapshot,
): void {
  if (nextId < 1 || nextId > MAX_ID) {
    throw new InputError([{ path: ["nextId"], message: `It must be from 1 to ${MAX_ID}.` }]);
  }
  const used = ids.filter((_, row) => archetypes[row] > 0).sort();
  const misfit = used.find((id, index) => id >= nextId || id <= (used[index - 1] ?? 0));
  if (misfit === undefined) return;
  throw columnError(registry.entityColumns[1].name, `has the id ${misfit} twice, or out of range`);
}

function readColumn(json: SnapshotJson, ref: ColumnRef, rows: number): Column {
  const { name, store, field, isAdded } = ref;
  const values = json.columns[name];
  if (values === undefined && isAdded) return resized(store[field], rows).fill(0);
  if (values?.length !== rows) {
    throw columnError(name, `has ${values?.length ?? "no"} values, where ${rows} are needed`);
  }
  const column = resized(store[field], rows);
  column.set(values);
  const misfit = values.find((value, row) => column[row] !== value);
  if (misfit !== undefined) throw columnError(name, `cannot hold the value ${misfit}`);
  return column;
}

function columnError(name: string, fault: string): InputError {
  return new InputError([{ path: ["columns", name], message: `This column ${fault}.` }]);
}
