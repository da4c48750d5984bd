import { navigate } from "../router.ts";
import type { LocalSessionOptions } from "../session/local-session.ts";

/** What a local match begins from. */
export interface Opening extends Pick<LocalSessionOptions, "from" | "paused"> {
  readonly modeId: string;
}

let waiting: Opening | undefined;

/** Leaves the present screen for a match on this one: a new match, or one from a save. */
export function startMatch(modeId: string, from: Opening["from"], { paused = false } = {}): void {
  waiting = { modeId, from, paused };
  navigate("/match", { replace: /^#\/(match|play)\b/.test(location.hash) });
}

/** What `startMatch` has left for the match screen. */
export function takeOpening(): Opening | undefined {
  const opening = waiting;
  waiting = undefined;
  return opening;
}
