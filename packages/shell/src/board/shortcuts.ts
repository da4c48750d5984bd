/** Hears each plain key press, in lower case, until the returned function is called. */
export function listenToShortcuts(onKey: (key: string) => void): () => void {
  const onKeyDown = ({ key, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
    if (repeat || ctrlKey || metaKey || altKey || isTyping(target)) return;
    onKey(key.toLowerCase());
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
