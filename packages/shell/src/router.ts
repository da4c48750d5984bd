import { signal } from "@preact/signals";
import type { Replay } from "@salient/runtime";
import type { Opening } from "./match/start-match.ts";

/** What one screen hands to the next because no address can hold it. A reload loses it. */
interface Parcel {
  readonly opening?: Opening;
  readonly replay?: Replay;
}

/** An address such as `#/play/hex?seed=7`. All of it is in the hash, so any static host serves it. */
export interface Route {
  /** The first step of the path; empty for the main menu. */
  readonly screen: string;
  /** The steps after it. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  readonly parcel?: Parcel;
}

export function parseRoute(hash: string): Route {
  const [address, ...query] = hash.replace(/^#\/?/, "").split("?");
  const [screen = "", ...path] = address.split("/").filter(Boolean);
  return { screen, path, query: new URLSearchParams(query.join("?")) };
}

/** A new object for each visit, also to the same address. */
export const route = signal(parseRoute(globalThis.location?.hash ?? ""));

globalThis.addEventListener?.("hashchange", () => {
  route.value = parseRoute(location.hash);
});

/** Opens an address such as `/setup/hex`. With `replace`, Back skips the present one. */
export function navigate(
  address: string,
  { replace, parcel }: { replace?: boolean; parcel?: Parcel } = {},
): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#${address}`);
  route.value = { ...parseRoute(location.hash), parcel };
}

/** Changes the address that a reload would open, and leaves the screen as it is. */
export function rewriteAddress(address: string): void {
  history.replaceState(null, "", `#${address}`);
}
