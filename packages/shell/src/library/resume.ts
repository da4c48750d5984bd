import { messageOf } from "@salient/runtime";
import type { Opening } from "../start-match.ts";
import { openRecord } from "../storage/records.ts";
import { listEntries } from "../storage/store.ts";
import { toast } from "../ui/index.ts";

/** The opening that goes on with a stored save. The player is told of any fall-back. */
export async function resume(id: string): Promise<Opening> {
  const { entry, loaded, damage } = await openRecord(id);
  if (loaded.kind !== "save") throw new Error("That is a replay, not a save.");
  const { mode, record } = loaded;
  if (damage) {
    const turn = record.turns.length + 1;
    toast(`${damage} Going on from the last good copy, at turn ${turn}.`, "error");
  }
  const claim = entry.kind === "autosave" ? entry : undefined;
  return { modeId: mode.id, from: record, paused: true, claim };
}

/** Goes on with the match that was played last or, if it cannot be read, with the one before. */
export async function resumeLatest(): Promise<Opening> {
  let damage: string | undefined;
  for (const { id } of await listEntries("autosave", "save")) {
    try {
      const opening = await resume(id);
      if (damage) toast(`${damage} Going on from the last good save instead.`, "error");
      return opening;
    } catch (error) {
      damage ??= messageOf(error);
    }
  }
  throw new Error(damage ?? "There is no match to continue.");
}
