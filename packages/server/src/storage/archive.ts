import { access, constants, mkdir, open, readdir, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { MATCH_ID } from "../secrets.ts";
import { Journal } from "./journal.ts";

const EXTENSION = ".journal";

/** The data folder: one journal for each match. */
export class Archive<Entry> {
  readonly #folder: string;
  readonly #ids: Set<string>;

  private constructor(folder: string, ids: readonly string[]) {
    this.#folder = folder;
    this.#ids = new Set(ids);
  }

  static async open<Entry>(folder: string): Promise<Archive<Entry>> {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
    const journals = (await readdir(folder)).filter((name) => name.endsWith(EXTENSION));
    const ids = journals.map((name) => basename(name, EXTENSION));
    return new Archive(
      folder,
      ids.filter((id) => MATCH_ID.test(id)),
    );
  }

  get size(): number {
    return this.#ids.size;
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  async create(id: string): Promise<Journal<Entry>> {
    this.#ids.add(id);
    try {
      const journal = await Journal.create<Entry>(this.#pathOf(id));
      await syncFolder(this.#folder);
      return journal;
    } catch (error) {
      this.#ids.delete(id);
      throw error;
    }
  }

  read(id: string): Promise<{ journal: Journal<Entry>; entries: Entry[] }> {
    return Journal.open(this.#pathOf(id));
  }

  /** Deletes the journals that were last written before a time, unless they are in use. */
  async prune(before: number, isInUse: (id: string) => boolean): Promise<void> {
    for (const id of [...this.#ids]) {
      const file = await stat(this.#pathOf(id)).catch(() => null);
      if (!file || file.mtimeMs >= before || isInUse(id)) continue;
      this.#ids.delete(id);
      await rm(this.#pathOf(id), { force: true });
    }
  }

  #pathOf(id: string): string {
    return join(this.#folder, id + EXTENSION);
  }
}

/** A new file's name is on disk only once its folder is. Windows has no such step. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}
