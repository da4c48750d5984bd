import { type Signal, signal } from "@preact/signals";

const PREFIX = "salient.";

/**
 * A small value that outlives the page, and is shared by its tabs. `read` checks what was stored,
 * and gives the default for anything else. Where storage is blocked, it lasts for this visit.
 */
export function storedSignal<Value>(
  name: string,
  read: (stored: unknown) => Value,
  onUnsaved?: () => void,
): Signal<Value> {
  const key = PREFIX + name;
  const value = signal(read(load(key)));
  let text = JSON.stringify(value.peek());
  value.subscribe((next) => {
    if (JSON.stringify(next) === text) return;
    text = JSON.stringify(next);
    if (!store(key, text)) onUnsaved?.();
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key) value.value = read(load(key));
  });
  return value;
}

/** The names that begin so, of the values that are stored. */
export function storedNames(start = ""): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    // Blocked storage holds nothing.
    return [];
  }
}

/** Every stored value, by its name. */
export function storedSettings(): Record<string, unknown> {
  return Object.fromEntries(storedNames().map((name) => [name, load(PREFIX + name)]));
}

/** Stores the values that have none yet, and tells their signals. Counts those, and those with no room. */
export function restoreSettings(values: Readonly<Record<string, unknown>>): {
  stored: number;
  refused: number;
} {
  const lacking = Object.entries(values).filter(([name]) => load(PREFIX + name) === null);
  const stored = lacking.filter(([name, value]) => store(PREFIX + name, JSON.stringify(value)));
  for (const [name] of stored) dispatchEvent(new StorageEvent("storage", { key: PREFIX + name }));
  return { stored: stored.length, refused: lacking.length - stored.length };
}

function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function store(key: string, text: string): boolean {
  try {
    if (text === "null") localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    // The signal still holds the value.
    return false;
  }
}
