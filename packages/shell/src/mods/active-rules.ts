import type { JsonObject, Mode } from "@salient/ecs-core";
import { parseWith } from "../new-match/new-match.ts";
import { report } from "../report.ts";
import { library } from "./library.ts";
import { followedMods, loadServedMods } from "./served.ts";

export interface ActiveRules {
  readonly tables: JsonObject;
  /** The names of the mods in them. */
  readonly mods: readonly string[];
}

/** The tables that a new match of this mode is played by. A broken mod is set aside, and the player told. */
export async function activeRules(mode: Mode): Promise<ActiveRules> {
  await loadServedMods();
  if (![...followedMods(), ...library.value].some(({ isOn }) => isOn)) {
    return { tables: parseWith(mode.schemas.tables, mode.defaultTables), mods: [] };
  }
  // Only those who use mods load the reader.
  const { applyStack, describeSetAside, modsOf, titleOf } = await import("./mod-stack.ts");
  const { tables, used, problems } = applyStack(mode, modsOf(mode.id));
  for (const message of describeSetAside(problems)) report(message);
  return { tables, mods: used.map(titleOf) };
}
