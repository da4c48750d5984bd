import {
  lstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { mkdir, readFile, stat } from "node:fs/promises";
import { InputError } from "@salient/ecs-core";
import type { SourceFile } from "@salient/game";
import { checkFileSize } from "@salient/runtime";
import { failTo, reportBadInput, writing } from "./output.ts";
import { picturesBeside } from "./pictures.ts";
import { expandWildcards } from "./wildcards.ts";

export interface DiskFile extends SourceFile {
  readonly content: Buffer;
}

export async function readSource(path: string): Promise<DiskFile> {
  const { size } = await stat(path).catch(failTo("read", path));
  checkFileSize(path, size);
  const content = await readFile(path).catch(failTo("read", path));
  return { name: path, content, pictureAt: picturesBeside(path) };
}

export function readSources(paths: readonly string[] = []): Promise<DiskFile[]> {
  return Promise.all(expandWildcards(paths).map(readSource));
}

export async function checkReadable(path: string): Promise<void> {
  await readFile(path).catch(failTo("read", path));
}

/** Fails now, rather than after a long run, if the file cannot be written. It leaves nothing behind. */
export function checkWritable(path: string): void {
  writing(path, () => {
    // Opening and closing a pipe would end its reader.
    if (statSync(path, { throwIfNoEntry: false })?.isFIFO()) return;
    const isNew = !lstatSync(path, { throwIfNoEntry: false });
    writeFileSync(path, "", { flag: "a" });
    if (isNew) unlinkSync(path);
  });
}

/** The file is whole, or as it was before: a full disk or Ctrl+C cannot leave half of it. */
export function writeText(path: string, text: string): void {
  writing(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must not be replaced by a file.
    if (old && !old.isFile()) return writeFileSync(path, text);
    const target = old ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text, { mode: old?.mode });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch(failTo("make the folder", path));
}

/** Works through the files. A bad one is reported, and does not stop the others. */
export async function forEachSource(
  paths: readonly string[],
  use: (file: DiskFile) => Promise<void>,
): Promise<void> {
  const reported = new Set<string>();
  for (const path of expandWildcards(paths)) {
    try {
      await use(await readSource(path));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A bad mod would otherwise be reported again with each scenario.
      if (!reported.has(error.message)) reportBadInput(error);
      reported.add(error.message);
    }
  }
}
