import { messageOf, type Save } from "@salient/runtime";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { exportRecord, keepSave, MAX_NAME_LENGTH } from "../storage/records.ts";
import { Alert, Button, Dialog, Field, toast } from "../ui/index.ts";

interface SaveDialogProps {
  readonly suggestion: string;
  save(): Save;
  onClose(): void;
}

export function SaveDialog({ suggestion, save, onClose }: SaveDialogProps): VNode {
  const [typed, setTyped] = useState(suggestion);
  const [failure, setFailure] = useState<string | null>(null);
  const isSaving = useRef(false);
  const name = typed.trim() || suggestion;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    try {
      await keepSave(name, save());
      onClose();
      toast(`Saved as “${name}”.`, "success");
    } catch (error) {
      isSaving.current = false;
      setFailure(messageOf(error));
    }
  };
  const exportFile = (): void => {
    try {
      exportRecord(name, save());
    } catch (error) {
      setFailure(messageOf(error));
    }
  };
  return (
    <Dialog title="Save the game" size="small" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label="Name">
          <input
            class="input"
            value={typed}
            maxLength={MAX_NAME_LENGTH}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </Field>
        {failure && <Alert>{failure}</Alert>}
        <Button type="submit" variant="primary" icon="save">
          Save
        </Button>
        <Button icon="download" onClick={exportFile}>
          Export as a file
        </Button>
      </form>
    </Dialog>
  );
}
