import {
  InputError,
  isJsonObject,
  type JsonObject,
  type MatchConfig,
  type Mode,
  type ModeTypes,
  type Problem,
} from "@salient/ecs-core";
import { defaultModeId, loadMode } from "../registry.ts";
import { attempt, FileError, type FileProblem, unreadable } from "./file-error.ts";
import { checkKind } from "./file-kind.ts";
import { checkMode, modeOf } from "./file-mode.ts";
import { DEFAULT_SEED, modLabels, modShape, rowIdsOf, withoutLabels } from "./formats.ts";
import { applyLayers, type Layer, type Layered } from "./layers.ts";
import { picturesNamedIn, withPictures } from "./pictures.ts";
import { findRuleset, rulesetIds } from "./rulesets.ts";
import { forgive } from "./shape/forgive.ts";
import { validate } from "./shape/validate.ts";
import { isSheet, readSheet } from "./sheet/read-sheet.ts";
import { quote } from "./spelling.ts";
import type { SourceFile } from "./text/decode.ts";
import { type Document, placeProblems, readDocument } from "./text/document.ts";
import type { Path } from "./text/locate.ts";

/** A mod file, read as far as it can be without the mods before it. */
export interface Mod extends Layer {
  /** The whole file, as a clean one would have it. */
  readonly value: JsonObject;
  readonly problems: readonly FileProblem[];
}

/** The mode that a mod or a scenario is for. */
export async function modeOfFile(file: SourceFile): Promise<Mode> {
  return isSheet(file) ? loadMode(defaultModeId()) : modeOf(readDocument(file));
}

/** The pictures that a mod or a scenario names and has, in base64, by their paths. */
export async function picturesOf(file: SourceFile): Promise<Record<string, string>> {
  const mode = await modeOfFile(file).catch(() => null);
  const written = mode && attempt(() => openMod(mode, file).value);
  if (!mode || !written) return {};
  const { value } = forgive(modShape(mode), isJsonObject(written.mod) ? written.mod : written);
  return Object.fromEntries(
    picturesNamedIn(mode, value).flatMap(({ file: path }) => {
      const base64 = file.pictureAt?.(path);
      return base64 === undefined ? [] : [[path, base64]];
    }),
  );
}

/** A mod file, in JSON or as a spreadsheet. A sheet names no game, and is for the one at hand. */
export function openMod(mode: Mode, file: SourceFile): Document {
  return isSheet(file) ? readSheet(mode, file) : readDocument(file);
}

/**
 * A mode's tables with mods applied in order, on the rule set that they or the caller name. Throws
 * a `FileError` with every problem, or an `InputError` if the mode has no such `ruleset`.
 */
export function applyMods<Types extends ModeTypes>(
  mode: Mode<Types>,
  files: readonly SourceFile[],
  ruleset?: string,
): Types["tables"] {
  return buildRules(mode, files, ruleset).tables;
}

/** A `quick` check keeps up with typing: it does not try an opening that is slow to build. */
export type Effort = "full" | "quick";

/** More generated tiles than these take longer than a frame or two. */
const QUICK_TILES = 64 * 64;

export function isSlowToBuild<Types extends ModeTypes>(
  mode: Mode<Types>,
  config: MatchConfig<Types>,
): boolean {
  return (mode.generatedTiles?.(config) ?? 0) > QUICK_TILES;
}

export interface Rules<Types extends ModeTypes = ModeTypes> {
  readonly tables: Types["tables"];
  /** The rule set under them, in a game that has any. */
  readonly ruleset?: string;
}

/** As `applyMods`, but it also says which rule set that came to. */
export function buildRules<Types extends ModeTypes>(
  mode: Mode<Types>,
  files: readonly SourceFile[],
  asked?: string,
  effort: Effort = "full",
): Rules<Types> {
  const { tables, ruleset, problems } = stackMods(mode, [], files, asked);
  if (!tables) throw new FileError(withRulesetHint(mode, files, ruleset, problems));
  const cause = files.length > 0 && whyUnplayable(mode, tables, effort);
  if (!cause) return { tables, ruleset };
  // This throws if the mods before the last were unplayable already.
  buildRules(mode, files.slice(0, -1), ruleset, effort);
  throw unreadable(files[files.length - 1].name, `With this mod no match can begin. ${cause}`);
}

