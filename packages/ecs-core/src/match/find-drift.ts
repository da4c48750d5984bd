import { formatPath } from "../input-error.ts";
import { canonicalJson, isJsonObject } from "../json.ts";
import type { Column } from "../typed-arrays.ts";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "../world/snapshot.ts";
import { type SnapshotJson, snapshotFromJson, snapshotToJson } from "../world/snapshot-json.ts";
import { currentTurn, type World } from "../world/world.ts";
import type { MatchConfig, Mode, ModeTypes } from "./mode.ts";
import { systemNames } from "./time-systems.ts";
import { resolveTurn, type Turn } from "./turn.ts";

/** The first place where a match and its restored twin differ. */
export interface Drift {
  readonly turn: number;
  /** A system's name; or `orders`, which includes the restore. */
  readonly system: string;
  /** The id of the entity, if the field is one of an entity's. */
  readonly entity?: number;
  readonly tile?: number;
  /** Such as `Health.hp`, `state.players[0].gold` or `random[0]`. */
  readonly field: string;
  readonly value: unknown;
  readonly twinValue: unknown;
}

type Difference = Omit<Drift, "turn" | "system">;

/**
 * Plays the turns, such as a match's `history`, and plays each again in a new world that was
 * restored from JSON, and records events. They differ if a system keeps state outside the world,
 * rolls other dice, or changes something inside `world.events?.push(...)`.
 */
export function findDrift<Types extends ModeTypes>(
  mode: Mode<Types>,
  config: MatchConfig<Types>,
  turns: readonly Turn<Types>[],
): Drift | null {
  const steps = ["orders", ...systemNames(mode)];
  const world = mode.createWorld(config);
  for (const orders of turns) {
    if (world.outcome) break;
    const turn = currentTurn(world);
    const twin = mode.createWorld(config);
    const saved: SnapshotJson = JSON.parse(JSON.stringify(snapshotToJson(world)));
    restoreSnapshot(twin, snapshotFromJson(twin, saved));
    const [own, twins] = [world, twin].map((each) =>
      snapshotsOfTurn(mode, each, orders, each === twin),
    );
    for (const [step, system] of steps.entries()) {
      const difference = compare(world, own[step], twins[step]);
      if (difference) return { turn, system, ...difference };
    }
  }
  return null;
}

/** One after the orders, and one after each system. */
function snapshotsOfTurn<Types extends ModeTypes>(
  mode: Mode<Types>,
  world: Types["world"],
  turn: Turn<Types>,
  events: boolean,
): Snapshot[] {
  const snapshots: Snapshot[] = [];
  const record = (): void => void snapshots.push(takeSnapshot(world));
  resolveTurn(
    { ...mode, systems: [record, ...mode.systems.flatMap((system) => [system, record])] },
    world,
    turn,
    { events },
  );
  // A turn that ends before its systems has only its end to compare.
  while (snapshots.length <= mode.systems.length) record();
  return snapshots;
}

function compare({ registry }: World, own: Snapshot, twin: Snapshot): Difference | null {
  const { entityColumns, tileColumns, ...rest } = own;
  const ids = (row: number): number => entityColumns[1][row] || twin.entityColumns[1][row];
  for (const [index, { name }] of registry.entityColumns.entries()) {
    const found = compareColumns(entityColumns[index], twin.entityColumns[index]);
    if (found) return { entity: ids(found.row), field: name, ...found.values };
  }
  for (const [index, { name }] of registry.tileColumns.entries()) {
    const found = compareColumns(tileColumns[index], twin.tileColumns[index]);
    if (found) return { tile: found.row, field: name, ...found.values };
  }
  return compareJson([], rest, { ...twin, entityColumns: undefined, tileColumns: undefined });
}

function compareColumns(
  own: Column,
  twin: Column,
): { row: number; values: Pick<Drift, "value" | "twinValue"> } | null {
  for (let row = 0; row < Math.max(own.length, twin.length); row++) {
    const [value, twinValue] = [own[row] ?? 0, twin[row] ?? 0];
    if (value !== twinValue) return { row, values: { value, twinValue } };
  }
  return null;
}

function compareJson(
  path: readonly (string | number)[],
  value: unknown,
  twinValue: unknown,
): Difference | null {
  if (canonicalJson(value) === canonicalJson(twinValue)) return null;
  const here = { field: formatPath(path), value, twinValue };
  const isList = Array.isArray(value) && Array.isArray(twinValue);
  if (!isList && !(isJsonObject(value) && isJsonObject(twinValue))) return here;
  const [own, twin] = [value, twinValue] as Record<string, unknown>[];
  for (const key of Object.keys({ ...own, ...twin })) {
    const difference = compareJson([...path, isList ? Number(key) : key], own[key], twin[key]);
    if (difference) return difference;
  }
  return here;
}
