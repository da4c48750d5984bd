import { signal } from "@preact/signals";
import {
  SERVED_MODS_META,
  SERVED_MODS_PATH,
  type ServedMod,
  type SourceFile,
} from "@salient/runtime";
import { fromBase64 } from "./base64.ts";

const PATIENCE_MS = 10_000;

/** The files in `mods/` under `npm start`, or those that `salient play` was given. */
export const served = signal<readonly ServedMod[]>([]);

/** The served files that were switched on or off during this visit. */
const choices = signal<ReadonlyMap<string, boolean>>(new Map());

let firstLoad: Promise<unknown> | undefined;

export function fileOf({ name, base64, pictures = {} }: ServedMod): SourceFile {
  const found = new Map(Object.entries(pictures));
  return { name, content: fromBase64(base64), pictureAt: (path) => found.get(path) };
}

export function hasModServer(): boolean {
  return Boolean(globalThis.document?.querySelector(`meta[name="${SERVED_MODS_META}"]`));
}

/** Settles once the server has answered, or failed to: the game starts either way. */
export function loadServedMods(): Promise<unknown> {
  firstLoad ??= hasModServer() ? refreshServedMods() : Promise.resolve();
  return firstLoad;
}

/** Asks the server again. Returns the files that are new or changed, or `null` with no answer. */
export async function refreshServedMods(): Promise<ServedMod[] | null> {
  try {
    const response = await fetch(SERVED_MODS_PATH, {
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const next: ServedMod[] = await response.json();
    const known = new Map(served.value.map((file) => [file.name, JSON.stringify(file)]));
    const changed = next.filter((file) => known.get(file.name) !== JSON.stringify(file));
    if (changed.length > 0 || next.length !== known.size) served.value = next;
    return changed;
  } catch {
    return null;
  }
}

/** The served files that the player works with, as opposed to the examples that lie ready. */
export function followedMods(): ServedMod[] {
  return served.value
    .filter(({ name, isOn }) => isOn || choices.value.has(name))
    .map((file) => ({ ...file, isOn: choices.value.get(file.name) ?? file.isOn }));
}

export function switchServedMod(name: string, isOn: boolean): void {
  choices.value = new Map(choices.value).set(name, isOn);
}
