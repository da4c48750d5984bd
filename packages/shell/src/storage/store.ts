// The browser's storage for saves and replays. A file lies apart from its entry, so lists are cheap.

import { messageOf, type Seat } from "@salient/runtime";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { finishLastWrites, leaveLastWrite } from "./last-writes.ts";

export type EntryKind = "autosave" | "save" | "replay";

export interface Entry {
  readonly id: string;
  readonly kind: EntryKind;
  readonly modeId: string;
  readonly name: string;
  readonly seats: readonly Seat[];
  /** What each seat's person called themselves, in an online match. */
  readonly names?: readonly (string | null)[];
  /** For each seat, the first seat of its team. Absent where each plays alone. */
  readonly teams?: readonly number[];
  readonly turnsPlayed: number;
  /** Such as "Classic, modded". Absent from entries that are older than rule sets. */
  readonly rules?: string;
  readonly time: number;
  /** New with every write, so that a tab can tell when another has written. */
  readonly revision: string;
}

export type EntryDetails = Pick<
  Entry,
  "kind" | "modeId" | "name" | "seats" | "names" | "teams" | "turnsPlayed" | "rules"
>;

/** An entry as a tab last saw it. */
export type Claim = Pick<Entry, "id" | "revision">;

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  /** An entry's file, newest copy first. */
  files: { key: string; value: readonly string[] };
}

type Transaction<Access extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  ["entries", "files"],
  Access
>;

/** Beyond these, the oldest go. A named save stays until it is deleted. */
export const MOST_KEPT: Readonly<Record<EntryKind, number>> = {
  autosave: 12,
  replay: 50,
  save: Infinity,
};
const COPIES = 3;
/** Begins each revision that this page writes. */
const PAGE = newId();

interface LastWrite {
  readonly details: EntryDetails;
  readonly text: string;
  readonly claim: Claim;
  readonly page: string;
}

let recovery: Promise<void> | undefined;

/** A claim on an entry that is still to be written. */
export function newClaim(): Claim {
  return { id: newId(), revision: "" };
}

/** `writeEntry` for a page that is closing. */
export function writeOnClosing(details: EntryDetails, text: string, claim: Claim): void {
  leaveLastWrite(claim.id, { details, text, claim, page: PAGE } satisfies LastWrite);
}

/** A write that cannot be finished stays for the next visit, and keeps nothing else from opening. */
function recover(): Promise<void> {
  recovery ??= finishLastWrites(async ({ details, text, claim, page }: LastWrite) => {
    const entry = await transact("readonly", (transaction) =>
      transaction.objectStore("entries").get(claim.id),
    );
    // An earlier write of the same page may have got through after it closed.
    await writeEntry(details, text, entry?.revision.startsWith(page) ? entry : claim);
  }).catch(() => {});
  return recovery;
}

/** Newest first. */
export async function listEntries(...kinds: readonly EntryKind[]): Promise<Entry[]> {
  await recover();
  return transact("readonly", (transaction) => list(transaction, kinds));
}

export async function readEntry(id: string): Promise<{ entry: Entry; copies: readonly string[] }> {
  await recover();
  return transact("readonly", async (transaction) => ({
    entry: await transaction.objectStore("entries").get(id),
    copies: await transaction.objectStore("files").get(id),
  })).then(({ entry, copies }) => {
    if (!entry) throw new Error("That match is no longer stored in this browser.");
    return { entry, copies: Array.isArray(copies) ? copies : [] };
  });
}

/**
 * Stores a file, and keeps a few earlier copies under the same entry. If another tab has written to
 * the claimed entry since, that one is left alone and a new entry is made.
 */
export function writeEntry(
  details: EntryDetails,
  text: string,
  claim?: Claim,
): Promise<{ entry: Entry; dropped: readonly Entry[] }> {
  return transact("readwrite", async (transaction) => {
    const [entries, files] = [transaction.objectStore("entries"), transaction.objectStore("files")];
    const id = claim && (await holds(transaction, claim)) ? claim.id : newId();
    const entry = { ...details, id, time: Date.now(), revision: `${PAGE}.${newId()}` };
    const earlier = await files.get(id);
    await files.put([text, ...(Array.isArray(earlier) ? earlier : [])].slice(0, COPIES), id);
    await entries.put(entry);
    const dropped = (await list(transaction, [entry.kind])).slice(MOST_KEPT[entry.kind]);
    for (const old of dropped) await remove(transaction, old.id);
    return { entry, dropped };
  });
}

/** Puts back an entry of a backup, as it was. Returns false if the store has it already. */
export function restoreEntry(entry: Omit<Entry, "revision">, text: string): Promise<boolean> {
  return transact("readwrite", async (transaction) => {
    if (await transaction.objectStore("entries").get(entry.id)) return false;
    await transaction.objectStore("files").put([text], entry.id);
    await transaction.objectStore("entries").put({ ...entry, revision: newId() });
    return true;
  });
}

/** Asks the browser never to clear the store by itself, and tells whether it agrees. */
export async function askToPersist(): Promise<boolean> {
  // Pages that are served without HTTPS have no `navigator.storage`.
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

/** Deletes an entry, unless another tab has written to it since. */
export function deleteEntry(claim: Claim): Promise<void> {
  return transact("readwrite", async (transaction) => {
    if (await holds(transaction, claim)) await remove(transaction, claim.id);
  });
}

async function holds(
  transaction: Transaction<"readwrite">,
  { id, revision }: Claim,
): Promise<boolean> {
  const entry = await transaction.objectStore("entries").get(id);
  return !entry || entry.revision === revision;
}

async function remove(transaction: Transaction<"readwrite">, id: string): Promise<void> {
  await transaction.objectStore("entries").delete(id);
  await transaction.objectStore("files").delete(id);
}

async function list(
  transaction: Transaction<"readonly" | "readwrite">,
  kinds: readonly EntryKind[],
): Promise<Entry[]> {
  const entries = await transaction.objectStore("entries").getAll();
  return entries.filter(({ kind }) => kinds.includes(kind)).sort((a, b) => b.time - a.time);
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join(
    "",
  );
}

async function transact<Access extends IDBTransactionMode, Result>(
  access: Access,
  work: (transaction: Transaction<Access>) => Promise<Result>,
): Promise<Result> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>("salient", 1, { upgrade: createStores });
    const transaction = database.transaction<["entries", "files"], Access>(
      ["entries", "files"],
      access,
    );
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (cause) {
    throw new Error(explain(cause), { cause });
  } finally {
    database?.close();
  }
}

function createStores(database: IDBPDatabase<Schema>): void {
  database.createObjectStore("entries", { keyPath: "id" });
  database.createObjectStore("files");
}

function explain(error: unknown): string {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "The browser's storage is full. Delete some saves or replays, or export the match as a file."
    : `The browser's storage is blocked, so matches can only be kept as files. (${messageOf(error)})`;
}
