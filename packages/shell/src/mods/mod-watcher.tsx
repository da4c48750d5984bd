import type { ComponentChildren } from "preact";
import { useAsync } from "../ui/index.ts";
import { hasModServer, loadServedMods } from "./served.ts";

/** Follows the mod files of `npm start` and `salient play`. Anywhere else it loads nothing. */
export function ModWatcher(): ComponentChildren {
  const state = useAsync(async () => {
    await loadServedMods();
    return hasModServer() ? import("./restart-offer.tsx") : null;
  });
  const RestartOffer = state.status === "ready" && state.value?.RestartOffer;
  return RestartOffer && <RestartOffer />;
}
