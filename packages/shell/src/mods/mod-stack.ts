import type { Mode } from "@salient/ecs-core";
import {
  applyUsableMods,
  attempt,
  defaultModeId,
  FileError,
  type FileProblem,
  findRuleset,
  foldKey,
  knownModeIds,
  readDocument,
  rulesetIds,
  type ServedMod,
  type SourceFile,
  statedMode,
  type UsableMods,
} from "@salient/runtime";
import { fromBase64 } from "./base64.ts";
import { library, type OwnMod } from "./library.ts";
import { followedMods } from "./served.ts";

/** A mod in a game's list: one that the browser keeps, or a file that the server follows. */
export interface StackedMod extends SourceFile {
  readonly isOn: boolean;
  readonly own?: OwnMod;
  readonly served?: ServedMod;
}

/** A game's mods in the order in which they apply: the server's files, then the browser's. */
export function modsOf(modeId: string): StackedMod[] {
  const files = followedMods()
    .map((served) => ({ ...sourceOf(served), isOn: served.isOn, served }))
    .filter((file) => (modeIdOf(file) ?? modeId) === modeId);
  const own = library.value.filter(({ mode }) => mode === modeId);
  return [...files, ...own.map((mod) => ({ ...mod, own: mod }))];
}

export function applyStack(mode: Mode, mods: readonly StackedMod[], ruleset?: string): UsableMods {
  return applyUsableMods(
    mode,
    mods.filter(({ isOn }) => isOn),
    ruleset,
  );
}

/** The rule set that a mod names, to which it is then bound. */
export function namedRuleset(mode: Mode, file: SourceFile): string | undefined {
  return findRuleset(mode, labelOf(file, "ruleset"));
}

/** The rule set that a mod was made on. */
export function homeRuleset(mode: Mode, mod: StackedMod): string | undefined {
  return namedRuleset(mode, mod) ?? findRuleset(mode, mod.own?.madeOn) ?? rulesetIds(mode).at(0);
}

/** A served file's name has a slash, and so is never that of a mod in the library. */
export function sourceOf({ name, base64 }: ServedMod): SourceFile {
  return { name: /[\\/]/.test(name) ? name : `./${name}`, content: fromBase64(base64) };
}

/** `null` if the file does not read far enough to name a game. */
export function modeIdOf(file: SourceFile): string | null {
  const document = attempt(() => readDocument(file));
  const id = document && (statedMode(document.value) ?? defaultModeId());
  return id && knownModeIds().includes(id) ? id : null;
}

/** The name that a mod gives itself, or else its file's. */
export function titleOf(file: SourceFile): string {
  return labelOf(file, "name").trim() || file.name;
}

export function labelOf(file: SourceFile, key: "name" | "description" | "ruleset"): string {
  const value = attempt(() => readDocument(file))?.value ?? {};
  const [, label] = Object.entries(value).find(([written]) => foldKey(written) === key) ?? [];
  return typeof label === "string" ? label : "";
}

/** A sentence for each mod that was set aside, with its first problem. */
export function describeSetAside(problems: readonly FileProblem[]): string[] {
  return problems
    .filter(({ file }, index) => file !== problems[index - 1]?.file)
    .map((problem) => `A mod was set aside. ${new FileError([problem]).message}`);
}
