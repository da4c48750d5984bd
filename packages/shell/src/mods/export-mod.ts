import type { Mode } from "@salient/ecs-core";
import { attempt, decodeText } from "@salient/runtime";
import { download } from "../ui/index.ts";
import { fileNameOf, labelOf, type StackedMod } from "./mod-stack.ts";
import { selfContained } from "./pictures.ts";
import { editText } from "./text/edit-text.ts";

/** A file that names no rule set is for the first, so this adds the one that it was made on. */
export function exportMod(mode: Mode, mod: StackedMod, ruleset = mod.own?.madeOn): void {
  const text = attempt(() => selfContained(mode, mod));
  const isStamped = text !== null && ruleset !== undefined && !labelOf(mod, "ruleset");
  const content = isStamped ? editText({ mode, base: {} }, text, ["ruleset"], ruleset) : text;
  download(fileNameOf(mod), content ?? decodeText(mod));
}
