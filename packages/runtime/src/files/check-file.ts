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
): Promise<FileKind> {
  if (isSheet(file)) {
    const mode = await modeOfFile(mods.at(0) ?? file);
    applyMods(mode, [...mods, file], ruleset);
    return { kind: "mod", mode };
  }
  const document = readDocument(file);
  const { kind, mode } = await kindOf(document);
  if (kind === "mod") applyMods(mode, [...mods, file], ruleset);
  else scenarioFrom(mode, document, mods, ruleset);
  return { kind, mode };
}
