import type { Battlefield, BattleOrder } from "@salient/ecs-core";
import type { TerritorySetup } from "./schema/setup.ts";
import type { TerritoryTables } from "./schema/tables.ts";

export interface TerritoryTypes {
  readonly tables: TerritoryTables;
  readonly setup: TerritorySetup;
  readonly order: BattleOrder;
  readonly world: Battlefield;
}
