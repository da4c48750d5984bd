import type { VNode } from "preact";
import type { Session } from "../session/session.ts";
import { Button, Dialog } from "../ui/index.ts";

interface RestartDialogProps {
  /** Such as "Start again". */
  readonly action: string;
  onRestart(): void;
  onClose(): void;
}

export function RestartDialog({ action, onRestart, onClose }: RestartDialogProps): VNode {
  const answers = (
    <>
      <Button onClick={onClose}>Keep playing</Button>
      <Button variant="danger" icon="replay" onClick={onRestart}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title="Leave this match?" size="small" actions={answers} onClose={onClose}>
      <p>It is not over yet.</p>
    </Dialog>
  );
}

/** Whether a restart would leave something behind, and so should ask first. */
export function isUnderWay({ view }: Session): boolean {
  const { world, pendingOrders } = view.peek();
  return world.outcome === null && (world.turnsPlayed > 0 || pendingOrders.length > 0);
}
