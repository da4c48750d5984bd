import { FileError, messageOf, type PasteTarget, readMod, readPaste } from "@salient/runtime";
import { toast } from "../../../ui/index.ts";
import { withPatch } from "../draft.ts";
import type { Editing } from "../editing.ts";

/** Takes over the paste if it is of a spreadsheet's cells. Either all of them land, or none. */
export function pasteCells(
  event: ClipboardEvent,
  { draft, edit }: Editing,
  target: PasteTarget,
): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\t\n]/.test(text) || event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  try {
    const { patch, problems } = readMod(draft.mode, readPaste(draft.mode, text, target));
    if (problems.length > 0) throw new FileError(problems);
    edit((now) => withPatch(now, patch));
  } catch (error) {
    const cause = error instanceof FileError ? error.problems[0].message : messageOf(error);
    toast(`Nothing was pasted. ${cause}`, "error");
  }
}
