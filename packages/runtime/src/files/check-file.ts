import type { Problem } from "@salient/ecs-core";
import { type FileKind, kindOf } from "./file-kind.ts";
import { applyMods, modeOfFile } from "./mod.ts";
import { scenarioFrom } from "./scenario.ts";
import { isSheet } from "./sheet/read-sheet.ts";
import type { SourceFile } from "./text/decode.ts";
import { readDocument } from "./text/document.ts";

/** Checks a mod on top of `mods`, or a scenario under them. Throws a `FileError` with every problem. */
export async function checkFile(
  file: SourceFile,
  mods: readonly SourceFile[] = [],
  ruleset?: string,
): Promise<FileKind & { readonly warnings: readonly Problem[] }> {
  const document = isSheet(file) ? null : readDocument(file);
  const { kind, mode }: FileKind = document
    ? await kindOf(document)
    : { kind: "mod", mode: await modeOfFile(mods.at(0) ?? file) };
  if (document && kind === "scenario") {
    scenarioFrom(mode, document, mods, ruleset);
    // A scenario may well do without what a whole game needs.
    return { kind, mode, warnings: [] };
  }
  const tables = applyMods(mode, [...mods, file], ruleset);
  return { kind, mode, warnings: mode.warnings?.(tables) ?? [] };
}
