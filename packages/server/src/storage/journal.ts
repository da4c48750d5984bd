import { fstatSync, writeFileSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { lineOf } from "./journal-lines.ts";

/** A journal holds the orders that are still secret. */
export const OWNER_ONLY = 0o600;

/**
 * An append-only file. Each line is a checksum and a JSON list of entries, and is synced before
 * the next is written, so a crash can tear the last line and no other.
 */
export class Journal<Entry> {
  readonly #file: FileHandle;
  #bytes: number;
  #batch: Entry[] | null = null;
  #synced: Promise<void> = Promise.resolve();

  private constructor(file: FileHandle, bytes: number) {
    this.#file = file;
    this.#bytes = bytes;
  }

  static async create<Entry>(path: string): Promise<Journal<Entry>> {
    return new Journal(await open(path, "ax", OWNER_ONLY), 0);
  }

  /** Goes on with a journal, after its first `bytes`. Whatever follows them is cut off. */
  static async resume<Entry>(path: string, bytes: number): Promise<Journal<Entry>> {
    const file = await open(path, "r+");
    try {
      if ((await file.stat()).size > bytes) await file.truncate(bytes);
      // A process that was killed may have left whole lines that it had not yet synced.
      await file.datasync();
    } finally {
      await file.close();
    }
    return new Journal(await open(path, "a"), bytes);
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Entries that are appended without a pause share a line: they all survive, or none does. */
  append(entry: Entry): void {
    if (!this.#batch) {
      const batch: Entry[] = [];
      this.#batch = batch;
      this.#synced = this.#synced.then(() => this.#write(batch));
      // A failure is for those who wait, and there may be none yet.
      this.#synced.catch(() => {});
    }
    this.#batch.push(entry);
  }

  /** Settles, in the order of the calls, once all that was appended so far is on disk. */
  synced(): Promise<void> {
    return this.#synced;
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#synced]);
    await this.#file.close();
  }

  async #write(batch: readonly Entry[]): Promise<void> {
    this.#batch = null;
    const line = lineOf(batch);
    if (fstatSync(this.#file.fd).size !== this.#bytes) {
      throw new Error("Another process has written to the journal.");
    }
    // This only copies to the system's cache. The few I/O threads are kept for waiting on the disk.
    writeFileSync(this.#file.fd, line);
    this.#bytes += line.length;
    await this.#file.datasync();
  }
}
