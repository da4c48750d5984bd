import type { ModeScreens } from "@salient/shell";
import { TURN_MS } from "../pace.ts";
import type { TerritoryTypes } from "../types.ts";
import { explainOutcome } from "./explain-outcome.ts";
import { HowToPlay } from "./help/how-to-play.tsx";
import { Play } from "./play.tsx";
import { Setup } from "./setup.tsx";
import { playerName } from "./words.ts";

export const screens: ModeScreens<TerritoryTypes> = {
  turnMs: TURN_MS,
  Setup,
  Play,
  HowToPlay,
  playerName,
  explainOutcome,
};
