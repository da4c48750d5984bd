import { type ModeScreens, onDemand } from "@salient/shell";
import { TURN_MS } from "../pace.ts";
import type { TerritoryTypes } from "../types.ts";
import { explainOutcome } from "./explain-outcome.ts";
import { explainMissionOutcome } from "./missions/mission-words.ts";
import { debrief } from "./missions/on-demand.tsx";
import { Play } from "./play.tsx";
import { playerName } from "./words.ts";

export const screens: ModeScreens<TerritoryTypes> = {
  turnMs: TURN_MS,
  Setup: onDemand(async () => (await import("./setup.tsx")).Setup),
  Play,
  HowToPlay: onDemand(async () => (await import("./help/how-to-play.tsx")).HowToPlay),
  playerName,
  explainOutcome: (world) => explainMissionOutcome(world) ?? explainOutcome(world),
  debrief,
};
