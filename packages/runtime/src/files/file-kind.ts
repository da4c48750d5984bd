import type { Mode, Problem } from "@salient/ecs-core";
import { modeOf } from "./file-mode.ts";
import { modShape, scenarioShape } from "./formats.ts";
import { branchesOf, keysOf, memberShape, type Shape } from "./shape/shape.ts";
import { foldKey } from "./spelling.ts";
import type { Document } from "./text/document.ts";

export interface FileKind {
  readonly kind: "mod" | "scenario";
  readonly mode: Mode;
}

const MISTAKEN_FOR = {
  mod: "This looks like a scenario, not a mod. Play it with `salient run`, or import it on the Mods screen.",
  scenario: "This looks like a mod, not a scenario. Apply it with --mod.",
};

export async function kindOf(document: Document): Promise<FileKind> {
  const mode = await modeOf(document);
  return { kind: likelyKind(mode, document) ?? "mod", mode };
}

/** Names the likely cause of a file's problems, if it seems to be of the other kind. */
export function checkKind(mode: Mode, document: Document, wanted: FileKind["kind"]): Problem[] {
  const kind = likelyKind(mode, document) ?? wanted;
  return kind === wanted ? [] : [{ path: [], message: MISTAKEN_FOR[wanted] }];
}

/** A file is whichever of the two more of its keys fit, so that one stray key does not decide. */
function likelyKind(mode: Mode, document: Document): FileKind["kind"] | null {
  const lead = countFits(scenarioShape(mode), document) - countFits(modShape(mode), document);
  if (lead === 0) return null;
  return lead > 0 ? "scenario" : "mod";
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
