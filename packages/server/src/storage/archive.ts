import {
  access,
  appendFile,
  constants,
  mkdir,
  open,
  readdir,
  readFile,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { basename, join } from "node:path";
import lockfile from "proper-lockfile";
import type { Log } from "../api-error.ts";
import { MATCH_ID } from "../secrets.ts";
import { Journal, OWNER_ONLY } from "./journal.ts";
import { lineOf, readLines } from "./journal-lines.ts";

const JOURNAL = ".journal";
/** Beside a journal: the torn lines that were cut off it. */
const TORN = ".torn";
/** Beside a journal: a short cut through it, which it can do without. */
const CHECKPOINT = ".checkpoint";
/** A server that was killed leaves its lock behind, which lapses after this long. */
const STALE_LOCK_MS = 4000;
const LOCK_RETRIES = { retries: 12, factor: 1, minTimeout: 500 };

/** A journal that has been read, and not yet changed. */
export interface Stored<Entry> {
  readonly entries: readonly Entry[];
  /** Opens it for more entries, and sets a torn last line aside. Check the entries first. */
  resume(): Promise<Journal<Entry>>;
}

/** The data folder: one journal for each match. One server at a time holds it. */
export class Archive<Entry> {
  readonly #folder: string;
  readonly #ids: Set<string>;
  readonly #log: Log;
  #unlock: (() => Promise<void>) | null = null;

  private constructor(folder: string, log: Log) {
    this.#folder = folder;
    this.#ids = new Set();
    this.#log = log;
  }

  static async open<Entry>(folder: string, log: Log): Promise<Archive<Entry>> {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
    const archive = new Archive<Entry>(folder, log);
    await archive.#lock();
    for (const name of await readdir(folder)) {
      const id = basename(name, JOURNAL);
      if (name.endsWith(JOURNAL) && MATCH_ID.test(id)) archive.#ids.add(id);
    }
    return archive;
  }

  get size(): number {
    return this.#ids.size;
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** A journal with its first entries on disk. If they cannot be written, no file is left. */
  async create(id: string, entries: readonly Entry[]): Promise<Journal<Entry>> {
    this.#ids.add(id);
    let journal: Journal<Entry> | undefined;
    try {
      journal = await Journal.create<Entry>(this.#pathOf(id));
      for (const entry of entries) journal.append(entry);
      await Promise.all([journal.synced(), syncFolder(this.#folder)]);
      return journal;
    } catch (error) {
      await journal?.close();
      await this.delete(id);
      throw error;
    }
  }

  /** Throws if the journal is damaged. It changes no file. */
  async read(id: string): Promise<Stored<Entry>> {
    const content = await readFile(this.#pathOf(id));
    const { entries, bytes } = await readLines<Entry>(content);
    const resume = async (): Promise<Journal<Entry>> => {
      if (bytes < content.length) await this.#keepTorn(id, content.subarray(bytes));
      return Journal.resume(this.#pathOf(id), bytes);
    };
    return { entries, resume };
  }

  async writeCheckpoint(id: string, checkpoint: object): Promise<void> {
    await writeFile(this.#pathOf(id, CHECKPOINT), lineOf([checkpoint]), { mode: OWNER_ONLY });
  }

  /** Gives nothing if there is none, or it is not whole. */
  readCheckpoint<Checkpoint>(id: string): Promise<Checkpoint | undefined> {
    return readFile(this.#pathOf(id, CHECKPOINT))
      .then(async (content) => (await readLines<Checkpoint>(content)).entries[0])
      .catch(() => undefined);
  }

  async delete(id: string): Promise<void> {
    this.#ids.delete(id);
    for (const kind of [JOURNAL, TORN, CHECKPOINT])
      await rm(this.#pathOf(id, kind), { force: true });
  }

  /** Deletes the journals that were last written before a time, unless they are in use. */
  async prune(before: number, isInUse: (id: string) => boolean): Promise<void> {
    for (const id of [...this.#ids]) {
      const file = await stat(this.#pathOf(id)).catch(() => null);
      if (file && file.mtimeMs < before && !isInUse(id)) await this.delete(id);
    }
  }

  async close(): Promise<void> {
    const unlock = this.#unlock;
    this.#unlock = null;
    await unlock?.();
  }

  async #lock(): Promise<void> {
    const onCompromised = (cause: Error): void => {
      this.#unlock = null;
      this.#log("The lock on the data folder is lost. See that no other server uses it.", cause);
    };
    const lockfilePath = join(this.#folder, "server.lock");
    const options = { lockfilePath, stale: STALE_LOCK_MS, retries: LOCK_RETRIES, onCompromised };
    this.#unlock = await lockfile.lock(this.#folder, options).catch((error) => {
      throw error.code === "ELOCKED" ? new Error("another server is using it") : error;
    });
  }

  async #keepTorn(id: string, torn: Buffer): Promise<void> {
    const path = this.#pathOf(id, TORN);
    const line = Buffer.concat([torn, Buffer.from("\n")]);
    await appendFile(path, line, { mode: OWNER_ONLY, flush: true });
    this.#log(`Match ${id}: a torn last line of ${torn.length} bytes is moved to ${path}.`);
  }

  #pathOf(id: string, kind: string = JOURNAL): string {
    return join(this.#folder, id + kind);
  }
}

/** A new file's name is on disk only once its folder is. Windows has no such step. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}
