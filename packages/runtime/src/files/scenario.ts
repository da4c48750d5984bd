import {
  InputError,
  isJsonObject,
  type Json,
  type JsonObject,
  type MatchConfig,
  type Mode,
  type ModeTypes,
  type PlayerOrder,
  type Problem,
} from "@salient/ecs-core";
import type { Seat } from "../seat.ts";
import { FileError, unreadable } from "./file-error.ts";
import { checkKind } from "./file-kind.ts";
import { checkMode, modeOf } from "./file-mode.ts";
import {
  DEFAULT_SEED,
  orderLabels,
  rowIdsOf,
  scenarioLabels,
  scenarioShape,
  withoutLabels,
} from "./formats.ts";
import type { Layer } from "./layers.ts";
import { MAX_PROBLEMS } from "./limits.ts";
import { checkLabels, layerOf, stackMods } from "./mod.ts";
import { findRuleset } from "./rulesets.ts";
import { shapeAt } from "./shape/branch.ts";
import { forgive } from "./shape/forgive.ts";
import { branchesOf, isRowId, shapeOf, valueAt } from "./shape/shape.ts";
import { validate } from "./shape/validate.ts";
import { isSheet } from "./sheet/read-sheet.ts";
import { suggestion } from "./spelling.ts";
import type { SourceFile } from "./text/decode.ts";
import { type Document, placeProblems, readDocument, under } from "./text/document.ts";
import { validSetup } from "./valid-setup.ts";

export interface ScriptedOrder<Types extends ModeTypes = ModeTypes> extends PlayerOrder<Types> {
  readonly turn: number;
}

/** A starting position with scripted orders. */
export interface Scenario<Types extends ModeTypes = ModeTypes> {
  readonly name: string;
  readonly mode: Mode<Types>;
  /** The rule set under its tables, in a game that has any. */
  readonly ruleset?: string;
  readonly config: MatchConfig<Types>;
  /** The scenario's own changes to the tables, as a clean file would have them. */
  readonly mod: JsonObject;
  /** Who plays each side, if the file says. */
  readonly seats?: readonly Seat[];
  /** How many turns to play; absent for the whole match. */
  readonly turns?: number;
  readonly orders: readonly ScriptedOrder<Types>[];
  /** The starting position, built to prove that it is possible. `runScenario` plays on it. */
  readonly world: Types["world"];
}

/** Reads a scenario, with `mods` after its own. Throws a `FileError` with every problem. */
export async function readScenario(
  file: SourceFile,
  mods: readonly SourceFile[] = [],
  ruleset?: string,
): Promise<Scenario> {
  if (isSheet(file)) throw unreadable(file.name, "A spreadsheet is a mod. Apply it with --mod.");
  const document = readDocument(file);
  return scenarioFrom(await modeOf(document), document, mods, ruleset);
}

/**
 * What a scenario says, as a clean file would have it, whether or not it can be played. Throws a
 * `FileError` if it is a mod, or for another game.
 */
export function readScenarioValue(mode: Mode, document: Document): JsonObject {
  const problems = [
    ...checkMode(mode, document.value, mode.id),
    ...checkKind(mode, document, "scenario"),
  ];
  if (problems.length > 0) throw new FileError(placeProblems(document, problems));
  return forgive(scenarioShape(mode), document.value, rowIdsOf(mode)).value;
}

export function scenarioFrom<Types extends ModeTypes>(
  mode: Mode<Types>,
  document: Document,
  mods: readonly SourceFile[],
  asked?: string,
): Scenario<Types> {
  const { value: file, problems: misspelt } = forgive(
    scenarioShape(mode),
    document.value,
    rowIdsOf(mode),
  );
  const found: (readonly Problem[])[] = [checkKind(mode, document, "scenario"), misspelt];
  const labels = validate(scenarioLabels(mode), file);
  const written = withoutLabels(file, scenarioLabels(mode));
  const setup = validate(mode.schemas.setup, written);
  found.push(labels.problems, setup.problems);
  const orders = readOrders(mode, Array.isArray(file.orders) ? file.orders : [], found);
  const own = ownMod(mode, document, file.mod, found);
  const named = findRuleset(mode, file.ruleset);
  const base = named ? [{ document, path: [], patch: {}, ruleset: named }, ...own] : own;
  const { tables, ruleset, problems: modProblems } = stackMods(mode, base, mods, asked);

  const sound = setup.value
    ? { setup: setup.value, inFile: (problems: readonly Problem[]) => problems }
    : validSetup(mode.schemas.setup, written, setup.problems);
  const seed = labels.value?.seed ?? DEFAULT_SEED;
  const config = tables && sound && { tables, setup: sound.setup, seed };
  const { world, impossible = [] } = config ? buildWorld(mode, config) : {};
  if (sound) found.push(sound.inFile(impossible));
  found.push(checkSeats(labels.value?.seats, world?.players));
  const problems = document.problems.concat(placeProblems(document, found.flat()), modProblems);
  if (!config || !world || !labels.value || problems.length > 0) throw new FileError(problems);
  const { name, seats, turns } = labels.value;
  return {
    name: name || document.name,
    mode,
    ruleset,
    config,
    mod: own[0]?.patch ?? {},
    ...(seats && { seats }),
    turns,
    orders,
    world,
  };
}

function checkSeats(seats?: readonly Seat[], players?: number): Problem[] {
  if (!seats || players === undefined || seats.length === players) return [];
  const message = `Found ${seats.length} of them, but the match has ${players} players.`;
  return [{ path: ["seats"], message }];
}

function ownMod(
  mode: Mode,
  document: Document,
  mod: Json | undefined,
  found: (readonly Problem[])[],
): Layer[] {
  if (!isJsonObject(mod)) return [];
  found.push(under(["mod"], [...checkLabels(mode, mod), ...checkMode(mode, mod, mode.id)]));
  return [layerOf(mode, document, ["mod"], mod)];
}

function readOrders<Types extends ModeTypes>(
  mode: Mode<Types>,
  entries: readonly Json[],
  found: (readonly Problem[])[],
): ScriptedOrder<Types>[] {
  return entries.flatMap((entry, index) => {
    if (found.length > 2 * MAX_PROBLEMS) return [];
    const labels = validate(orderLabels, entry);
    const order = isJsonObject(entry)
      ? validate(mode.schemas.order, withoutLabels(entry, orderLabels))
      : null;
    if (labels.value && order?.value) return [{ ...labels.value, order: order.value }];
    found.push(under(["orders", index], [...labels.problems, ...(order?.problems ?? [])]));
    return [];
  });
}

function buildWorld<Types extends ModeTypes>(
  mode: Mode<Types>,
  config: MatchConfig<Types>,
): { world?: Types["world"]; impossible?: readonly Problem[] } {
  try {
    return { world: mode.createWorld(config) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const ids = rowIdsOf(mode, config.tables);
    const listed = error.problems.slice(0, MAX_PROBLEMS + 1);
    return { impossible: listed.map((problem) => withIdHint(problem, mode, config.setup, ids)) };
  }
}

function withIdHint(
  { path, message }: Problem,
  mode: Mode,
  setup: JsonObject,
  ids: readonly string[],
): Problem {
  const value = valueAt(setup, path);
  const isId = branchesOf(shapeAt(shapeOf(mode.schemas.setup), setup, path)).some(isRowId);
  return {
    path,
    message: isId && typeof value === "string" ? message + suggestion(value, ids) : message,
  };
}