/** A mod that names no rule set may have been made on another. */
function withRulesetHint(
  mode: Mode,
  files: readonly SourceFile[],
  ruleset: string | undefined,
  [first, ...rest]: readonly FileProblem[],
): FileProblem[] {
  const isAboutTables = first.path.length > 0 && first.path[0] !== "ruleset";
  const others = isAboutTables ? rulesetIds(mode).filter((id) => id !== ruleset) : [];
  const fitting = others.find((id) => stackMods(mode, [], files, id).tables);
  const hint = fitting ? ` The mod is valid on the rule set ${quote(fitting)}.` : "";
  return [{ ...first, message: first.message + hint }, ...rest];
}

/** Tables can be valid figure by figure, and still leave no room for the usual opening. */
function whyUnplayable<Types extends ModeTypes>(
  mode: Mode<Types>,
  tables: Types["tables"],
  effort: Effort,
): string | null {
  try {
    const config = { tables, setup: mode.schemas.setup.parse({}), seed: DEFAULT_SEED };
    if (effort === "full" || !isSlowToBuild(mode, config)) mode.createWorld(config);
    return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map(({ message }) => message).join(" ");
  }
}

export interface UsableMods extends Rules {
  readonly used: readonly SourceFile[];
  /** Why the others were set aside. */
  readonly problems: readonly FileProblem[];
}

/** Applies the mods that work, and sets the others aside whole. Their names must differ. */
export function applyUsableMods(
  mode: Mode,
  files: readonly SourceFile[],
  ruleset?: string,
  effort?: Effort,
): UsableMods {
  try {
    return { ...buildRules(mode, files, ruleset, effort), used: files, problems: [] };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    // One at a time, since a later mod may have seemed broken only because of this one.
    const culprit = files.find(({ name }) => error.problems.some(({ file }) => file === name));
    if (!culprit) throw error;
    const rest = applyUsableMods(
      mode,
      files.filter((file) => file !== culprit),
      ruleset,
      effort,
    );
    const own = error.problems.filter(({ file }) => file === culprit.name);
    return { ...rest, problems: [...own, ...rest.problems] };
  }
}

/** Applies mod files on top of other patches. */
export function stackMods<Types extends ModeTypes>(
  mode: Mode<Types>,
  base: readonly Layer[],
  files: readonly SourceFile[],
  ruleset?: string,
): Layered<Types> {
  const layers = [...base];
  let problems: readonly FileProblem[] = [];
  for (const file of files) {
    try {
      const mod = readMod(mode, openMod(mode, file));
      layers.push(mod);
      problems = problems.concat(mod.problems);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      problems = problems.concat(error.problems);
    }
  }
  const layered = applyLayers(mode, layers, ruleset);
  return problems.length === 0 ? layered : { problems: problems.concat(layered.problems) };
}

/** Throws a `FileError` if the mod is for another mode. */
export function readMod(mode: Mode, document: Document): Mod {
  const mismatch = checkMode(mode, document.value, defaultModeId(mode.id));
  if (mismatch.length > 0) throw new FileError(placeProblems(document, mismatch));
  const { value, problems } = forgive(modShape(mode), document.value, rowIdsOf(mode));
  const found = placeProblems(document, [
    ...checkKind(mode, document, "mod"),
    ...problems,
    ...checkLabels(mode, value),
  ]);
  return {
    ...layerOf(mode, document, [], value),
    value,
    problems: document.problems.concat(found),
  };
}

/** The patch of a mod, as a clean file would have it, that is written at `path` in a document. */
export function layerOf(mode: Mode, document: Document, path: Path, mod: JsonObject): Layer {
  const patch = withPictures(mode, withoutLabels(mod, modLabels(mode)), document.pictureAt);
  return { document, path, patch, ruleset: findRuleset(mode, mod.ruleset) };
}

export function checkLabels(mode: Mode, mod: JsonObject): readonly Problem[] {
  return validate(modLabels(mode), mod).problems;
}
