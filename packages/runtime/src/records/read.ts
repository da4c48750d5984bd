import { InputError, type JsonObject, type MatchConfig, type Mode } from "@salient/ecs-core";
import type { ZodType } from "zod";
import type { RecordKind } from "../files/record-kind.ts";
import { validate } from "../files/shape/validate.ts";
import { messageOf } from "../message-of.ts";
import { loadMode } from "../registry.ts";
import { refuse, unseal } from "./envelope.ts";
import type { Replay, Save } from "./record.ts";
import { restoreMatch } from "./restore.ts";
import { recordSchemas } from "./schemas.ts";

/** A save holds its replay, so either kind can be watched and verified. */
export type LoadedRecord =
  | { readonly kind: "save"; readonly mode: Mode; readonly record: Save }
  | { readonly kind: "replay"; readonly mode: Mode; readonly record: Replay };

/** The mode of each record that was read or recorded here, for when it comes to be written. */
export const modesByConfig = new WeakMap<MatchConfig, Mode>();

/**
 * Reads a save or a replay, or throws an `InputError` that gives the cause. A replay's turns are
 * checked for their form alone: `verifyReplay` plays them.
 */
export async function readRecord(
  text: string,
  findMode: (id: string) => Mode | Promise<Mode> = loadMode,
): Promise<LoadedRecord> {
  const { kind, contents } = unseal(text);
  try {
    if (typeof contents.mode !== "string") refuse("It does not name its game.");
    const loaded = readContents(kind, await findMode(contents.mode), contents);
    modesByConfig.set(loaded.record.config, loaded.mode);
    return loaded;
  } catch (error) {
    refuse(`The ${kind} cannot be used. ${messageOf(error)}`);
  }
}

export function readContents(kind: RecordKind, mode: Mode, contents: JsonObject): LoadedRecord {
  const schemas = recordSchemas(mode);
  if (kind === "replay") {
    const record = parse(schemas.replay, contents);
    checkCounts(record, mode.createWorld(record.config).players);
    return { kind, mode, record };
  }
  const record = parse(schemas.save, contents);
  checkCounts(record, restoreMatch(mode, record).world.players);
  return { kind, mode, record };
}

function parse<Value>(schema: ZodType<Value>, contents: JsonObject): Value {
  const { value, problems } = validate(schema, contents);
  if (value) return value;
  throw new InputError(problems.slice(0, 1));
}

function checkCounts({ seats, turns, hashes }: Replay, players: number): void {
  if (seats.length !== players) refuse(`It has ${seats.length} seats for ${players} players.`);
  if (hashes.length !== turns.length + 1) {
    refuse(`It has ${hashes.length} hashes, where its turns need ${turns.length + 1}.`);
  }
}
