import type { Claim } from "../library/store.ts";
import { navigate, route } from "../router.ts";
import type { LocalSessionOptions } from "../session/local-session.ts";

/** What a local match begins from. */
export interface Opening extends Pick<LocalSessionOptions, "from" | "paused"> {
  readonly modeId: string;
  /** The autosave to go on writing to. */
  readonly claim?: Claim;
}

/** Leaves the present screen for a match on this one: a new match, or one from a save. */
export function startMatch(modeId: string, from: Opening["from"], { paused = false } = {}): void {
  openMatch({ modeId, from, paused });
}

export function openMatch(opening: Opening): void {
  const isInMatch = ["match", "play", "continue"].includes(route.peek().screen);
  navigate("/match", { replace: isInMatch, parcel: { opening } });
}
