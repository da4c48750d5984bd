import { SERVED_SCENARIO } from "@salient/runtime";
import type { ComponentChildren } from "preact";
import { useAsync } from "../ui/index.ts";

/** Follows the scenario of `salient play FILE`. Anywhere else it loads nothing. */
export function ScenarioWatcher(): ComponentChildren {
  const state = useAsync(async () =>
    document.querySelector(`meta[name="${SERVED_SCENARIO.meta}"]`)
      ? import("./reloader.tsx")
      : null,
  );
  const Reloader = state.status === "ready" && state.value?.Reloader;
  return Reloader && <Reloader />;
}
