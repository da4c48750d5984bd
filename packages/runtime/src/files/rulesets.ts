import { InputError, isJsonObject, type Json, type JsonObject, type Mode } from "@salient/ecs-core";
import { mergePatch, patchBetween } from "./merge-patch.ts";
import { memberOf } from "./shape/shape.ts";
import { foldChoice, listWords, quote, suggestion } from "./spelling.ts";

/** The first is the rule set of whatever names none. A game may have none at all. */
export function rulesetIds(mode: Mode): string[] {
  return Object.keys(mode.rulesets ?? {});
}

/** The id of the rule set that is called this, in any letter case. */
export function findRuleset(mode: Mode, name: Json | undefined): string | undefined {
  if (typeof name !== "string") return undefined;
  return rulesetIds(mode).find((id) => foldChoice(id) === foldChoice(name));
}

/** Like `findRuleset`, but throws an `InputError` that lists the rule sets that there are. */
export function requireRuleset(mode: Mode, name: string): string {
  const id = findRuleset(mode, name);
  if (id !== undefined) return id;
  const ids = rulesetIds(mode);
  const message =
    ids.length === 0
      ? `Found ${quote(name)}, but ${mode.name} has no rule sets.`
      : `Found ${quote(name)}, but it must be ${listWords(ids.map(quote), "or")}.${suggestion(name, ids)}`;
  throw new InputError([{ path: ["ruleset"], message }]);
}

/** The tables that mods patch under a rule set, not yet validated. */
export function baseTables(mode: Mode, ruleset?: string): JsonObject {
  if (ruleset === undefined) return mode.defaultTables;
  return mergePatch(mode.defaultTables, mode.rulesets?.[requireRuleset(mode, ruleset)].patch ?? {});
}

export interface PlayedRules {
  /** Absent in a game without rule sets. */
  readonly ruleset?: string;
  readonly isModded: boolean;
}

/** The rule set from which these tables differ least. A match keeps its tables, and not their source. */
export function rulesOf(mode: Mode, tables: JsonObject): PlayedRules {
  const ids = mode.rulesets ? rulesetIds(mode) : [undefined];
  const distances = ids.map((id) =>
    countChanges(mode.schemas.tables.parse(baseTables(mode, id)), tables),
  );
  const least = Math.min(...distances);
  return { ruleset: ids[distances.indexOf(least)], isModded: least > 0 };
}

/** A row that is added or removed is one change. */
function countChanges(before: Json | undefined, after: Json | undefined): number {
  if (!isJsonObject(before) || !isJsonObject(after))
    return patchBetween(before, after) === undefined ? 0 : 1;
  return Object.keys({ ...before, ...after }).reduce(
    (sum, key) => sum + countChanges(memberOf(before, key), memberOf(after, key)),
    0,
  );
}
