import { messageOf } from "@salient/runtime/kit";
import { Alert, Button, Dialog } from "@salient/shell";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openDraft } from "../state/draft.ts";
import type { Editor } from "../state/editor.ts";

/** For what has no form, such as comments, scripted orders and the map's own mod. */
export function TextDialog({
  editor,
  onClose,
}: {
  readonly editor: Editor;
  onClose(): void;
}): VNode {
  const [text, setText] = useState(editor.draft.peek().text);
  const [fault, setFault] = useState("");
  const isChanged = text !== editor.draft.peek().text;
  const apply = (): void => {
    try {
      if (isChanged) editor.replace(openDraft(text));
      onClose();
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const actions = (
    <>
      <Button onClick={onClose}>{isChanged ? "Discard the changes" : "Cancel"}</Button>
      <Button variant="primary" onClick={apply}>
        Apply
      </Button>
    </>
  );
  // Escape applies too: that can be undone, and lost typing cannot.
  return (
    <Dialog title="The file" size="large" actions={actions} onClose={apply}>
      <div class="stack">
        {fault && <Alert>{fault}</Alert>}
        <textarea
          class="input editor-text"
          aria-label="The scenario as JSON"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
    </Dialog>
  );
}
