import type { MatchStatus, SeatStatus } from "@salient/runtime";
import type { ModeScreens } from "../mode-screens.ts";
import { seatName } from "../side.tsx";

/** Who is in a seat, as the viewer would put it. Empty for another person who gave no name. */
export function occupantOf({ kind, name }: SeatStatus, isViewer: boolean): string {
  if (kind !== "human") return `${seatName(kind)} bot`;
  if (isViewer) return name ? `You (${name})` : "You";
  return name ?? "";
}

/** What to call a player in a sentence: by their own name, or else by their side's. */
export function nameOf({ seats }: MatchStatus, player: number, screens: ModeScreens): string {
  return seats[player].name ?? screens.playerName(player);
}

/** Such as "Ann and Bob", of the seats that pass a test. */
export function namesOf(
  status: MatchStatus,
  screens: ModeScreens,
  isWanted: (seat: SeatStatus, player: number) => boolean,
): string {
  const players = [...status.seats.keys()].filter((each) => isWanted(status.seats[each], each));
  return new Intl.ListFormat("en-GB").format(players.map((each) => nameOf(status, each, screens)));
}
