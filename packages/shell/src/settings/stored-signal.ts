import { type Signal, signal } from "@preact/signals";

/**
 * A small value that outlives the page, and is shared by its tabs. `read` checks what was stored,
 * and gives the default for anything else. Where storage is blocked, it lasts for this visit.
 */
export function storedSignal<Value>(
  name: string,
  read: (stored: unknown) => Value,
  onUnsaved?: () => void,
): Signal<Value> {
  const key = `salient.${name}`;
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

function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    // The signal still holds the value.
    return false;
  }
}
