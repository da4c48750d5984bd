// The outside of a save or replay file: what it is, which version, and whether it is whole.
import { hashJson, InputError, isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import { type RecordKind, recordKindOf } from "../files/record-kind.ts";
import { isDeeperThan, readPlainJson } from "../files/text/plain-json.ts";
import { listKeys, withKeyOrder } from "./key-order.ts";
import type { Replay } from "./record.ts";

/**
 * Entry `n` turns the contents of a version `n + 1` file into those of the next version. To change
 * the format, add one.
 */
const MIGRATIONS: readonly ((contents: JsonObject, kind: RecordKind) => JsonObject)[] = [];

export const RECORD_VERSION = MIGRATIONS.length + 1;

const MEGABYTE = 1024 * 1024;
export const MAX_RECORD_BYTES = 64 * MEGABYTE;
const MAX_NESTING = 64;

const RECORD_START = '{"format":"salient-';
const RECORD_MARK = /"format"\s*:\s*"salient-/;

const TOO_DEEP = `The file is damaged: it is nested more than ${MAX_NESTING} levels deep.`;
const FOREIGN =
  "The file is not a Salient save or replay. If it is a mod or a scenario, import it on the Mods screen.";

/** Refuses a file by its size, which can be done before reading it. */
export function checkRecordSize(bytes: number): void {
  if (bytes <= MAX_RECORD_BYTES) return;
  const size = Math.ceil(bytes / MEGABYTE);
  refuse(
    `The file is too large: ${size} MB, where ${MAX_RECORD_BYTES / MEGABYTE} MB is the limit.`,
  );
}

/** Checks the outside of a file, and gives its contents in the current version, still unchecked. */
export function unseal(text: string): { kind: RecordKind; contents: JsonObject } {
  const { format, version, checksum, tableKeys, ...contents } = parseObject(text);
  const kind = recordKindOf(format);
  if (!kind) refuse(FOREIGN);
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    refuse(`The ${kind} is damaged: it has no format version.`);
  }
  if (version > RECORD_VERSION) {
    refuse(
      `The ${kind} comes from a newer Salient: its format is version ${version}, and this one reads up to ${RECORD_VERSION}.`,
    );
  }
  if (checksum !== checksumOf(kind, contents)) {
    refuse(`The ${kind} is damaged: its checksum does not match its contents.`);
  }
  const steps = MIGRATIONS.slice(version - 1);
  const written = withTablesInOrder(contents, tableKeys);
  return { kind, contents: steps.reduce((older, step) => step(older, kind), written) };
}

function withTablesInOrder(contents: JsonObject, keys: Json | undefined): JsonObject {
  const { config } = contents;
  if (!isJsonObject(config) || !Array.isArray(keys)) return contents;
  return { ...contents, config: { ...config, tables: withKeyOrder(config.tables, keys) } };
}

export function refuse(message: string): never {
  throw new InputError([{ path: [], message }]);
}

/** The text of a file, whatever its contents. */
export function seal(kind: RecordKind, contents: Replay): string {
  const checksum = checksumOf(kind, contents);
  return JSON.stringify({
    format: `salient-${kind}`,
    version: RECORD_VERSION,
    checksum,
    ...contents,
    tableKeys: listKeys(contents.config.tables),
  });
}

/** A replay's turns are left to their hashes, which can say which of them is wrong. */
function checksumOf(kind: RecordKind, contents: JsonObject | Replay): string {
  return hashJson(kind === "save" ? contents : [contents.mode, contents.config, contents.seats]);
}

function parseObject(text: string): JsonObject {
  checkRecordSize(text.length);
  // This drops a byte-order mark too.
  const trimmed = text.trim();
  if (trimmed === "") refuse("The file is empty.");
  const { value, fault } = readPlainJson(trimmed, MAX_NESTING);
  if (isJsonObject(value)) return value;
  if (fault === "nesting") refuse(TOO_DEEP);
  // A mod may have comments, and so not be strict JSON either.
  const isRecord = RECORD_MARK.test(trimmed) || RECORD_START.startsWith(trimmed);
  refuse(isRecord ? "The file is cut off or damaged: it is not whole JSON." : FOREIGN);
}

export function checkNesting(contents: object): void {
  if (isDeeperThan(contents, MAX_NESTING)) refuse(TOO_DEEP);
}
