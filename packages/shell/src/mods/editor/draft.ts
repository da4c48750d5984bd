import { isJsonObject, type Json, type JsonObject, type Mode } from "@salient/ecs-core";
import {
  applyUsableMods,
  attempt,
  baseTables,
  decodeText,
  type FileProblem,
  mergePatch,
  openMod,
  patchAt,
  patchBetween,
  readMod,
  type SourceFile,
  valueAt,
} from "@salient/runtime";
import { selfContained } from "../pictures.ts";
import { editText, hasKey, type Path, type Subject } from "../text/edit-text.ts";

/** A mod as the editor shows it, faults and all. Its `base` is the rule set, with the active mods before it. */
export interface Draft extends Subject {
  /** As JSON, also for a spreadsheet. */
  readonly text: string;
  /** The tables with it applied, valid or not; `null` while its text cannot be read. */
  readonly tables: JsonObject | null;
  readonly problems: readonly FileProblem[];
}

export function readDraft(
  mode: Mode,
  earlier: readonly SourceFile[],
  file: SourceFile,
  ruleset?: string,
): Draft {
  const { used } = applyUsableMods(mode, earlier, ruleset, "quick");
  const base = used.map((mod) => patchOf(mode, mod)).reduce(mergePatch, baseTables(mode, ruleset));
  const { problems } = applyUsableMods(mode, [...used, file], ruleset, "quick");
  return {
    mode,
    text: attempt(() => selfContained(mode, file)) ?? attempt(() => decodeText(file)) ?? "",
    base,
    tables: attempt(() => mergePatch(base, patchOf(mode, file))),
    problems: problems.filter((problem) => problem.file === file.name),
  };
}

/** The draft as it would be with another text. Its problems are not looked for again. */
export function withText(draft: Draft, text: string): Draft {
  const { mode, base } = draft;
  const tables = attempt(() => mergePatch(base, patchOf(mode, { name: "", content: text })));
  return { ...draft, text, tables };
}

/** The draft's text once the tables have this value at this path. A mod names only what it changes. */
export function withValue(draft: Draft, path: Path, value: Json | undefined): string {
  const { base, tables, text } = draft;
  const parent = path.slice(0, -1);
  // Inside an object that the mod removed, the other keys must stay removed.
  if (value !== undefined && isAbsent(tables, parent))
    return withValue(draft, parent, patchAt(path.slice(-1), value));
  return editText(draft, text, path, patchBetween(valueAt(base, path), value));
}

/** The draft's text once each value of the patch is in the tables. */
export function withPatch(draft: Draft, patch: Json | undefined, path: Path = []): string {
  if (!isJsonObject(patch)) return withValue(draft, path, patch ?? undefined);
  if (valueAt(draft.tables, path) === undefined)
    return withValue(draft, path, mergePatch(valueAt(draft.base, path), patch));
  return Object.entries(patch).reduce(
    (text, [key, value]) => withPatch({ ...draft, text }, value, [...path, key]),
    draft.text,
  );
}

/** Whether a key on the way is missing from its object. */
function isAbsent(value: Json | undefined, [key, ...rest]: Path): boolean {
  if (key === undefined || !isJsonObject(value)) return false;
  return !Object.hasOwn(value, key) || isAbsent(value[key], rest);
}

function patchOf(mode: Mode, mod: SourceFile): JsonObject {
  return readMod(mode, openMod(mode, mod)).patch;
}

/** The problems at a path or inside it. */
export function problemsAt({ problems }: Draft, path: Path): FileProblem[] {
  return problems.filter((problem) => path.every((step, index) => problem.path[index] === step));
}

/** Whether the problem is a key of the file that the tables have no place for, and so no box to mend it in. */
export function isStray(draft: Draft, { path }: FileProblem): boolean {
  const { mode, text, base, tables } = draft;
  if (!tables || [tables, base].some((values) => valueAt(values, path) !== undefined)) return false;
  return hasKey(mode, text, path.map(String));
}
