// A page that is closing cannot wait for IndexedDB. It leaves its last write in `localStorage`, which
// answers at once, and the next page to open the store finishes it.

const PREFIX = "salient-last-write.";

export function leaveLastWrite(id: string, write: object): void {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(write));
  } catch {
    // The storage is blocked or full. The last autosave stands.
  }
}

export function dropLastWrite(id: string): void {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** Hands each write that was left to `finish`, and drops those that it finishes. */
export async function finishLastWrites<Write>(
  finish: (write: Write) => Promise<unknown>,
): Promise<void> {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    const text = localStorage.getItem(key);
    if (text) await finish(JSON.parse(text));
    localStorage.removeItem(key);
  }
}
