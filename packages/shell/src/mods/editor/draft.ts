import type { Json, JsonObject, Mode } from "@salient/ecs-core";
import {
  applyUsableMods,
  attempt,
  baseTables,
  decodeText,
  type FileProblem,
  mergePatch,
  patchBetween,
  readDocument,
  readMod,
  type SourceFile,
  valueAt,
} from "@salient/runtime";
import { editText } from "./edit-text.ts";

/** A mod as the editor shows it, faults and all. */
export interface Draft {
  readonly text: string;
  /** The tables under it: the rule set, with the active mods before it. */
  readonly base: JsonObject;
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
  const { used } = applyUsableMods(mode, earlier, ruleset);
  const patchOf = (mod: SourceFile): JsonObject => readMod(mode, readDocument(mod)).patch;
  const base = used.map(patchOf).reduce(mergePatch, baseTables(mode, ruleset));
  return {
    text: attempt(() => decodeText(file)) ?? "",
    base,
    tables: attempt(() => mergePatch(base, patchOf(file))),
    problems: applyUsableMods(mode, [...used, file], ruleset).problems.filter(
      (problem) => problem.file === file.name,
    ),
  };
}

/** The draft's text once the tables have this value at this path. A mod names only what it changes. */
export function withValue(
  { text, base }: Draft,
  path: readonly string[],
  value: Json | undefined,
): string {
  return editText(text, path, patchBetween(valueAt(base, path), value));
}

/** The problems at a path or inside it. */
export function problemsAt({ problems }: Draft, path: readonly string[]): FileProblem[] {
  return problems.filter((problem) => path.every((step, index) => problem.path[index] === step));
}
