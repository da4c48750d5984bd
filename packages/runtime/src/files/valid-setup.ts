import { isJsonObject, type Json, type JsonObject, type Problem } from "@salient/ecs-core";
import type { ZodType } from "zod";
import { validate } from "./shape/validate.ts";
import type { Path } from "./text/locate.ts";

/** A set-up without its malformed parts, so that the rest of the position can still be judged. */
export interface ValidSetup<Setup> {
  readonly setup: Setup;
  /** Puts its problems where the file has them, less those that come of a part left out. */
  inFile(problems: readonly Problem[]): Problem[];
}

/**
 * Leaves out the malformed keys of listed entries, and then the entries that cannot do without
 * them. A fault anywhere else, as in the map, leaves nothing to judge by.
 */
export function validSetup<Setup>(
  schema: ZodType<Setup>,
  written: JsonObject,
  faults: readonly Problem[],
): ValidSetup<Setup> | undefined {
  const keys = faults.map(({ path }) => path.slice(0, entryKeyIndex(path) + 1));
  if (keys.some(({ length }) => length === 0)) return undefined;
  const trimmed = without(written, keys);
  const entries = validate(schema, trimmed).problems.map(({ path }) =>
    path.slice(0, Math.max(0, entryKeyIndex(path))),
  );
  const { value: setup } = validate(schema, without(trimmed, entries));
  if (setup === undefined) return undefined;
  const isTainted = (path: Path): boolean =>
    keys.some((key) => startsWith(key, path) || startsWith(path, key));
  return {
    setup,
    inFile: (problems) =>
      problems
        .map(({ path, message }) => ({ path: pathBefore(entries, path), message }))
        .filter(({ path }) => !isTainted(path)),
  };
}

/** Where the path names a key of a list's innermost entry, or -1. */
function entryKeyIndex(path: Path): number {
  return path.findLastIndex(
    (step, index) => typeof step === "string" && typeof path[index - 1] === "number",
  );
}

function without(value: Json, paths: readonly Path[]): Json {
  const keep = (step: string | number, member: Json): Json[] => {
    const below = paths.filter(([first]) => first === step).map((path) => path.slice(1));
    if (below.length === 0) return [member];
    return below.some(({ length }) => length === 0) ? [] : [without(member, below)];
  };
  if (Array.isArray(value)) return value.flatMap((item, index) => keep(index, item));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, member = null]) =>
      keep(key, member).map((kept) => [key, kept]),
    ),
  );
}

/** The path as it was before these entries were taken out of their lists. */
function pathBefore(removed: readonly Path[], path: Path): Path {
  const before: (string | number)[] = [];
  for (const step of path) {
    const gaps = removed
      .filter((entry) => entry.length === before.length + 1 && startsWith(entry, before))
      .map((entry) => Number(entry.at(-1)));
    before.push(typeof step === "string" ? step : indexBefore(gaps, step));
  }
  return before;
}

function indexBefore(gaps: readonly number[], index: number): number {
  const ascending = [...new Set(gaps)].sort((a, b) => a - b);
  return ascending.reduce((moved, gap) => (gap <= moved ? moved + 1 : moved), index);
}

function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => path[index] === step);
}
