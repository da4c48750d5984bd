// From the key that was pressed to the key that a game's commands name. All games share the bindings.
import { storedSignal } from "./stored-signal.ts";

export type Keystroke = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey">;

/** The player's own keys, by the usual key that each replaces. They only ever trade places. */
const ownKeys = storedSignal<Readonly<Record<string, string>>>("keys", (stored) => {
  const pairs = typeof stored === "object" && stored ? Object.entries(stored) : [];
  const isTrade =
    `${pairs.map(([usual]) => usual).sort()}` === `${pairs.map(([, own]) => own).sort()}`;
  return isTrade ? Object.fromEntries(pairs) : {};
});

const SIGNS: Readonly<Record<string, string | undefined>> = {
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Period: ".",
};
/** The clock, the groups, the cursor and the dialogs have these. */
const RESERVED =
  /^([ .+=\-\d]|Arrow.*|Page.*|Enter|Escape|Tab|Shift|Control|Alt.*|Meta|CapsLock|Dead)$/;

/** Letters are in capitals. In another script, a key counts as the one in its place on a US keyboard. */
export function keyName({ key, code }: Pick<Keystroke, "key" | "code">): string {
  if (key.length > 1) return key;
  // Greek has ";" where the Q is.
  const isLatin = /[ -~]/.test(key) && !(code === "KeyQ" && ";:".includes(key));
  return (isLatin ? key : (/^Key(.)$/.exec(code)?.[1] ?? SIGNS[code] ?? key)).toUpperCase();
}

/** The key that the player presses in place of a usual one, such as "B" or "Shift+B". Those with Ctrl are fixed. */
export function ownKey(usual: string): string {
  if (usual.startsWith("Ctrl+")) return usual;
  return usual.replace(/[^+]+$/, (key) => ownKeys.value[key] ?? key);
}

export function usualKey(own: string): string {
  return Object.keys(ownKeys.value).find((usual) => ownKeys.value[usual] === own) ?? own;
}

export function canBind(key: string): boolean {
  return !RESERVED.test(key);
}

/** Whatever had `own` gets the key that is given up, so no command is left without one. */
export function rebind(usual: string, own: string): void {
  ownKeys.value = { ...ownKeys.value, [usualKey(own)]: ownKey(usual), [usual]: own };
}

export function hasOwnKeys(): boolean {
  return Object.entries(ownKeys.value).some(([usual, own]) => usual !== own);
}

export function resetKeys(): void {
  ownKeys.value = {};
}
