import type { JsonObject, Mode, Problem } from "@salient/ecs-core";
import { defaultModeId, knownModeIds, loadMode } from "../registry.ts";
import { FileError } from "./file-error.ts";
import { describeValue } from "./shape/describe.ts";
import { foldKey, listWords, quote, suggestion } from "./spelling.ts";
import { type Document, placeProblems } from "./text/document.ts";

/** The `mode` of a file, however it is spelt. */
export function statedMode(file: JsonObject): string | undefined {
  const [, mode] = Object.entries(file).find(([key]) => foldKey(key) === "mode") ?? [];
  return typeof mode === "string" ? foldKey(mode) : mode === undefined ? mode : describeValue(mode);
}

/** Loads the mode that a file is for. */
export async function modeOf(document: Document): Promise<Mode> {
  const stated = statedMode(document.value) ?? defaultModeId();
  const ids = knownModeIds();
  const id = ids.find((candidate) => foldKey(candidate) === stated);
  if (id !== undefined) return loadMode(id);
  const allowed = listWords(ids.map(quote), "or");
  const message = `Found ${quote(stated)}, but it must be ${allowed}.${suggestion(stated, ids)}`;
  throw new FileError(placeProblems(document, [{ path: ["mode"], message }]));
}

/** A file that names no mode is for the `assumed` one. */
export function checkMode(mode: Mode, file: JsonObject, assumed: string): Problem[] {
  const stated = statedMode(file);
  if (foldKey(stated ?? assumed) === foldKey(mode.id)) return [];
  const message =
    stated === undefined
      ? `With no mode, the mod is for ${assumed}. Add "mode": ${quote(mode.id)} to use it here.`
      : `The mod is for ${quote(stated)}, but this game is ${quote(mode.id)}.`;
  return [{ path: ["mode"], message }];
}
