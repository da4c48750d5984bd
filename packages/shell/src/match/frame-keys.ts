import type { Clock } from "../session/session.ts";
import { SPEEDS } from "../session/turn-clock.ts";
import { keyName } from "../settings/keys.ts";

const TEXT_ENTRY =
  "textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])";
const PRESSED_BY_SPACE = "button, summary, input:not([type=range])";

/** Listens for the clock's keys and for Escape. Returns a function that stops it. */
export function listenToFrameKeys(clock: Clock | null, openMenu: () => void): () => void {
  const onEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.repeat || isDialogOpen()) return;
    // The mode's listeners may run after this one, and have the first claim.
    setTimeout(() => event.defaultPrevented || openMenu());
  };
  const stopClockKeys = clock && listenToClockKeys((event) => pressClockKey(clock, event));
  addEventListener("keydown", onEscape);
  return () => {
    stopClockKeys?.();
    removeEventListener("keydown", onEscape);
  };
}

/** Offers `press` each key that no field or dialog needs. It returns whether the key was a clock's. */
export function listenToClockKeys(press: (event: KeyboardEvent) => boolean): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  // A button that was last clicked keeps the focus, but whoever then presses Space means the clock.
  let usesPointer = false;

  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Tab") usesPointer = false;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isDialogOpen() || isWithin(event, TEXT_ENTRY)) return;
    if (event.key === " " && !usesPointer && isWithin(event, PRESSED_BY_SPACE)) return;
    if (!press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onPointer = (): void => {
    usesPointer = true;
  };

  addEventListener("keydown", onKey, { signal, capture: true });
  addEventListener("pointerdown", onPointer, { signal, capture: true });
  return () => lifetime.abort();
}

/** Asked of the page, because the focus leaves a dialog when the button that held it goes. */
function isDialogOpen(): boolean {
  return document.querySelector("dialog:modal") !== null;
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function pressClockKey(clock: Clock, event: KeyboardEvent): boolean {
  const key = keyName(event);
  const shiftSpeed = (steps: number): void => {
    const speed = clock.speed.peek();
    clock.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed);
  };
  if (key === " ") clock.setPaused(clock.paused.peek() === event.repeat);
  else if (key === ".") clock.step();
  else if (key === "+" || key === "=") shiftSpeed(1);
  else if (key === "-") shiftSpeed(-1);
  else return false;
  return true;
}
