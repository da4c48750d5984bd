// Whatever is written can be read: the reader's own checks run on it before it is handed out.
import type { Match } from "@salient/ecs-core";
import type { RecordKind } from "../files/record-kind.ts";
import { messageOf } from "../message-of.ts";
import { loadedMode } from "../registry.ts";
import { checkNesting, checkRecordSize, refuse, seal } from "./envelope.ts";
import { modesByConfig, readContents } from "./read.ts";
import type { Replay, Save } from "./record.ts";

/** Throws an `InputError`, with the cause, if `readRecord` would refuse the text. */
export function writeSave(save: Save): string {
  return write("save", save, (text) => readBack("save", save, text));
}

/** Takes a save too, and writes the replay in it. It refuses as `writeSave` does. */
export function writeReplay({ mode, config, seats, turns, hashes }: Replay): string {
  const replay = { mode, config, seats, turns, hashes };
  return write("replay", replay, (text) => readBack("replay", replay, text));
}

/**
 * The quick way, for a record that has just been taken from a running match. The match has checked
 * its orders and made its hashes, which leaves the record's size and its position.
 */
export function writeLiveRecord(
  record: Replay | Save,
  { mode, world }: Pick<Match, "mode" | "world">,
): string {
  if (!("snapshot" in record)) return write("replay", record, () => {});
  return write("save", record, () => mode.checkPosition?.(world, record.snapshot));
}

function write(kind: RecordKind, record: Replay, check: (text: string) => void): string {
  try {
    checkNesting(record);
    const text = seal(kind, record);
    checkRecordSize(bytesOf(text));
    check(text);
    return text;
  } catch (error) {
    refuse(`The ${kind} cannot be written, as it would not open again. ${messageOf(error)}`);
  }
}

function readBack(kind: RecordKind, record: Replay, text: string): void {
  const mode = modesByConfig.get(record.config) ?? loadedMode(record.mode);
  if (mode) readContents(kind, mode, JSON.parse(text));
}

/** In UTF-8. `TextEncoder` is not on every engine. */
function bytesOf(text: string): number {
  const wide = text.replace(/\p{ASCII}+/gu, "");
  return text.length - wide.length + encodeURI(wide).length / "%XX".length;
}
