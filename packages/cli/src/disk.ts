import { appendFile, readFile, stat, writeFile } from "node:fs/promises";
import { InputError } from "@salient/ecs-core";
import type { SourceFile } from "@salient/game";
import { checkFileSize } from "@salient/runtime";
import { badInput, reportBadInput } from "./output.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EEXIST: "a file has that name",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOSPC: "the disk is full",
};

export interface DiskFile extends SourceFile {
  readonly content: Buffer;
}

export async function readSource(path: string): Promise<DiskFile> {
  const { size } = await stat(path).catch(failTo("read", path));
  checkFileSize(path, size);
  return { name: path, content: await readFile(path).catch(failTo("read", path)) };
}

export function readSources(paths: readonly string[] = []): Promise<DiskFile[]> {
  return Promise.all(paths.map(readSource));
}

/** Fails now, rather than after a long run, if the file cannot be written. */
export function checkWritable(path: string): Promise<void> {
  return appendFile(path, "").catch(failTo("write", path));
}

export function writeText(path: string, text: string): Promise<void> {
  return writeFile(path, text).catch(failTo("write", path));
}

/** Works through the files. A bad one is reported, and does not stop the others. */
export async function forEachSource(
  paths: readonly string[],
  use: (file: DiskFile) => Promise<void>,
): Promise<void> {
  const reported = new Set<string>();
  for (const path of paths) {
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

export function failTo(verb: string, path: string): (error: NodeJS.ErrnoException) => never {
  return ({ code = "", message }) => {
    throw badInput(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
  };
}
