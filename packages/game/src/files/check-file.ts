import type { Mode } from "@salient/ecs-core";
import { modeOf } from "./file-mode.ts";
import { modShape, scenarioShape } from "./formats.ts";
import { applyMods } from "./mod.ts";
import { scenarioFrom } from "./scenario.ts";
import { branchesOf, keysOf, memberShape, type Shape } from "./shape/shape.ts";
import { foldKey } from "./spelling.ts";
import type { SourceFile } from "./text/decode.ts";
import { type Document, readDocument } from "./text/document.ts";

export interface FileKind {
  readonly kind: "mod" | "scenario";
  readonly mode: Mode;
}

/** Checks a mod on top of `mods`, or a scenario under them. Throws a `FileError` with every problem. */
export async function checkFile(
  file: SourceFile,
  mods: readonly SourceFile[] = [],
): Promise<FileKind> {
  const document = readDocument(file);
  const { kind, mode } = await kindOf(document);
  if (kind === "mod") applyMods(mode, [...mods, file]);
  else scenarioFrom(mode, document, mods);
  return { kind, mode };
}

/** A file is whichever of the two more of its keys fit, so that one stray key does not decide. */
export async function kindOf(document: Document): Promise<FileKind> {
  const mode = await modeOf(document);
  const [asMod, asScenario] = [modShape(mode), scenarioShape(mode)].map((shape) =>
    countFits(shape, document),
  );
  return { kind: asScenario > asMod ? "scenario" : "mod", mode };
}

function countFits(shape: Shape, { value }: Document): number {
  return Object.entries(value).filter(([written, member]) => {
    const key = keysOf(shape).get(foldKey(written));
    if (key === undefined) return false;
    // Both kinds may have a key such as `units`: a table in a mod, a list in a scenario.
    const types = branchesOf(memberShape(shape, key)).map(({ type }) => type);
    return types.some((type) => (type === "array") === Array.isArray(member));
  }).length;
}
