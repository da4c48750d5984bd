import { withChecks } from "@salient/runtime/kit";
import type * as z from "zod";
import { type ExtraKeys, type TerritoryTables, tablesShape } from "./rows.ts";
import { tableProblems } from "./table-checks.ts";

export { styleRows, terrainRows } from "./extra-rows.ts";
export { HQ_ID, openGroundOf, type TerritoryTables } from "./rows.ts";

export function tablesSchemaWith(extra: ExtraKeys): z.ZodType<TerritoryTables> {
  return withChecks(tablesShape(extra), tableProblems);
}

export const tablesSchema = tablesSchemaWith({});
