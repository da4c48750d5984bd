import {
  isJsonObject,
  type Json,
  type JsonObject,
  type Mode,
  type ModeTypes,
  type Problem,
} from "@salient/ecs-core";
import { MAX_ROWS } from "../schema/fields.ts";
import type { FileProblem } from "./file-error.ts";
import { rowIdsOf } from "./formats.ts";
import { mergePatch, patchAt } from "./merge-patch.ts";
import { baseTables, requireRuleset, rulesetIds } from "./rulesets.ts";
import { memberOf, valueAt } from "./shape/shape.ts";
import { type Fault, MISSING, validate } from "./shape/validate.ts";
import { quote, suggestion } from "./spelling.ts";
import { type Document, placeProblems, under } from "./text/document.ts";
import type { Path } from "./text/locate.ts";

/** One patch on the tables, and where it is written. */
export interface Layer {
  readonly document: Document;
  readonly path: Path;
  readonly patch: JsonObject;
  /** The rule set that it names. */
  readonly ruleset?: string;
}

export interface Layered<Types extends ModeTypes> {
  /** Absent if there are problems. */
  readonly tables?: Types["tables"];
  /** The rule set under them, in a game that has any. */
  readonly ruleset?: string;
  readonly problems: readonly FileProblem[];
}

/** A table's name, and a row's id. */
const ROW_DEPTH = 2;

interface Blamed {
  readonly layer: Layer;
  readonly problem: Problem;
}

/**
 * Applies patches in order, on the rule set that they or the caller name. The tables need be whole only at the end, so one mod may complete
 * another. A fault is blamed on the patch after which it first showed.
 */
export function applyLayers<Types extends ModeTypes>(
  mode: Mode<Types>,
  layers: readonly Layer[],
  asked?: string,
): Layered<Types> {
  const { ruleset, problems: conflicts } = settleRuleset(mode, layers, asked);
  // On the wrong rule set, a sound mod would seem to have other faults too.
  if (conflicts.length > 0) return { ruleset, problems: conflicts };
  let merged = baseTables(mode, ruleset);
  let tables = layers.length === 0 ? mode.schemas.tables.parse(merged) : undefined;
  let standing = new Map<string, Blamed>();
  const blamed = new Set<Blamed>();
  for (const layer of layers) {
    const before = merged;
    merged = mergePatch(before, layer.patch);
    const { value, problems } = validate(mode.schemas.tables, merged);
    tables = value;
    const ids = problems.length > 0 ? rowIdsOf(mode, merged) : [];
    standing = new Map(
      [...problems, ...maskedFaults(mode, before, merged, problems)].map((fault) => {
        const key = JSON.stringify(fault);
        const blame = standing.get(key) ?? {
          layer,
          problem: trace(fault, layer.patch, before, ids),
        };
        // A wrong value stays a fault of its file, even if a later mod replaces it.
        if (fault.kind === "value") blamed.add(blame);
        return [key, blame];
      }),
    );
  }
  for (const blame of standing.values()) blamed.add(blame);
  const problems = layers.flatMap((layer) => {
    const own = [...blamed].filter((blame) => blame.layer === layer).map(({ problem }) => problem);
    return placeProblems(layer.document, under(layer.path, own));
  });
  return { tables: problems.length === 0 ? tables : undefined, ruleset, problems };
}

function settleRuleset(
  mode: Mode,
  layers: readonly Layer[],
  asked: string | undefined,
): { ruleset?: string; problems: FileProblem[] } {
  const naming = layers.filter((layer) => layer.ruleset !== undefined);
  const first = naming.at(0);
  const ruleset =
    asked === undefined ? (first?.ruleset ?? rulesetIds(mode).at(0)) : requireRuleset(mode, asked);
  const rival =
    asked === undefined
      ? `${first?.document.name} is for ${quote(ruleset ?? "")}`
      : `the chosen one is ${quote(ruleset ?? "")}`;
  const problems = naming.flatMap(({ document, path, ruleset: named = "" }) => {
    if (named === ruleset) return [];
    const message = `This is for the rule set ${quote(named)}, but ${rival}. A match has only one.`;
    return placeProblems(document, [{ path: [...path, "ruleset"], message }]);
  });
  return { ruleset, problems };
}

/**
 * A validator does not look across rows while one of them is malformed. To find those faults too,
 * this puts each malformed value back as it was, or drops its row if that is new, and asks again.
 */
function maskedFaults(
  mode: Mode,
  before: JsonObject,
  merged: JsonObject,
  faults: readonly Fault[],
): Fault[] {
  const malformed = faults.filter(({ kind }) => kind !== "relation").map(({ path }) => path);
  if (malformed.length === 0 || malformed.length > MAX_ROWS) return [];
  const reverted = malformed.map((path) => {
    const length = path.findIndex(
      (step, index) =>
        typeof path[index + 1] === "number" ||
        valueAt(before, [...path.slice(0, index), step]) === undefined,
    );
    return length < 0 ? path : path.slice(0, Math.max(length + 1, ROW_DEPTH));
  });
  const mended = reverted.reduce(
    (tables, path) => mergePatch(tables, patchAt(path, valueAt(before, path) ?? null)),
    merged,
  );
  const dropped = reverted
    .filter((path) => valueAt(before, path) === undefined)
    .map((path) => String(path.at(-1)));
  return validate(mode.schemas.tables, mended).problems.filter(
    (fault) => fault.kind === "relation" && !dropped.some((id) => mentions(fault, id)),
  );
}

function mentions({ path, message }: Problem, id: string): boolean {
  return path.includes(id) || message.includes(quote(id));
}

/** Turns a fault in the merged tables into one in the patch that caused it. */
function trace(
  { path, message, kind }: Fault,
  patch: JsonObject,
  before: JsonObject,
  ids: readonly string[],
): Problem {
  const written = valueAt(patch, path);
  if (written === null)
    return {
      path,
      message: `Found null, but this cannot be removed. ${message.replace(MISSING, "").trim()}`,
    };
  if (written !== undefined) {
    const id = typeof written === "string" ? written : String(path.at(-1));
    const isUnknownId = kind === "relation" && message.includes(quote(id));
    return { path, message: isUnknownId ? message + suggestion(id, ids) : message };
  }
  const removal = removalsIn(patch, []).find((removed) =>
    mentions({ path, message }, String(removed.at(-1))),
  );
  if (removal && valueAt(patch, path.slice(0, -1)) === undefined) {
    return {
      path: removal,
      message: `This cannot be removed while ${path.join(".")} needs it. ${message}`,
    };
  }
  return { path, message: message + newRowHint(path, before) };
}

function removalsIn(patch: Json | undefined, path: Path): Path[] {
  if (patch === null) return [path];
  if (!isJsonObject(patch)) return [];
  return Object.entries(patch).flatMap(([key, value]) => removalsIn(value, [...path, key]));
}

/** A misspelt id makes a new row, which then lacks most of its figures. */
function newRowHint([table, id, ...rest]: Path, before: JsonObject): string {
  const rows = memberOf(before, table);
  if (typeof id !== "string" || rest.length === 0 || !isJsonObject(rows) || Object.hasOwn(rows, id))
    return "";
  return ` ${quote(id)} is a new row.${suggestion(id, Object.keys(rows))}`;
}
