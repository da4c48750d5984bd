import type { Seat } from "@salient/runtime";
import type { VNode } from "preact";
import type { ModeScreens } from "./mode-screens.ts";
import { SideBadge } from "./ui/index.ts";

/** A level gets a capital. The name of somebody's own bot, such as `mine.mjs`, stays as it is. */
export function seatName(seat: Seat): string {
  if (seat === "human") return "Person";
  return /^[a-z]+$/.test(seat) ? seat[0].toUpperCase() + seat.slice(1) : seat;
}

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
