export type WithId<Row> = Row & { readonly id: string };

/** A table as a list, so that a column can refer to a row by its index. */
export function listRows<Row>(table: Readonly<Record<string, Row>>): WithId<Row>[] {
  return Object.entries(table).map(([id, row]) => ({ id, ...row }));
}
