import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface DeleteDialogProps {
  readonly title: string;
  /** What will be lost. */
  readonly children: ComponentChildren;
  onDelete(): void;
  /** Called for either answer. */
  onClose(): void;
}

export function DeleteDialog({ title, children, onDelete, onClose }: DeleteDialogProps): VNode {
  const confirm = (): void => {
    onClose();
    onDelete();
  };
  const answers = (
    <>
      <Button onClick={onClose}>Keep</Button>
      <Button variant="danger" icon="trash" onClick={confirm}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="small" actions={answers} onClose={onClose}>
      <p>{children}</p>
    </Dialog>
  );
}
