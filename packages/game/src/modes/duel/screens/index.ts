import { opponentOf } from "@salient/runtime/kit";
import type { ModeScreens } from "@salient/shell";
import { creatureOf, creatureRow, type DuelTypes, type DuelWorld } from "../rules/world.ts";
import { HowToPlay } from "./how-to-play.tsx";
import { Play } from "./play.tsx";
import { Setup } from "./setup.tsx";
import { playerName } from "./words.ts";

function explainOutcome(world: DuelWorld): string {
  const winner = world.outcome?.winner ?? null;
  if (winner === null) return `Neither creature had fallen after ${world.turnsPlayed} turns.`;
  const { name, skill } = creatureRow(world, creatureOf(world, winner));
  const loser = creatureRow(world, creatureOf(world, opponentOf(winner)));
  return `${name} knocked ${loser.name} out with ${skill.name}.`;
}

export const screens: ModeScreens<DuelTypes> = {
  Setup,
  Play,
  HowToPlay,
  playerName,
  explainOutcome,
  explainTimeout: (events) =>
    events.some(({ type }) => type === "picked") ? "A creature was picked for you." : undefined,
};
