import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { navigate } from "../router.ts";
import { Button } from "../ui/index.ts";
import type { OnlineProps } from "./online-props.ts";
import type { OnlineSession } from "./online-session.ts";
import { namesOf } from "./seat-words.ts";
import { tokenAddress } from "./tickets.ts";

/** Offers a rematch, accepts one, or takes the offer back. */
export function RematchButton({
  game,
  session,
  size,
}: OnlineProps & { readonly size?: "small" }): ComponentChildren {
  const status = session.status.value;
  const { viewer } = session.view.value;
  if (viewer === null || status.phase !== "over") return null;
  const look = { size, icon: "replay" } as const;
  if (status.rematchId) {
    return (
      <Button {...look} variant="primary" onClick={() => goToRematch(session)}>
        Go to the rematch
      </Button>
    );
  }
  const want = (isWanted: boolean): void => session.request({ type: "rematch", isWanted });
  const awaited = namesOf(
    status,
    game.screens,
    (seat, player) => seat.kind === "human" && !seat.wantsRematch && player !== viewer,
  );
  if (status.seats[viewer].wantsRematch) {
    return (
      <Button size={size} pressed onClick={() => want(false)}>
        {awaited ? `Rematch: waiting for ${awaited}` : "Rematch…"}
      </Button>
    );
  }
  const asking = namesOf(status, game.screens, ({ wantsRematch }) => wantsRematch);
  const offer = awaited ? "Offer a rematch" : "Rematch";
  return (
    <Button {...look} variant="primary" onClick={() => want(true)}>
      {asking ? `Accept a rematch with ${asking}` : offer}
    </Button>
  );
}

/** Moves to the rematch if it is agreed while this page is open. */
export function useRematch(session: OnlineSession): void {
  const { rematchId } = session.status.value;
  const wasAgreed = useRef(rematchId !== null);
  useEffect(() => {
    if (!wasAgreed.current) goToRematch(session);
  }, [rematchId]);
}

function goToRematch({ status, token }: OnlineSession): void {
  const { rematchId } = status.peek();
  if (rematchId && token) navigate(tokenAddress(rematchId, token));
}
