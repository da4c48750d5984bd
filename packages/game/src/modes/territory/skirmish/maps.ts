// The skirmish maps: scenario files as the editor exports them.
import type { JsonObject } from "@salient/ecs-core";
import { setupSchema, type TerritorySetup } from "../schema/setup.ts";
import blackfen from "./maps/blackfen.json" with { type: "json" };
import crownLake from "./maps/crown-lake.json" with { type: "json" };
import marketCross from "./maps/market-cross.json" with { type: "json" };
import skerries from "./maps/skerries.json" with { type: "json" };
import theFront from "./maps/the-front.json" with { type: "json" };
import thePass from "./maps/the-pass.json" with { type: "json" };
import threeShires from "./maps/three-shires.json" with { type: "json" };
import twoBridges from "./maps/two-bridges.json" with { type: "json" };

export interface SkirmishMap {
  readonly name: string;
  readonly description: string;
  /** It names no rule set, and so plays under either. */
  readonly setup: TerritorySetup;
  readonly file: JsonObject;
}

export const SKIRMISH_MAPS: readonly SkirmishMap[] = [
  twoBridges,
  thePass,
  crownLake,
  blackfen,
  skerries,
  threeShires,
  marketCross,
  theFront,
].map((file) => {
  const { name, description, ruleset: _ruleset, ...setup } = file;
  return { name, description, setup: setupSchema.parse(setup), file };
});

export function skirmishMapOf({ map }: TerritorySetup): SkirmishMap | undefined {
  return SKIRMISH_MAPS.find(({ setup }) => `${setup.map}` === `${map}`);
}
