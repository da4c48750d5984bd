import { valueAt } from "@salient/runtime/kit";
import { Icon, IconButton } from "@salient/shell";
import type { ComponentChildren, VNode } from "preact";
import { slotAt } from "../../../editor/fields.ts";
import { startsWith } from "../../../editor/findings.ts";
import { type Path, withValue } from "../../../editor/map-file.ts";
import type { Editor } from "../state/editor.ts";
import { ObjectForm } from "./value-form.tsx";

interface EntryProps {
  readonly editor: Editor;
  readonly path: Path;
  readonly summary: ComponentChildren;
  /** Keeps it unfolded. Otherwise one entry is open at a time. */
  readonly isOpen?: boolean;
  /** Beside the button that deletes it. */
  readonly actions?: ComponentChildren;
  /** Above its fields. */
  readonly children?: ComponentChildren;
}

/** A card for one entry of the file, such as a trigger or a piece. */
export function EntryForm({
  editor,
  path,
  summary,
  actions,
  children,
  ...props
}: EntryProps): VNode {
  const file = editor.file.value;
  const isOpen = props.isOpen ?? startsWith(editor.unfolded.value, path);
  const finding = editor.findings.value.find((found) => startsWith(found.path, path));
  const toggle = (): void => {
    editor.unfolded.value = isOpen ? [] : path;
  };
  const remove = (): void => {
    editor.unfolded.value = [];
    editor.set(path, undefined);
  };
  return (
    <li class={`editor-entry editor-${finding?.severity ?? "sound"}`}>
      <div class="editor-entry-head">
        {props.isOpen ? (
          <span class="editor-summary">{summary}</span>
        ) : (
          <button type="button" class="editor-summary" aria-expanded={isOpen} onClick={toggle}>
            <Icon icon={finding ? "warning" : isOpen ? "down" : "forward"} />
            <span>{summary}</span>
          </button>
        )}
        {isOpen && actions}
        <IconButton icon="trash" label="Delete" variant="ghost" size="small" onClick={remove} />
      </div>
      {isOpen && children}
      {isOpen && (
        <ObjectForm
          editor={editor}
          slot={slotAt(path, file)}
          value={valueAt(file, path)}
          onChange={(value, group) => editor.edit((now) => withValue(now, path, value), group)}
        />
      )}
    </li>
  );
}
