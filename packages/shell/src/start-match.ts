import { navigate, type Route, route } from "./router.ts";
import type { LocalSessionOptions } from "./session/local-session.ts";
import type { Claim } from "./storage/store.ts";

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

/** `id` names the stored save that the opening was read from. */
export function openMatch(opening: Opening, id?: string): void {
  const replace = ["match", "play", "continue"].includes(route.peek().screen);
  navigate(id ? `/match/${id}` : "/match", { replace, state: { opening }, isStored: Boolean(id) });
}

export function handedOpening({ state }: Route): Opening | undefined {
  return (state as { opening?: Opening } | null)?.opening;
}
