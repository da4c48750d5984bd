// Opponents for the built-in bots, written from the rules and `describe` alone, with the aim of
// beating them. They share no code with the bots.
import type { Bot } from "@salient/ecs-core";
import type { TerritoryTypes } from "../../../types.ts";
import { counter } from "./counter.ts";
import { gunPincer } from "./gun-pincer.ts";
import { landGrab } from "./land-grab.ts";
import { raiders } from "./raiders.ts";
import { rush } from "./rush.ts";
import { swarm } from "./swarm.ts";
import { tankLine } from "./tank-line.ts";
import { tankPincer } from "./tank-pincer.ts";
import { turtle } from "./turtle.ts";

export interface Opponent {
  readonly description: string;
  readonly bot: Bot<TerritoryTypes>;
}

export const opponents: Readonly<Record<string, Opponent>> = {
  rush: { description: "Opens with tanks, and drives them at the HQ.", bot: rush },
  "tank-line": { description: "Builds first, then pushes with screened tanks.", bot: tankLine },
  "land-grab": { description: "Races for territory, and arms only as it must.", bot: landGrab },
  turtle: { description: "Digs in with guns and bunkers, and calls strikes.", bot: turtle },
  raiders: { description: "Hunts builders and lone towers in small parties.", bot: raiders },
  counter: { description: "Recruits whatever beats the army that it sees.", bot: counter },
  swarm: { description: "Sends one crowd round the front, at the HQ.", bot: swarm },
  "tank-pincer": { description: "Sends screened tanks up both flanks.", bot: tankPincer },
  "gun-pincer": { description: "Creeps up both flanks with artillery.", bot: gunPincer },
};
