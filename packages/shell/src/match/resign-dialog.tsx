import type { VNode } from "preact";
import type { Session } from "../session/session.ts";
import { Button, Dialog } from "../ui/index.ts";

interface ResignDialogProps {
  readonly session: Session;
  onClose(): void;
}

export function ResignDialog({ session, onClose }: ResignDialogProps): VNode {
  const resign = (): void => {
    onClose();
    session.resign?.();
  };
  const answers = (
    <>
      <Button onClick={onClose}>Keep playing</Button>
      <Button variant="danger" icon="flag" onClick={resign}>
        Resign
      </Button>
    </>
  );
  return (
    <Dialog title="Resign?" size="small" actions={answers} onClose={onClose}>
      <p>
        {session.seats.length > 2 ? "You leave the match for good." : "The other side wins."} This
        cannot be taken back.
      </p>
    </Dialog>
  );
}
