import { fstatSync, writeFileSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { crc32 } from "node:zlib";

const NEWLINE = 0x0a;
const CHECKSUM_LENGTH = 8;
/** A journal holds the orders that are still secret. */
const OWNER_ONLY = 0o600;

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

  /** Reads a journal to go on with it. A torn last line was never acknowledged, and is cut off. */
  static async open<Entry>(path: string): Promise<{ journal: Journal<Entry>; entries: Entry[] }> {
    const repair = await open(path, "r+");
    try {
      const content = await repair.readFile();
      const { entries, bytes } = readLines<Entry>(content);
      if (bytes < content.length) await repair.truncate(bytes);
      // A process that was killed may have left whole lines that it had not yet synced.
      await repair.datasync();
      return { journal: new Journal(await open(path, "a"), bytes), entries };
    } finally {
      await repair.close();
    }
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
    const json = JSON.stringify(batch);
    const line = Buffer.from(`${checksumOf(json)} ${json}\n`);
    if (fstatSync(this.#file.fd).size !== this.#bytes) {
      throw new Error("Another process has written to the journal.");
    }
    // This only copies to the system's cache. The few I/O threads are kept for waiting on the disk.
    writeFileSync(this.#file.fd, line);
    this.#bytes += line.length;
    await this.#file.datasync();
  }
}

function checksumOf(json: string | Buffer): string {
  return crc32(json).toString(16).padStart(CHECKSUM_LENGTH, "0");
}

/** The entries of the whole lines, and how many bytes those take. */
function readLines<Entry>(content: Buffer): { entries: Entry[]; bytes: number } {
  const batches: Entry[][] = [];
  let start = 0;
  for (let end = content.indexOf(NEWLINE); end >= 0; end = content.indexOf(NEWLINE, start)) {
    const json = content.subarray(start + CHECKSUM_LENGTH + 1, end);
    const checksum = content.toString("latin1", start, start + CHECKSUM_LENGTH);
    if (json.length === 0 || checksum !== checksumOf(json)) {
      if (end === content.length - 1) break;
      throw new Error(`Line ${batches.length + 1} of the journal is damaged.`);
    }
    batches.push(JSON.parse(json.toString()));
    start = end + 1;
  }
  return { entries: batches.flat(), bytes: start };
}
