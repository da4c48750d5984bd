import { signal } from "@preact/signals";

/** An address such as `#/play/hex?seed=7`. All of it is in the hash, so any static host serves it. */
export interface Route {
  /** The first step of the path; empty for the main menu. */
  readonly screen: string;
  /** The steps after it. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** What the last screen handed over because no address can hold it. */
  readonly state?: unknown;
}

export function parseRoute(hash: string): Route {
  const [address, ...query] = hash.replace(/^#\/?/, "").split("?");
  const [screen = "", ...path] = address.split("/").filter(Boolean);
  return { screen, path, query: new URLSearchParams(query.join("?")) };
}

/** A new object for each visit, also to the same address. */
export const route = signal(currentRoute());

globalThis.addEventListener?.("hashchange", () => {
  route.value = currentRoute();
});

function currentRoute(): Route {
  return { ...parseRoute(globalThis.location?.hash ?? ""), state: globalThis.history?.state };
}

/** An address with those of the parameters that have a value. */
export function withQuery(
  path: string,
  parameters: Readonly<Record<string, string | number | undefined>>,
): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters))
    if (value !== undefined) query.set(name, String(value));
  return query.size > 0 ? `${path}?${query}` : path;
}

export interface NavigateOptions {
  /** Has Back skip the present address. */
  readonly replace?: boolean;
  /** Plain data for the next screen. The browser's history keeps it, for a reload and for Back. */
  readonly state?: unknown;
  /** The address alone can find the state again, so the history need not keep it. */
  readonly isStored?: boolean;
}

/** Opens an address such as `/setup/hex`. */
export function navigate(
  address: string,
  { replace, state, isStored }: NavigateOptions = {},
): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#${address}`);
  if (state !== undefined && !isStored) keepState(state);
  route.value = { ...parseRoute(location.hash), state };
}

/** Sets the `state` that the present screen gets after a reload, or on the way back to it. */
export function keepState(state: unknown): void {
  try {
    history.replaceState(state, "");
  } catch {
    // Browsers limit its size, and how often it is written. The screen itself works without it.
  }
}

/** Changes the address that a reload would open, and leaves the screen as it is. */
export function rewriteAddress(address: string): void {
  history.replaceState(null, "", `#${address}`);
}
