import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ModeScreens } from "../mode-screens.ts";
import type { LocalSession } from "../session/local-session.ts";
import { Side } from "../side.tsx";
import { Button, Dialog } from "../ui/index.ts";
import { clearToasts } from "../ui/toast.tsx";

interface HandOverProps {
  readonly session: LocalSession;
  readonly screens: ModeScreens;
}

/** Covers the board while the screen passes from one person to the next. */
export function HandOver({ session, screens }: HandOverProps): ComponentChildren {
  const player = session.handOver.value;
  const [release, setRelease] = useState<(() => void) | null>(null);
  const [isReviewing, setReviewing] = useState(false);
  // One person's refusals are not for the next.
  useEffect(() => (player === null ? undefined : clearToasts()), [player]);
  const takeOver = (): void => {
    // A real-time game's turns are too small a step to call everyone back for.
    if (!release && screens.turnMs === undefined && !session.hasFog) {
      const held = session.hold();
      setRelease(() => held);
    }
    session.takeOver();
  };
  if (player === null) {
    if (!release || session.view.value.viewer !== null) return null;
    const play = (): void => {
      setRelease(null);
      setReviewing(true);
      release();
    };
    return <WatchTogether onPlay={play} />;
  }
  // The board stays uncovered after a round, for as long as the people want to look at it.
  if (isReviewing) {
    return (
      <Button
        class="hand-over-next"
        variant="primary"
        size="large"
        onClick={() => setReviewing(false)}
      >
        Plan the next round
      </Button>
    );
  }
  return (
    <Dialog title="Pass the screen" size="small" class="hand-over">
      <div class="stack">
        <p class="hand-over-side figure">
          <Side screens={screens} player={player} />
        </p>
        <p class="muted">
          {session.hasFog ? "What you see is secret." : "Your plans are secret."} Go on when the
          others have looked away.
        </p>
        <Button variant="primary" size="large" onClick={takeOver}>
          I am ready
        </Button>
      </div>
    </Dialog>
  );
}

/** The others looked away for the last person's plans, and would miss what comes of them. */
function WatchTogether({ onPlay }: { onPlay(): void }): VNode {
  return (
    <Dialog title="Everyone may look" size="small" class="hand-over">
      <div class="stack">
        <p class="muted">All plans are made.</p>
        <Button variant="primary" size="large" icon="play" onClick={onPlay}>
          Play the round
        </Button>
      </div>
    </Dialog>
  );
}
