import type { MatchConfig } from "@salient/ecs-core";
import { mergePatch } from "@salient/runtime/kit";
import { territoryMode as mode } from "../../mode.ts";
import { rulesets } from "../../rulesets/index.ts";
import type { TerritoryTypes } from "../../types.ts";
import setup from "./setup.json" with { type: "json" };

export const RULESET = "combined-arms";

/** No mod applies, and there is no domination: a slow reader's builders would win by it. */
export function tutorialConfig(): MatchConfig<TerritoryTypes> {
  const tables = mergePatch(mergePatch(mode.defaultTables, rulesets[RULESET].patch), {
    rules: { domination: null },
  });
  return {
    tables: mode.schemas.tables.parse(tables),
    setup: mode.schemas.setup.parse(setup),
    seed: 1,
  };
}
