import type { Mode } from "@salient/ecs-core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DeleteDialog, IconButton } from "../../ui/index.ts";
import { exportMod } from "../export-mod.ts";
import { forgetHistory, redo, stepsOf, undo } from "../history.ts";
import { removeMod } from "../library.ts";
import { type StackedMod, titleOf } from "../mod-stack.ts";

/** Where Ctrl+Z undoes the typing there, and not a change to the mod. */
const OWN_UNDO = ".cm-editor, dialog, form, .mods-play";

export function Toolbar({ mode, mod }: { readonly mode: Mode; readonly mod?: StackedMod }): VNode {
  const [isAsking, setAsking] = useState(false);
  const name = mod?.name ?? "";
  const { canUndo, canRedo } = stepsOf(name);
  useUndoKeys(name);
  const remove = (): void => {
    removeMod(name);
    forgetHistory(name);
  };
  return (
    <div class="row">
      <IconButton
        icon="undo"
        label="Undo"
        shortcut="Ctrl+Z"
        disabled={!canUndo}
        onClick={() => undo(name)}
      />
      <IconButton
        icon="undo"
        class="mods-redo"
        label="Redo"
        shortcut="Ctrl+Shift+Z"
        disabled={!canRedo}
        onClick={() => redo(name)}
      />
      <IconButton
        icon="download"
        label="Export"
        disabled={!mod}
        onClick={() => mod && exportMod(mode, mod)}
      />
      <IconButton
        icon="trash"
        label="Delete"
        disabled={!mod?.own}
        onClick={() => setAsking(true)}
      />
      {isAsking && mod && (
        <DeleteDialog title="Delete this mod?" onDelete={remove} onClose={() => setAsking(false)}>
          “{titleOf(mod)}” will be gone from this browser. Saved matches keep their own rules.
        </DeleteDialog>
      )}
    </div>
  );
}

function useUndoKeys(name: string): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (key !== "z" && key !== "y") return;
      if (event.target instanceof Element && event.target.closest(OWN_UNDO)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo(name);
      else undo(name);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [name]);
}
