import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../../message-of.ts";
import { openMatch, startMatch } from "../match/start-match.ts";
import { watchReplay } from "../replay/watch-replay.ts";
import { navigate } from "../router.ts";
import { Alert, Button, Dialog, IconButton, toast, useAsync } from "../ui/index.ts";
import { cardOf, describeProgress, describeSeats, describeTime } from "./entry-text.ts";
import { exportRecord, keepImported, openRecord, readRecordFile } from "./records.ts";
import { resume } from "./resume.ts";
import { deleteEntry, type Entry, listEntries } from "./store.ts";
import "./record-list.css";

const EMPTY = {
  saves: "No saved games yet. A match is saved here by itself as you play.",
  replays: "No replays yet. Every finished match leaves one here.",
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
      <ImportButton onFile={(file) => attempt(file.name, () => importFile(file))} />
    </div>
  );
}

function Row({ entry, attempt }: { readonly entry: Entry; readonly attempt: Attempt }): VNode {
  const [isConfirming, setConfirming] = useState(false);
  const { id, name, kind } = entry;
  const watch = (): void => navigate(`/replay/${id}`);
  const load = (): void => attempt(name, async () => openMatch(await resume(id)));
  const exportIt = (): void =>
    attempt(name, async () => exportRecord(name, (await openRecord(id)).loaded.record));
  const cancel = (): void => setConfirming(false);
  const remove = (): void => {
    cancel();
    attempt(name, () => deleteEntry(entry));
  };
  return (
    <li class="record">
      <img src={cardOf(entry)?.art} alt="" />
      <div class="record-text">
        <strong class="figure">{name}</strong>
        <span>
          {name !== describeProgress(entry) && `${describeProgress(entry)} · `}
          {describeSeats(entry.seats)}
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
        <Dialog
          title="Delete it?"
          size="small"
          onClose={cancel}
          actions={
            <>
              <Button onClick={cancel}>Keep</Button>
              <Button variant="danger" icon="trash" onClick={remove}>
                Delete
              </Button>
            </>
          }
        >
          <p>
            “{name}” ({describeProgress(entry)}) will be gone for good.
          </p>
        </Dialog>
      )}
    </li>
  );
}

function ImportButton({ onFile }: { onFile(file: File): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="row">
      <Button icon="upload" onClick={() => picker.current?.click()}>
        Import a file
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file could not be picked twice.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

/** Keeps the file and opens it. It opens even where it cannot be kept. */
async function importFile(file: File): Promise<void> {
  const loaded = await readRecordFile(file);
  const entry = await keepImported(file.name, loaded).catch((error: unknown) => {
    toast(messageOf(error), "error");
  });
  if (loaded.kind === "replay") watchReplay(loaded.record, entry?.id);
  else startMatch(loaded.mode.id, loaded.record, { paused: true });
}
