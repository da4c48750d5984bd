import type { ModeScreens } from "@salient/shell";
import type { CampaignTypes } from "../rules/world.ts";
import { HowToPlay } from "./how-to-play.tsx";
import { Play } from "./play.tsx";
import { Setup } from "./setup.tsx";
import { explainOutcome, playerName } from "./words.ts";

export const screens: ModeScreens<CampaignTypes> = {
  Setup,
  Play,
  HowToPlay,
  playerName,
  roundStanding: Math.floor,
  explainOutcome,
};
