import type { Replay } from "@salient/runtime";
import { navigate, type Route } from "./router.ts";

/** Opens the replay viewer. `id` names the stored replay, if there is one. */
export function watchReplay(replay: Replay, id = ""): void {
  navigate(`/replay/${id}`, { state: { replay }, isStored: id !== "" });
}

export function handedReplay({ state }: Route): Replay | undefined {
  return (state as { replay?: Replay } | null)?.replay;
}
