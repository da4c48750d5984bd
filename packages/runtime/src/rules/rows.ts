import type { Problem } from "@salient/ecs-core";

type Rows = Readonly<Record<string, unknown>>;

/** A table's ids in an order that does not depend on how its JSON was written. */
export function sortedIds(rows: Rows): string[] {
  return Object.keys(rows).sort();
}

export function hasRows(rows: Rows): boolean {
  return Object.keys(rows).length > 0;
}

/** Why `id` names no row, or `null` if it names one. `kind` is a row's name, such as "creature". */
export function missingRow(rows: Rows, id: string, kind: string): string | null {
  return Object.hasOwn(rows, id) ? null : noSuchRow(Object.keys(rows), id, kind);
}

export function noSuchRow(known: readonly string[], id: string, kind: string): string {
  return `There is no ${kind} "${id}". The tables have: ${known.toSorted().join(", ") || "none"}.`;
}

/** A list with the problem, or an empty one if there is no message. */
export function problemAt(path: Problem["path"], message: string | null): Problem[] {
  return message === null ? [] : [{ path, message }];
}

export type WithId<Row> = Row & { readonly id: string };

/** A table as a list, so that a column can refer to a row by its index. */
export function listRows<Row>(rows: Readonly<Record<string, Row>>): WithId<Row>[] {
  return sortedIds(rows).map((id) => ({ id, ...rows[id] }));
}

/** The index of a row in such a list, or -1. */
export function rowIndex(rows: readonly { readonly id: string }[], id: string): number {
  return rows.findIndex((row) => row.id === id);
}
