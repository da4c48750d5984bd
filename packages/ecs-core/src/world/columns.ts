import type { Column } from "../typed-arrays.ts";

type ColumnType = new (length: number) => Column;

/** Names a component's fields, and the typed array that holds each. */
export type Layout = Readonly<Record<string, ColumnType>>;
export type Layouts = Readonly<Record<string, Layout>>;

export type Store<Of extends Layout = Layout> = {
  -readonly [Field in keyof Of]: InstanceType<Of[Field]>;
};
export type Stores<Of extends Layouts> = { readonly [Name in keyof Of]: Store<Of[Name]> };

/** Finds one column even after it was replaced by a longer one. */
export interface ColumnRef {
  readonly name: string;
  readonly store: Store;
  readonly field: string;
  /** Whether it came after the game's first release, and so counts only where it is not all zero. */
  readonly isAdded: boolean;
}

export function createStores<Of extends Layouts>(layouts: Of, length: number): Stores<Of> {
  const createStore = (layout: Layout): Store =>
    Object.fromEntries(Object.entries(layout).map(([field, Type]) => [field, new Type(length)]));
  const entries = Object.entries(layouts).map(([name, layout]) => [name, createStore(layout)]);
  return Object.fromEntries(entries);
}

export function listColumns(stores: Readonly<Record<string, Store>>, isAdded = false): ColumnRef[] {
  return Object.entries(stores).flatMap(([component, store]) =>
    Object.keys(store).map((field) => ({ name: `${component}.${field}`, store, field, isAdded })),
  );
}
