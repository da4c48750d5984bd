import type { Mode } from "@salient/ecs-core";
import { BOTS } from "./bots/levels.ts";
import { campaignStandings, describeCampaign } from "./describe.ts";
import { applyOrder } from "./rules/actions.ts";
import { checkPosition } from "./rules/check-position.ts";
import { createCampaign } from "./rules/setup.ts";
import { TURN } from "./rules/systems.ts";
import type { CampaignTypes, CampaignWorld } from "./rules/world.ts";
import { orderSchema, setupSchema, tablesSchema } from "./schema.ts";
import defaultTables from "./tables.json" with { type: "json" };

export const campaignMode: Mode<CampaignTypes> = {
  id: "campaign",
  name: "Campaign",
  turns: "alternating",
  defaultTables,
  schemas: { tables: tablesSchema, setup: setupSchema, order: orderSchema },
  createWorld: createCampaign,
  checkPosition,
  activePlayers: (world: CampaignWorld): number[] => [world.state.toMove],
  applyOrder,
  systems: TURN,
  describe: describeCampaign,
  standings: campaignStandings,
  bots: BOTS,
};
