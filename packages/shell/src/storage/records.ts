// Saves and replays on their way into the store, and out of it.
import type { Mode, ModeTypes } from "@salient/ecs-core";
import {
  checkRecordSize,
  decodeText,
  type LoadedRecord,
  loadMode,
  messageOf,
  type Replay,
  readRecord,
  type Save,
  verifyReplay,
  writeReplay,
  writeSave,
} from "@salient/runtime";
import type { LocalSession } from "../session/local-session.ts";
import { download, toast } from "../ui/index.ts";
import { describeProgress, describeRules } from "./entry-text.ts";
import {
  askToPersist,
  type Claim,
  type Entry,
  type EntryDetails,
  MOST_KEPT,
  readEntry,
  writeEntry,
  writeOnClosing,
} from "./store.ts";

export const MAX_NAME_LENGTH = 60;

export interface StoredRecord {
  readonly entry: Entry;
  readonly loaded: LoadedRecord;
  /** Why the newest copy was passed over, if it was. */
  readonly damage?: string;
}

export async function keepSave(name: string, save: Save): Promise<Entry> {
  void askToPersist();
  return keep({ ...(await summarise(save)), kind: "save", name }, writeSave(save));
}

export async function keepAutosave(session: LocalSession, claim: Claim): Promise<Entry> {
  return keep(...autosaveOf(session), claim);
}

export function keepAutosaveOnClosing(session: LocalSession, claim: Claim): void {
  writeOnClosing(...autosaveOf(session), claim);
}

function autosaveOf(session: LocalSession): [EntryDetails, string] {
  const save = session.save();
  return [
    {
      ...summaryOf(session.mode, save, session.view.peek().world),
      kind: "autosave",
      name: "Autosave",
    },
    session.write(save),
  ];
}

export async function keepReplay(
  name: string,
  replay: Replay,
  names?: Entry["names"],
): Promise<Entry> {
  return keep({ ...(await summarise(replay)), kind: "replay", name, names }, writeReplay(replay));
}

async function keep(details: EntryDetails, text: string, claim?: Claim): Promise<Entry> {
  const { entry, dropped } = await writeEntry(details, text, claim);
  for (const old of dropped) {
    const advice = old.kind === "replay" ? "Export a replay" : "Save a match by name";
    const limit = `This browser keeps ${MOST_KEPT[old.kind]} ${old.kind}s`;
    toast(`${limit}, so the oldest has gone: ${describeProgress(old)}. ${advice} to keep it.`);
  }
  return entry;
}

/** Reads the newest copy of an entry that is still good. Throws the cause if none is. */
export async function openRecord(id: string): Promise<StoredRecord> {
  const { entry, copies } = await readEntry(id);
  return { entry, ...(await readNewestCopy(copies)) };
}

export async function readNewestCopy(
  copies: readonly string[],
): Promise<Omit<StoredRecord, "entry"> & { readonly text: string }> {
  let damage: string | undefined;
  for (const text of copies) {
    try {
      return { text, loaded: await readRecord(String(text)), damage };
    } catch (error) {
      damage ??= messageOf(error);
    }
  }
  throw new Error(damage ?? "Its file is missing.");
}

/** Reads a player's file, or throws the cause. */
export async function readRecordFile(file: File): Promise<LoadedRecord> {
  checkRecordSize(file.size);
  const content = new Uint8Array(await file.arrayBuffer());
  const loaded = await readRecord(decodeText({ name: file.name, content }));
  const verdict = loaded.kind === "replay" ? verifyReplay(loaded.mode, loaded.record) : null;
  if (verdict?.ok === false) throw new Error(verdict.reason);
  return loaded;
}

export function keepImported(fileName: string, { kind, record }: LoadedRecord): Promise<Entry> {
  const name = fileName.replace(/(\.(save|replay))?\.json$/i, "").slice(0, MAX_NAME_LENGTH);
  return kind === "save" ? keepSave(name, record) : keepReplay(name, record);
}

export function exportRecord(name: string, record: Replay | Save): void {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || record.mode;
  if ("snapshot" in record) download(`${stem}.save.json`, writeSave(record));
  else download(`${stem}.replay.json`, writeReplay(record));
}

type Summary = Omit<EntryDetails, "kind" | "name">;

export async function summarise(record: Replay): Promise<Summary> {
  return summaryOf(await loadMode(record.mode), record);
}

function summaryOf(mode: Mode, record: Replay, world?: ModeTypes["world"]): Summary {
  const { config, seats, turns } = record;
  const rules = describeRules(mode, config.tables);
  const summary = { modeId: mode.id, seats, turnsPlayed: turns.length, rules };
  if (!mode.teamOf || seats.length <= 2) return summary;
  const known = world ?? mode.createWorld(config);
  return { ...summary, teams: seats.map((_, player) => mode.teamOf?.(known, player) ?? player) };
}
