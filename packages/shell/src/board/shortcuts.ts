import { keyName, usualKey } from "../settings/keys.ts";

/** Hears each plain key press, as its usual key in lower case, until the returned function is called. */
export function listenToShortcuts(onKey: (key: string) => void): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat, ctrlKey, metaKey, altKey, target } = event;
    if (repeat || ctrlKey || metaKey || altKey || isTyping(target)) return;
    // AZERTY has signs on the number row, and its digits only with Shift.
    const key = /^Digit(\d)$/.exec(code)?.[1] ?? event.key;
    onKey(usualKey(keyName({ key, code })).toLowerCase());
  };
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}

/** A checkbox or a slider keeps the focus after a click, and has no use for letters. */
function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLInputElement && !["checkbox", "radio", "range"].includes(target.type)
  );
}
