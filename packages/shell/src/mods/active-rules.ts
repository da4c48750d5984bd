import type { JsonObject, Mode } from "@salient/ecs-core";
import { baseTables, requireRuleset, rulesetIds } from "@salient/runtime";
import { parseWith } from "../new-match/new-match.ts";
import { report } from "../report.ts";
import { library } from "./library.ts";
import { followedMods, loadServedMods } from "./served.ts";

export interface ActiveRules {
  readonly tables: JsonObject;
  /** The rule set under them, in a game that has any. */
  readonly ruleset?: string;
  /** The names of the mods in them. */
  readonly mods: readonly string[];
}

/**
 * The tables that a new match of this mode is played by. A mod that is broken, or for another rule
 * set, is set aside, and the player told.
 */
export async function activeRules(mode: Mode, asked?: string | null): Promise<ActiveRules> {
  const chosen = asked ? requireRuleset(mode, asked) : undefined;
  await loadServedMods();
  if (![...followedMods(), ...library.value].some(({ isOn }) => isOn)) {
    const ruleset = chosen ?? rulesetIds(mode).at(0);
    return { tables: parseWith(mode.schemas.tables, baseTables(mode, ruleset)), ruleset, mods: [] };
  }
  // Only those who use mods load the reader.
  const { applyStack, describeSetAside, modsOf, titleOf } = await import("./mod-stack.ts");
  const { tables, ruleset, used, problems } = applyStack(mode, modsOf(mode.id), chosen);
  for (const message of describeSetAside(problems)) report(message);
  return { tables, ruleset, mods: used.map(titleOf) };
}
