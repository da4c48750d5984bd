import {
  type Battlefield,
  type BattleOrder,
  type Extended,
  extendWorld,
  type GameEvent,
  type JsonObject,
  type Layouts,
  type Mode,
  type Refusal,
  type System,
  type WorldExtension,
} from "@salient/ecs-core";
import { mergePatch } from "@salient/runtime/kit";
import * as z from "zod";
import { checkPosition } from "./check-position.ts";
import { SYSTEMS, territoryMode } from "./mode.ts";
import { orderSchemaWith } from "./schema/order.ts";
import type { ExtraKeys } from "./schema/rows.ts";
import type { TerritorySetup } from "./schema/setup.ts";
import { type TerritoryTables, tablesSchemaWith } from "./schema/tables.ts";

type Shape = z.ZodRawShape;
type Nothing = Record<never, never>;
type Parsed<Of> = Of extends Shape ? z.output<z.ZodObject<Of>> : unknown;
type OrderShapes = Readonly<Record<string, Shape>>;

type VariantTables<Keys extends ExtraKeys> = TerritoryTables & {
  readonly [Table in keyof Keys]: Table extends "rules"
    ? Parsed<Keys[Table]>
    : Record<string, Parsed<Keys[Table]>>;
};

type VariantOrder<Orders extends OrderShapes> = {
  [Name in keyof Orders & string]: { readonly order: Name } & Parsed<Orders[Name]> & JsonObject;
}[keyof Orders & string];

/** A battlefield with a variant's components and state, and its tables. It takes any event. */
export type VariantWorld<
  Components extends Layouts = Nothing,
  State extends Shape = Nothing,
  Keys extends ExtraKeys = Nothing,
> = Extended<Battlefield, Components, Parsed<State> & JsonObject> & {
  readonly tables: VariantTables<Keys>;
  events: (GameEvent & JsonObject)[] | null;
};

type Placements<World extends Battlefield> = Partial<
  Record<keyof typeof SYSTEMS, readonly System<World>[]>
>;

export interface TerritoryVariant<
  Components extends Layouts,
  Tiles extends Layouts,
  State extends Shape,
  Keys extends ExtraKeys,
  Orders extends OrderShapes,
  World extends Battlefield = VariantWorld<Components & Tiles, State, Keys>,
> extends Omit<WorldExtension<Components, Tiles, never>, "state"> {
  readonly id: string;
  readonly name: string;
  /** New keys of `world.state`, as schemas. Each one's default is its value at the start. */
  readonly state?: State;
  /** New keys for the rows of a table, or for `rules`, as schemas. */
  readonly keys?: Keys;
  /** A mod of Territory's tables, which makes the variant's own. */
  readonly tables?: JsonObject;
  /** The fields of each new order, as schemas, by its name. */
  readonly orders?: Orders;
  /** Takes one of the new orders, or refuses it and changes nothing. */
  applyOrder?(
    world: NoInfer<World>,
    player: number,
    order: NoInfer<VariantOrder<Orders>>,
  ): Refusal | null;
  /** Systems to run before, and after, Territory's own. */
  readonly before?: NoInfer<Placements<World>>;
  readonly after?: NoInfer<Placements<World>>;
}

export interface VariantTypes<
  World extends Battlefield,
  Tables extends TerritoryTables,
  Orders extends OrderShapes,
> {
  readonly tables: Tables;
  readonly setup: TerritorySetup;
  readonly order: BattleOrder | VariantOrder<Orders>;
  readonly world: World;
}

/** Territory with additions, which are saved, hashed, modded and validated as its own parts are. */
export function territoryVariant<
  Components extends Layouts = Nothing,
  Tiles extends Layouts = Nothing,
  State extends Shape = Nothing,
  Keys extends ExtraKeys = Nothing,
  Orders extends OrderShapes = Nothing,
>(
  variant: TerritoryVariant<Components, Tiles, State, Keys, Orders>,
): Mode<VariantTypes<VariantWorld<Components & Tiles, State, Keys>, VariantTables<Keys>, Orders>> {
  type World = VariantWorld<Components & Tiles, State, Keys>;
  const {
    id,
    name,
    state = {},
    keys = {},
    tables = {},
    orders = {},
    before = {},
    after = {},
  } = variant;
  const strange = Object.keys({ ...before, ...after }).find((key) => !Object.hasOwn(SYSTEMS, key));
  if (strange !== undefined) {
    throw new Error(
      `Territory has no system "${strange}". It has ${Object.keys(SYSTEMS).join(", ")}.`,
    );
  }
  const mode: typeof territoryMode = {
    ...territoryMode,
    id,
    name,
    defaultTables: mergePatch(territoryMode.defaultTables, tables) as JsonObject,
    schemas: {
      ...territoryMode.schemas,
      tables: tablesSchemaWith(keys),
      order: orderSchemaWith(orders),
    },
    createWorld(config) {
      const extension = { ...variant, state: z.object(state).parse({}) };
      const world = extendWorld(territoryMode.createWorld(config), extension);
      return Object.assign(world, { tables: config.tables });
    },
    checkPosition: (start, position) => checkPosition(start, position, state),
    applyOrder: (world, player, order) =>
      variant.applyOrder && Object.hasOwn(orders, order.order)
        ? variant.applyOrder(world as World, player, order as VariantOrder<Orders>)
        : territoryMode.applyOrder(world, player, order),
    systems: Object.entries(SYSTEMS).flatMap(([key, system]) => {
      const at = (placements: Placements<World>): readonly System<Battlefield>[] =>
        placements[key as keyof typeof SYSTEMS] ?? [];
      return [...at(before), system, ...at(after)];
    }),
  };
  // The schemas and `createWorld` above are what make these types true.
  return mode as unknown as Mode<VariantTypes<World, VariantTables<Keys>, Orders>>;
}
