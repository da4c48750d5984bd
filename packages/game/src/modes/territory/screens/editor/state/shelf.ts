// The maps that this browser keeps. Each is stored by itself, so a backup merges them one by one.
import { type Signal, signal } from "@preact/signals";
import { isJsonObject } from "@salient/ecs-core";
import { report, storedNames, storedSignal } from "@salient/shell";

export interface KeptMap {
  /** The scenario file, comments and all. */
  readonly text: string;
  readonly time: number;
}

const PREFIX = "territory-map.";

const slots = new Map<string, Signal<KeptMap | null>>();

/** The maps whose last change the browser would not store. */
export const unsaved = signal<ReadonlySet<string>>(new Set());

/** It is `null` while there is no such map, and follows the other tabs. */
export function slotOf(id: string): Signal<KeptMap | null> {
  const slot = slots.get(id) ?? storedSignal(PREFIX + id, readKept, () => markUnsaved(id));
  slots.set(id, slot);
  return slot;
}

export function keep(id: string, text: string): void {
  const wasUnsaved = unsaved.peek().has(id);
  unsaved.value = new Set([...unsaved.peek()].filter((other) => other !== id));
  slotOf(id).value = { text, time: Date.now() };
  if (!wasUnsaved && unsaved.peek().has(id))
    report("The browser's storage is full or blocked. Export this map, or it will be lost.");
}

/** Keeps a new map, and returns its id. */
export function add(text: string): string {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  keep(id, text);
  return id;
}

/** As `add`, but a file or a link that is opened twice is one map. */
export function addOnce(text: string): string {
  return keptMaps().find((kept) => kept.text === text)?.id ?? add(text);
}

/** The last changed first. */
export function keptMaps(): (KeptMap & { id: string })[] {
  const stored = storedNames(PREFIX).map((name) => name.slice(PREFIX.length));
  return [...new Set([...stored, ...slots.keys()])]
    .flatMap((id) => {
      const kept = slotOf(id).value;
      return kept ? { ...kept, id } : [];
    })
    .sort((a, b) => b.time - a.time);
}

function markUnsaved(id: string): void {
  unsaved.value = new Set(unsaved.peek()).add(id);
}

function readKept(stored: unknown): KeptMap | null {
  if (!isJsonObject(stored) || typeof stored.text !== "string") return null;
  return { text: stored.text, time: new Date(Number(stored.time)).getTime() || 0 };
}
