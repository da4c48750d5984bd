import { messageOf } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../router.ts";
import { openMatch } from "../start-match.ts";
import {
  cardOf,
  describeProgress,
  describeSeats,
  describeTime,
  rulesOfEntry,
} from "../storage/entry-text.ts";
import { exportRecord, keepImported, openRecord, readRecordFile } from "../storage/records.ts";
import { askToPersist, deleteEntry, type Entry, listEntries, MOST_KEPT } from "../storage/store.ts";
import {
  Alert,
  Button,
  DeleteDialog,
  FileButton,
  IconButton,
  toast,
  useAsync,
} from "../ui/index.ts";
import { watchReplay } from "../watch-replay.ts";
import { resume } from "./resume.ts";
import "./record-list.css";

const EMPTY = {
  saves: "No saved games yet. A match is saved here by itself as you play.",
  replays: "No replays yet. Every finished match leaves one here.",
};

const LIMIT = {
  saves: `This browser keeps your ${MOST_KEPT.autosave} latest autosaves. A match that you save by name is never removed to make room.`,
  replays: `This browser keeps your ${MOST_KEPT.replay} latest replays. Export one to keep it for good.`,
};

/** Runs an action of the list, and shows its failure under the given name. */
type Attempt = (name: string, action: () => Promise<unknown>) => void;

/** The stored saves or replays, with import, export and delete. */
export function RecordList({ of }: { readonly of: "saves" | "replays" }): VNode {
  const [attempts, setAttempts] = useState(0);
  const [failure, setFailure] = useState<string | null>(null);
  const list = useAsync(
    () => (of === "saves" ? listEntries("save", "autosave") : listEntries("replay")),
    attempts,
  );
  const attempt: Attempt = (name, action) => {
    setFailure(null);
    action()
      .catch((error: unknown) => setFailure(`${name}: ${messageOf(error)}`))
      .finally(() => setAttempts((count) => count + 1));
  };
  return (
    <div class="stack">
      {failure && <Alert>{failure}</Alert>}
      {list.status === "failed" && <Alert>{messageOf(list.error)}</Alert>}
      {list.status === "ready" && list.value.length === 0 && (
        <p class="records-empty muted">{EMPTY[of]}</p>
      )}
      {list.status === "ready" && list.value.length > 0 && (
        <ul class="records">
          {list.value.map((entry) => (
            <Row key={entry.id} entry={entry} attempt={attempt} />
          ))}
        </ul>
      )}
      <p class="muted">{LIMIT[of]}</p>
      {list.status === "ready" && list.value.length > 0 && <PersistenceNote />}
      <div class="row">
        <FileButton
          accept=".json,application/json"
          onFiles={([file]) => attempt(file.name, () => importFile(file))}
        >
          Import a file
        </FileButton>
        <Button
          icon="download"
          onClick={() =>
            attempt("The backup", async () => (await import("./backup.ts")).exportBackup())
          }
        >
          Back up everything
        </Button>
      </div>
    </div>
  );
}

function PersistenceNote(): VNode | null {
  const persistence = useAsync(askToPersist);
  if (persistence.status !== "ready" || persistence.value) return null;
  return (
    <p class="muted">
      This browser has not agreed to keep them for good. It may clear them when it is short of room,
      and Safari does after a week without a visit. A backup is safe from that.
    </p>
  );
}

function Row({ entry, attempt }: { readonly entry: Entry; readonly attempt: Attempt }): VNode {
  const [isConfirming, setConfirming] = useState(false);
  const { id, name, kind } = entry;
  const watch = (): void => navigate(`/replay/${id}`);
  const load = (): void => attempt(name, async () => openMatch(await resume(id), id));
  const exportIt = (): void =>
    attempt(name, async () => exportRecord(name, (await openRecord(id)).loaded.record));
  return (
    <li class="record">
      <img src={cardOf(entry)?.art} alt="" />
      <div class="record-text">
        <strong class="figure">{name}</strong>
        <span>
          {name !== describeProgress(entry) && `${describeProgress(entry)} · `}
          {rulesOfEntry(entry) && `${rulesOfEntry(entry)} · `}
          {describeSeats(entry)}
        </span>
        <span class="muted">{describeTime(entry)}</span>
      </div>
      <div class="row">
        <Button variant="primary" icon="play" onClick={kind === "replay" ? watch : load}>
          {kind === "replay" ? "Watch" : "Load"}
        </Button>
        {kind !== "replay" && <IconButton icon="eye" label="Watch its replay" onClick={watch} />}
        <IconButton icon="download" label="Export" onClick={exportIt} />
        <IconButton icon="trash" label="Delete" onClick={() => setConfirming(true)} />
      </div>
      {isConfirming && (
        <DeleteDialog
          title="Delete it?"
          onDelete={() => attempt(name, () => deleteEntry(entry))}
          onClose={() => setConfirming(false)}
        >
          “{name}” ({describeProgress(entry)}) will be gone for good.
        </DeleteDialog>
      )}
    </li>
  );
}

/** Keeps the file and opens it. It opens even where it cannot be kept. */
async function importFile(file: File): Promise<void> {
  const { importBackup, isBackup } = await import("./backup.ts");
  if (await isBackup(file)) return void toast(await importBackup(file), "success");
  const loaded = await readRecordFile(file);
  const entry = await keepImported(file.name, loaded).catch((error: unknown) => {
    toast(messageOf(error), "error");
  });
  if (loaded.kind === "replay") watchReplay(loaded.record, entry?.id);
  else openMatch({ modeId: loaded.mode.id, from: loaded.record, paused: true }, entry?.id);
}
