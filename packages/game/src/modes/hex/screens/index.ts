import { counted } from "@salient/runtime/kit";
import type { ModeScreens } from "@salient/shell";
import { standings } from "../describe.ts";
import type { HexTypes, HexWorld } from "../rules/world.ts";
import { HowToPlay } from "./how-to-play.tsx";
import { Play } from "./play.tsx";
import { Setup } from "./setup/setup.tsx";
import { LIVERIES } from "./sides.ts";

function explainOutcome(world: HexWorld): string {
  const winner = world.outcome?.winner ?? null;
  if (winner === null) return `Both armies still stood after ${world.turnsPlayed} turns.`;
  const { units } = standings(world)[winner];
  const survivors = counted(units, "unit");
  return `${LIVERIES[winner].name} removed the last enemy, and has ${survivors} left.`;
}

export const screens: ModeScreens<HexTypes> = {
  Setup,
  Play,
  HowToPlay,
  playerName: (player) => LIVERIES[player].name,
  playerColour: (player) => LIVERIES[player].colour,
  explainOutcome,
};
