// One file with all that this browser keeps: saves, replays, mods, and the stored signals, such as settings.
import { counted, messageOf } from "@salient/runtime";
import * as z from "zod";
import { addMod, library, updateMod } from "../mods/library.ts";
import { restoreSettings, storedSettings } from "../settings/stored-signal.ts";
import { MAX_NAME_LENGTH, readNewestCopy, summarise } from "../storage/records.ts";
import { listEntries, readEntry, restoreEntry } from "../storage/store.ts";
import { download } from "../ui/index.ts";

const FORMAT = "salient-backup";
/** The latest time that a `Date` can hold. */
const MAX_TIME = 8.64e15;
/** Mods are merged one by one, and the tokens of online seats are secrets. */
const NOT_SETTINGS = ["mods", "tickets"];

const backupSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  records: z.array(
    z.object({
      id: z.string().regex(/^\w+$/),
      kind: z.enum(["autosave", "save", "replay"]),
      name: z.string(),
      names: z.array(z.string().nullable()).optional(),
      time: z.number().min(0).max(MAX_TIME),
      /** Newest first. */
      copies: z.array(z.string()),
    }),
  ),
  mods: z.array(
    z.object({
      name: z.string(),
      mode: z.string(),
      content: z.string(),
      isOn: z.boolean().default(false),
      madeOn: z.string().optional(),
    }),
  ),
  settings: z.record(z.string(), z.json()),
});

type Backup = z.output<typeof backupSchema>;

export async function exportBackup(): Promise<void> {
  const records: Backup["records"] = [];
  for (const { id, kind, name, names, time } of await listEntries("autosave", "save", "replay")) {
    records.push({
      id,
      kind,
      name,
      names: names && [...names],
      time,
      copies: [...(await readEntry(id)).copies],
    });
  }
  const settings = withoutOthers(storedSettings());
  const backup = { format: FORMAT, version: 1, records, mods: library.peek(), settings };
  download(`salient-${new Date().toISOString().slice(0, 10)}.backup.json`, JSON.stringify(backup));
}

export async function isBackup(file: File): Promise<boolean> {
  return (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);
}

/**
 * Adds what this browser lacks, and changes nothing that it has. Returns a sentence on what came
 * back. A record that cannot be read does not stop the others, and is thrown at the end.
 */
export async function importBackup(file: File): Promise<string> {
  const { records, mods, settings } = parseBackup(await file.text());
  const { stored, refused } = restoreSettings(withoutOthers(settings));
  const lacking = mods.filter(
    ({ mode, content }) =>
      !library.peek().some((own) => own.mode === mode && own.content === content),
  );
  for (const { name, mode, content, ...rest } of lacking)
    updateMod(addMod(name, mode, content), rest);
  const restored = { save: 0, replay: 0 };
  const faults = refused > 0 ? [`The browser's storage had no room for ${refused} more.`] : [];
  for (const record of records) {
    await restoreRecord(record).then(
      (isNew) => isNew && restored[record.kind === "replay" ? "replay" : "save"]++,
      (error: unknown) => faults.push(`“${record.name}” was not: ${messageOf(error)}`),
    );
  }
  const summary = `Restored ${counted(restored.save, "save")}, ${counted(restored.replay, "replay")} and ${counted(lacking.length, "mod")}.`;
  const others = stored > 0 ? [`Also ${counted(stored, "item")} such as settings and maps.`] : [];
  const report = [summary, ...others, ...faults].join(" ");
  if (faults.length > 0) throw new Error(report);
  return report;
}

async function restoreRecord({
  copies,
  kind,
  name,
  ...entry
}: Backup["records"][number]): Promise<boolean> {
  const { text, loaded } = await readNewestCopy(copies);
  const details = {
    ...(await summarise(loaded.record)),
    kind: loaded.kind === "save" && kind === "autosave" ? kind : loaded.kind,
    name: name.slice(0, MAX_NAME_LENGTH),
  };
  return restoreEntry({ ...entry, ...details }, text);
}

function parseBackup(text: string): Backup {
  try {
    return backupSchema.parse(JSON.parse(text));
  } catch {
    throw new Error("The backup is damaged, or comes from a newer Salient.");
  }
}

function withoutOthers(settings: Readonly<Record<string, unknown>>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(settings).filter(([name]) => !NOT_SETTINGS.includes(name)),
  );
}
