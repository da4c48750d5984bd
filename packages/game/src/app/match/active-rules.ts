import type { JsonObject, Mode } from "@salient/ecs-core";
import { parseWith } from "./new-match.ts";

export interface ActiveRules {
  readonly tables: JsonObject;
  /** The names of the mods in them. */
  readonly mods: readonly string[];
}

/** The tables that a new match of this mode is played by. */
export async function activeRules(mode: Mode): Promise<ActiveRules> {
  return { tables: parseWith(mode.schemas.tables, mode.defaultTables), mods: [] };
}
