import { navigate, type Route, route } from "./router.ts";
import type { LocalSessionOptions, NewMatch } from "./session/local-session.ts";
import type { Claim } from "./storage/store.ts";

/** What a local match begins from. */
export interface Opening extends Pick<LocalSessionOptions, "from" | "paused"> {
  readonly modeId: string;
  /** The autosave to go on writing to. */
  readonly claim?: Claim;
  /** Makes it a trial, such as an editor's: it offers the way back, and is not autosaved. */
  readonly back?: { readonly label: string; readonly address: string };
}

/** A match that is set up already, but for who plays it. */
export interface Offer {
  readonly title: string;
  readonly match: NewMatch;
  /** The names of the mods in its tables. */
  readonly mods: readonly string[];
}

/** Leaves the present screen for a match on this one: a new match, or one from a save. */
export function startMatch(
  modeId: string,
  from: Opening["from"],
  { paused = false, back }: Pick<Opening, "paused" | "back"> = {},
): void {
  openMatch({ modeId, from, paused, back });
}

/** Leaves the present screen for the form that puts this match on the server. */
export function hostMatch(modeId: string, offer: Offer): void {
  navigate(`/host/${modeId}`, { state: { offer } });
}

export function handedOffer({ state }: Route): Offer | undefined {
  return (state as { offer?: Offer } | null)?.offer;
}

/** `id` names the stored save that the opening was read from. */
export function openMatch(opening: Opening, id?: string): void {
  const replace = ["match", "play", "continue"].includes(route.peek().screen);
  navigate(id ? `/match/${id}` : "/match", { replace, state: { opening }, isStored: Boolean(id) });
}

export function handedOpening({ state }: Route): Opening | undefined {
  return (state as { opening?: Opening } | null)?.opening;
}
