import type { VNode } from "preact";
import { CopyLink, Dialog } from "../ui/index.ts";
import { Invitation } from "./invitation.tsx";
import type { OnlineSession } from "./online-session.ts";
import { linkTo } from "./server.ts";
import { tokenAddress } from "./tickets.ts";

interface ShareDialogProps {
  readonly session: OnlineSession;
  onClose(): void;
}

export function ShareDialog({ session, onClose }: ShareDialogProps): VNode {
  return (
    <Dialog title="Invite others to watch" onClose={onClose}>
      <div class="stack">
        <Invitation matchId={session.status.value.id} />
        <SeatLink session={session} />
      </div>
    </Dialog>
  );
}

/** It stays folded away, so that it is not taken for the invitation, or shown on a shared screen. */
export function SeatLink({ session }: { readonly session: OnlineSession }): VNode | undefined {
  const { token, status } = session;
  if (!token) return undefined;
  return (
    <details class="online-seat-link">
      <summary>Move your seat to another browser</summary>
      <p class="muted online-note online-seat-warning">
        Open this link there. Keep it secret: whoever has it plays as you.
      </p>
      <CopyLink
        label="Link to your seat"
        link={linkTo(tokenAddress(status.value.id, token)).href}
      />
    </details>
  );
}
