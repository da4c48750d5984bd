import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import "./toast.css";

type Tone = "info" | "success" | "error";

const MOST_TOASTS = 3;
const BASE_MS = 3000;
const MS_PER_CHARACTER = 45;

const toasts = signal<readonly { id: number; text: string; tone: Tone }[]>([]);
/** A modal dialog hides the page from screen readers, so toasts go to the newest host. */
const hosts = signal<readonly string[]>([]);
let nextId = 0;

/** Shows a short message, and has screen readers say it. */
export function toast(text: string, tone: Tone = "info"): void {
  const id = nextId++;
  const others = toasts.peek().filter((other) => other.text !== text);
  toasts.value = [...others, { id, text, tone }].slice(-MOST_TOASTS);
  const expire = (): void => {
    toasts.value = toasts.value.filter((other) => other.id !== id);
  };
  setTimeout(expire, BASE_MS + text.length * MS_PER_CHARACTER);
}

export function clearToasts(): void {
  toasts.value = [];
}

export function Toasts(): VNode {
  const host = useId();
  useLayoutEffect(() => {
    hosts.value = [...hosts.value, host];
    return () => {
      hosts.value = hosts.value.filter((other) => other !== host);
    };
  }, [host]);
  return (
    <div class="toasts" aria-live="polite">
      {hosts.value.at(-1) === host &&
        toasts.value.map(({ id, text, tone }) => (
          <p key={id} class={`toast toast-${tone}`}>
            {text}
          </p>
        ))}
    </div>
  );
}
