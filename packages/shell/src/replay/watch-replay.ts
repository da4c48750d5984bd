import type { Replay } from "@salient/runtime";
import { navigate } from "../router.ts";

/** Opens the replay viewer. With the id of the stored replay, a reload finds it again. */
export function watchReplay(replay: Replay, id = ""): void {
  navigate(`/replay/${id}`, { parcel: { replay } });
}
