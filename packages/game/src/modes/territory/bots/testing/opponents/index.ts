// Opponents for the built-in bots, written from the rules and `describe` alone, with the aim of
// beating them. They share no code with the bots.
import type { Bot } from "@salient/ecs-core";
import type { TerritoryTypes } from "../../../types.ts";
import { rush } from "./rush.ts";
import { swarm } from "./swarm.ts";
import { tankLine } from "./tank-line.ts";

export interface Opponent {
  readonly description: string;
  readonly bot: Bot<TerritoryTypes>;
}

export const opponents: Readonly<Record<string, Opponent>> = {
  rush: { description: "Spends its first gold on tanks, and drives them at the HQ.", bot: rush },
  "tank-line": {
    description: "Builds first, then masses tanks at forward barracks.",
    bot: tankLine,
  },
  swarm: { description: "Floods the map with infantry.", bot: swarm },
};
