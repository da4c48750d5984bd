import { FlowField } from "../../grid/flow-field.ts";
import { createGround } from "../../grid/ground.ts";
import type { GeneratedMap, MapPlan } from "./draft.ts";

/**
 * How much the players' lots differ, in the walk to their neighbours, the walk to their nearest
 * sites and the land that they reach first. It is 0 on a map with an exact symmetry.
 */
export function unevenness(plan: MapPlan, { terrain, homes, sites }: GeneratedMap): number {
  const costs = terrain.map((kind) => plan.terrainTypes[kind].moveCost);
  const ground = createGround(plan.grid, costs);
  const fields = homes.map((home) => new FlowField(ground).aimAt(home, [home], null));
  const land = homes.map(() => 0);
  for (const [tile, kind] of terrain.entries()) {
    if (costs[tile] === 0) continue;
    const walks = fields.map((field) => field.costFrom(tile));
    const first = walks.indexOf(Math.min(...walks));
    if (walks.lastIndexOf(walks[first]) === first)
      land[first] += plan.terrainTypes[kind].buildable ? 2 : 1;
  }
  const toSites = fields.map((field) =>
    sites
      .flat()
      .map((site) => field.costFrom(site))
      .sort((a, b) => a - b)
      .slice(0, sites.length)
      .reduce((sum, walk) => sum + walk, 0),
  );
  const toNext = fields.map((field, player) => field.costFrom(homes[(player + 1) % homes.length]));
  return spread(land) + spread(toSites) + spread(toNext);
}

function spread(values: readonly number[]): number {
  return (Math.max(...values) - Math.min(...values)) / Math.max(1, ...values);
}
