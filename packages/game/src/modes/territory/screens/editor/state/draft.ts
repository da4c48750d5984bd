import { ScenarioText } from "@salient/shell";
import { asMapFile, type MapFile } from "../../../editor/map-file.ts";
import { withMapDrawn } from "../../../editor/position.ts";
import { territoryMode } from "../../../mode.ts";
import type { TerritoryTypes } from "../../../types.ts";

/** A scenario that the board can draw. */
export type Draft = ScenarioText<TerritoryTypes> & { readonly value: MapFile };

/** Throws if the file cannot be drawn. One without a map gets the map that its seed makes. */
export function openDraft(content: string | Uint8Array, name = "scenario.json"): Draft {
  const scenario = new ScenarioText(territoryMode, { name, content });
  if (scenario.value.map !== undefined) return asDraft(scenario);
  const { match, problems } = scenario.check();
  if (match) return asDraft(scenario.with(withMapDrawn(scenario.value, match.config.tables)));
  throw new Error(problems.map(({ line, message }) => `${name}:${line}: ${message}`).join("\n"));
}

export function asDraft(scenario: ScenarioText<TerritoryTypes>): Draft {
  asMapFile(scenario.value);
  return scenario as Draft;
}
