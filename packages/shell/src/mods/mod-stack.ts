import type { Mode } from "@salient/ecs-core";
import {
  applyUsableMods,
  attempt,
  defaultModeId,
  type Effort,
  FileError,
  type FileProblem,
  findRuleset,
  foldKey,
  isSheet,
  knownModeIds,
  readDocument,
  rulesetIds,
  type ServedMod,
  type SourceFile,
  statedMode,
  type UsableMods,
} from "@salient/runtime";
import { library, type OwnMod, stemOf, updateMod } from "./library.ts";
import { fileOf, followedMods, switchServedMod } from "./served.ts";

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
  // Or a copy from an earlier visit would override the file that the player is working on.
  const isShadowed = (mod: OwnMod): boolean =>
    files.some(({ isOn, served }) => isOn && isCopy(mod, served));
  const own = library.value.filter(({ mode }) => mode === modeId);
  return [
    ...files,
    ...own.map((mod) => ({ ...mod, isOn: mod.isOn && !isShadowed(mod), own: mod })),
  ];
}

/** Ticks a mod, or unticks it. A served file and a copy of it exclude each other. */
export function switchMod(
  { name, own, served }: Pick<StackedMod, "name" | "own" | "served">,
  isOn: boolean,
): void {
  if (served) switchServedMod(served.name, isOn);
  else updateMod(name, { isOn });
  for (const file of followedMods())
    if (isOn && own && isCopy(own, file)) switchServedMod(file.name, false);
  for (const mod of library.value)
    if (served && isCopy(mod, served)) updateMod(mod.name, { isOn: false });
}

/** Ticks a mod that the browser keeps. */
export function switchOn(name: string): void {
  switchMod({ name, own: library.value.find((mod) => mod.name === name) }, true);
}

function isCopy({ name, copyOf }: OwnMod, file: ServedMod): boolean {
  return copyOf === file.name || stemOf(name) === stemOf(file.name);
}

export function applyStack(
  mode: Mode,
  mods: readonly StackedMod[],
  ruleset?: string,
  effort?: Effort,
): UsableMods {
  return applyUsableMods(
    mode,
    mods.filter(({ isOn }) => isOn),
    ruleset,
    effort,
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
export function sourceOf(served: ServedMod): SourceFile {
  const { name } = served;
  return { ...fileOf(served), name: /[\\/]/.test(name) ? name : `./${name}` };
}

/** `null` if the file does not read far enough to name a game. */
export function modeIdOf(file: SourceFile): string | null {
  if (isSheet(file)) return defaultModeId();
  const document = attempt(() => readDocument(file));
  const id = document && (statedMode(document.value) ?? defaultModeId());
  return id && knownModeIds().includes(id) ? id : null;
}

/** The name that a mod gives itself, or else its file's. */
export function titleOf(file: SourceFile): string {
  return labelOf(file, "name").trim() || file.name;
}

/** What a mod is exported as. One that never had a file is named after its title. */
export function fileNameOf(file: SourceFile): string {
  const isUnnamed = /^(my|shared)-mod(-\d+)?\.json$/.test(file.name);
  const words = labelOf(file, "name")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const titled = words?.join("-") ?? "";
  return `${isUnnamed && titled && titled !== "my-mod" ? titled : stemOf(file.name)}.json`;
}

/** Such as "version 1.2, by Ada". */
export function creditsOf(file: SourceFile): string {
  const [version, author] = [labelOf(file, "version"), labelOf(file, "author")];
  return [version && `version ${version}`, author && `by ${author}`].filter(Boolean).join(", ");
}

export function labelOf(
  file: SourceFile,
  key: "name" | "description" | "ruleset" | "author" | "version",
): string {
  const value = attempt(() => readDocument(file))?.value ?? {};
  const [, label] = Object.entries(value).find(([written]) => foldKey(written) === key) ?? [];
  return typeof label === "string" || typeof label === "number" ? String(label) : "";
}

/** A sentence for each mod that was set aside, with its first problem. */
export function describeSetAside(problems: readonly FileProblem[]): string[] {
  return problems
    .filter(({ file }, index) => file !== problems[index - 1]?.file)
    .map((problem) => `A mod was set aside. ${new FileError([problem]).message}`);
}
