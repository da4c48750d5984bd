import { report, startMatch, storedSignal } from "@salient/shell";
import { territoryMode } from "../../mode.ts";
import { type Chapter, configOf } from "../../river-war/chapters.ts";
import { type Progress, readProgress } from "../../river-war/progress.ts";

export const PAGE = "/river-war";

export const progress = storedSignal<Progress>(
  "river-war",
  (stored) => readProgress(stored) ?? {},
  () => report("This browser cannot keep your medals. Export them before you leave."),
);

export function play(chapter: Chapter): void {
  startMatch(territoryMode.id, { config: configOf(chapter), seats: chapter.file.seats });
}
