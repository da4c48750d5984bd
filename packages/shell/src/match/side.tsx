import type { Seat } from "@salient/runtime";
import type { VNode } from "preact";
import type { ModeScreens } from "../mode-screens.ts";
import { SideBadge } from "../ui/index.ts";

export const SEAT_NAMES: Readonly<Record<Seat, string>> = {
  human: "Person",
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
};

/** A player's badge and name, as their game shows them. */
export function Side({
  screens,
  player,
}: {
  readonly screens: ModeScreens;
  readonly player: number;
}): VNode {
  return (
    <SideBadge player={player} colour={screens.playerColour?.(player)}>
      {screens.playerName(player)}
    </SideBadge>
  );
}
