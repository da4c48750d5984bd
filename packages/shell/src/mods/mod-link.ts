import type { Mode } from "@salient/ecs-core";
import { readDocument, type SourceFile, type UsableMods } from "@salient/runtime";
import { fromBase64, toBase64Url } from "./base64.ts";
import { selfContained } from "./pictures.ts";

/** The address of a match with these mods, in order, on this seed. All of it is in the link. */
export function modLink(mode: Mode, { used, ruleset }: UsableMods, seed: number): string {
  const query = new URLSearchParams({ seed: String(seed), ...(ruleset && { ruleset }) });
  for (const mod of used) {
    const { value } = readDocument({ name: mod.name, content: selfContained(mode, mod) });
    query.append("mod", toBase64Url(JSON.stringify(value)));
  }
  return `#/mods/${mode.id}?${query}`;
}

/** Throws if a mod in the link is damaged. */
export function modsInLink(query: URLSearchParams): SourceFile[] {
  return query.getAll("mod").map((text, index) => {
    const name = `shared-mod${index > 0 ? `-${index + 1}` : ""}.json`;
    try {
      const { value } = readDocument({ name, content: fromBase64(text) });
      return { name, content: `${JSON.stringify(value, null, 2)}\n` };
    } catch {
      throw new Error("The link is cut off or damaged: its mod is not whole. Ask for it again.");
    }
  });
}
