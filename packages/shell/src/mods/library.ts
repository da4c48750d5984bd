import { isJsonObject, type Mode } from "@salient/ecs-core";
import { storedSignal } from "../settings/stored-signal.ts";
import { toast } from "../ui/toast.tsx";

/** A mod that this browser keeps. */
export type OwnMod = {
  /** Its file name, which no other has. */
  readonly name: string;
  readonly mode: string;
  /** The file as it was typed, comments and faults included. */
  readonly content: string;
  readonly isOn: boolean;
  /** The rule set on which it was last edited here. It applies to others too, unless it names one. */
  readonly madeOn?: string;
  /** The served file that it was copied from. Only one of the two is ever on. */
  readonly copyOf?: string;
};

export const BLANK_TITLE = "My mod";

export function blankMod({ id }: Mode): { name: string; content: string } {
  const content = `${JSON.stringify({ name: BLANK_TITLE, mode: id }, null, 2)}\n`;
  return { name: "my-mod.json", content };
}

/** A file's name without its folder and its extension. */
export function stemOf(name: string): string {
  return name.replace(/^.*[\\/]|\.\w+$/g, "");
}

/** In the order in which they apply. */
export const library = storedSignal<readonly OwnMod[]>(
  "mods",
  (stored) => (Array.isArray(stored) ? stored.filter(isOwnMod) : []),
  () =>
    toast(
      "The browser's storage is full or blocked. Export your mods, or they will be lost.",
      "error",
    ),
);

function isOwnMod(value: unknown): value is OwnMod {
  return (
    isJsonObject(value) &&
    [value.name, value.mode, value.content].every((text) => typeof text === "string")
  );
}

/** Adds a mod at the end, switched on, and returns the name that it got. An exact copy is not added twice. */
export function addMod(wanted: string, mode: string, content: string): string {
  const name = freeName(wanted, (other) => other.mode === mode && other.content === content);
  if (library.value.some((mod) => mod.name === name)) updateMod(name, { isOn: true });
  else library.value = [...library.value, { name, mode, content, isOn: true }];
  return name;
}

/** `wanted`, with a number if another mod has that name. */
function freeName(wanted: string, isSame: (other: OwnMod) => boolean): string {
  const stem = stemOf(wanted);
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ""}.json`;
    const other = library.value.find((mod) => mod.name === name);
    if (!other || isSame(other)) return name;
  }
}

export function updateMod(name: string, change: Partial<Omit<OwnMod, "name">>): void {
  library.value = library.value.map((mod) => (mod.name === name ? { ...mod, ...change } : mod));
}

export function removeMod(name: string): void {
  library.value = library.value.filter((mod) => mod.name !== name);
}

export function swapMods(first: OwnMod, second: OwnMod): void {
  library.value = library.value.map((mod) =>
    mod === first ? second : mod === second ? first : mod,
  );
}
