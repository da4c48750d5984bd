import type { JsonObject, Mode, ModeTypes, Problem } from "@salient/ecs-core";
import { DEFAULT_MODE_ID } from "../modes/registry.ts";
import { FileError, type FileProblem } from "./file-error.ts";
import { checkMode, modeOf } from "./file-mode.ts";
import { modLabels, modShape, rowIdsOf, withoutLabels } from "./formats.ts";
import { applyLayers, type Layer, type Layered } from "./layers.ts";
import { forgive } from "./shape/forgive.ts";
import { validate } from "./shape/validate.ts";
import type { SourceFile } from "./text/decode.ts";
import { type Document, placeProblems, readDocument } from "./text/document.ts";

/** A mod file, read as far as it can be without the mods before it. */
export interface Mod extends Layer {
  /** The whole file, as a clean one would have it. */
  readonly value: JsonObject;
  readonly problems: readonly FileProblem[];
}

/** The mode that a mod or a scenario is for. */
export async function modeOfFile(file: SourceFile): Promise<Mode> {
  return modeOf(readDocument(file));
}

/** A mode's tables with mods applied in order. Throws a `FileError` with every problem. */
export function applyMods<Types extends ModeTypes>(
  mode: Mode<Types>,
  files: readonly SourceFile[],
): Types["tables"] {
  const { tables, problems } = stackMods(mode, [], files);
  if (!tables) throw new FileError(problems);
  return tables;
}

/** Applies mod files on top of other patches. */
export function stackMods<Types extends ModeTypes>(
  mode: Mode<Types>,
  base: readonly Layer[],
  files: readonly SourceFile[],
): Layered<Types> {
  const layers = [...base];
  let problems: readonly FileProblem[] = [];
  for (const file of files) {
    try {
      const mod = readMod(mode, readDocument(file));
      layers.push(mod);
      problems = problems.concat(mod.problems);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      problems = problems.concat(error.problems);
    }
  }
  const layered = applyLayers(mode, layers);
  return problems.length === 0 ? layered : { problems: problems.concat(layered.problems) };
}

/** Throws a `FileError` if the mod is for another mode. */
export function readMod(mode: Mode, document: Document): Mod {
  const mismatch = checkMode(mode, document.value, DEFAULT_MODE_ID);
  if (mismatch.length > 0) throw new FileError(placeProblems(document, mismatch));
  const { value, problems } = forgive(modShape(mode), document.value, rowIdsOf(mode));
  const found = placeProblems(document, problems.concat(checkLabels(value)));
  const patch = withoutLabels(value, modLabels);
  return { document, path: [], value, patch, problems: document.problems.concat(found) };
}

export function checkLabels(mod: JsonObject): readonly Problem[] {
  return validate(modLabels, mod).problems;
}
