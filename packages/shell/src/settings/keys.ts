import { isJsonObject } from "@salient/ecs-core";
import { storedSignal } from "./stored-signal.ts";

type Keystroke = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey">;

const SIGNS: Readonly<Record<string, string>> = {
  Period: ".",
  Comma: ",",
  BracketLeft: "[",
  BracketRight: "]",
};

/** For each key that the player has rebound, the usual key whose command it gives. In lower case. */
export const bindings = storedSignal<Readonly<Record<string, string>>>("keys", (stored) => {
  const pairs = isJsonObject(stored)
    ? Object.entries(stored).map(([key, usual]) => [key, String(usual)])
    : [];
  // Only an exchange of keys leaves each command with exactly one.
  const [keys, usual] = [0, 1].map((side) =>
    pairs
      .map((pair) => pair[side])
      .sort()
      .join(),
  );
  return keys === usual && pairs.every(([key]) => key.length === 1)
    ? Object.fromEntries(pairs)
    : {};
});

/** Exchanges the commands of two keys. */
export function swapKeys(first: string, second: string): void {
  const now = bindings.peek();
  const next = { ...now, [first]: now[second] ?? second, [second]: now[first] ?? first };
  bindings.value = Object.fromEntries(Object.entries(next).filter(([key, usual]) => key !== usual));
}

/**
 * Use it in place of `event.key` for a shortcut. It gives the usual key of the command that was
 * meant, with letters in lower case, whatever the alphabet and the player's bindings.
 */
export function keyOf(stroke: Keystroke): string {
  const key = latinKeyOf(stroke);
  return key.length > 1 || stroke.ctrlKey || stroke.metaKey ? key : (bindings.peek()[key] ?? key);
}

/** The key that now gives the command of a usual one, such as "M" or "Shift+B". */
export function boundKey(usual: string): string {
  return usual.replace(/(?<=^|^Shift\+).$/, (key) => {
    const [bound = key] =
      Object.entries(bindings.value).find(([, meant]) => meant === key.toLowerCase()) ?? [];
    return bound.toUpperCase();
  });
}

/** Where a layout has another alphabet, a key goes by what a US keyboard has in its place. */
export function latinKeyOf({ key, code }: Keystroke): string {
  if (key.length > 1) return key;
  // The Greek layout has a sign where Q would be.
  const isForeign = /(?!\p{Script=Latin})\p{L}/u.test(key) || (code === "KeyQ" && /[;:]/.test(key));
  const inItsPlace = /^Key([A-Z])$/.exec(code)?.[1] ?? SIGNS[code];
  return ((isForeign && inItsPlace) || key).toLowerCase();
}
